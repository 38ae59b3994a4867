// The fast path's kernel. It knows one kind of row, and the plain reader gets all others.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>
#include <vector>

namespace candy {

/// Takes rows of the form digits, `separator`, digits, an optional CR and LF from the start of
/// `text`, and returns how many bytes they fill. For each row, `b_wins` gets 1 if the first number
/// is at most the second, else 0. It may load, and ignore, 64 bytes after `text`.
std::size_t compare_rows(std::string_view text, char separator, std::vector<std::uint8_t>& b_wins);

}  // namespace candy
