// Checking a program from end to end: run the cases, shrink a failure, look for its cause.
#pragma once

#include <optional>
#include <string>

#include "judge/shrink.hpp"

namespace candy {

struct Report {
  std::size_t cases = 0;  ///< Those that were run, up to the first failure.
  std::optional<Shrunk> failure{};
  std::optional<std::string> hint{};
};

Report check_program(const Judge& judge, const std::vector<Case>& cases, const Draw& draw,
                     const Write& progress);

}  // namespace candy
