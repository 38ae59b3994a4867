// Why a tool, or a program of our own, did not do its job.
#pragma once

#include "system/run.hpp"

namespace candy {

/// In one line, and in its own words if it had any.
std::string cause_of_failure(const Run& run);

}  // namespace candy
