// The further runs that a failure gets, so that a hint can rest on what was seen.
#pragma once

#include "diagnose/observations.hpp"
#include "diagnose/subject.hpp"

namespace candy {

/// Shrinks the failure of a sweep over these `cases`, and experiments on the result.
Evidence examine(const Subject& subject, const Judge& judge, const Sweep& swept,
                 const Group& cases);

/// For a small failure with a value at its lower limit: how the cases above that limit do, if the
/// small ones pass.
std::optional<hint::RightAboveLowerLimit> right_above_lower_limit(const Judge& judge,
                                                                  const Trial& failure);

}  // namespace candy
