// The first step of a check: the experiments, in this order.
//   1. Run the solution as its judge would. If it passes, or fails only late, that is all.
//   2. Otherwise try the ways to feed it, and see whether its output follows its input.
//   3. If it does, run every case in the way that suits it. If not, call its function instead.
//   4. Find out whether a failure is the solution's own, as series.hpp does.
#pragma once

#include "diagnose/observations.hpp"
#include "diagnose/subject.hpp"

namespace candy {

/// Throws a CompileError, or refuses a source that is another game's.
Observations observe(const Subject& subject, Host& host);

}  // namespace candy
