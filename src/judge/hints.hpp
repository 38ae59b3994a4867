#pragma once

#include <optional>
#include <string>

#include "judge/shrink.hpp"

namespace candy {

/// A likely cause of a failure, if the results support one. For a wrong answer it runs the program
/// on some small cases, to see the pattern.
std::optional<std::string> find_hint(const Judge& judge, const Shrunk& failure);

}  // namespace candy
