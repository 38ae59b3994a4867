// Which hints the evidence of a fault supports.
#pragma once

#include "diagnose/observations.hpp"
#include "diagnose/subject.hpp"

namespace candy {

/// The hints for a fault that was found in this `way`.
Hints hints_for(const Subject& subject, const Way& way, const Evidence& evidence);

/// Whether a fault's cause lies outside the program's logic.
bool is_excused(const Subject& subject, const Evidence& evidence);

}  // namespace candy
