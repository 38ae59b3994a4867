// The small cases by which a solution is studied.
#pragma once

#include <set>

#include "cases/limits.hpp"

namespace candy {

inline constexpr std::size_t probe_count = 24;

/// No value of a probe is further than this above its lower limit.
inline constexpr int probe_span = 40;

/// Small cases whose answers differ, as evenly as the game allows. They keep off the lower limits,
/// where many programs ask for a positive number.
Group probe_cases(const Limits& limits);

Group smallest_cases(const Limits& limits, std::size_t count);

/// The answers that are words, if the game's are.
std::set<std::string> answer_words(const Limits& limits);

}  // namespace candy
