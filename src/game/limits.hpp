// The library's limits. docs/formats.md lists them.
#pragma once

#include <cstddef>

namespace candy {

inline constexpr std::size_t max_digits = 1'000'000;
inline constexpr std::size_t max_number_parts = 16;  // The terms and factors of "2*10^18+1".
inline constexpr std::size_t max_round_moves = 100'000;
inline constexpr std::size_t max_round_digits = 10'000'000;  // Moves times the most digits.

}  // namespace candy
