// Two passes over each chunk. Vector instructions list where the runs of digits end. Then each row
// is checked at those places, and its numbers are compared as text: by length, then by digits.
#include "batch/kernel.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>

// Highway compiles this file once for each instruction set, and picks one at run time.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "batch/kernel.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace candy::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

constexpr std::size_t block = 64;
constexpr std::size_t smallest_chunk = 256;
constexpr std::size_t largest_chunk = 8192;

using Ends = std::array<std::uint32_t, largest_chunk / 2 + 4>;

/// One bit for each byte of a block that is a digit.
HWY_INLINE std::uint64_t find_digits(const char* text) {
  const hn::CappedTag<std::int8_t, block> bytes;
  std::uint64_t digits = 0;
  for (std::size_t i = 0; i < block; i += hn::Lanes(bytes)) {
    const auto loaded = hn::LoadU(bytes, reinterpret_cast<const std::int8_t*>(text + i));
    const auto shifted = hn::Add(loaded, hn::Set(bytes, 127 - '9'));  // Digits become the top ten.
    std::uint64_t bits = 0;
    hn::StoreMaskBits(bytes, hn::Gt(shifted, hn::Set(bytes, 127 - 10)),
                      reinterpret_cast<std::uint8_t*>(&bits));
    digits |= bits << i;
  }
  return digits;
}

/// Lists each position before `size` that follows a digit and is not one. Returns how many.
HWY_NOINLINE std::size_t list_ends(const char* text, std::size_t size, Ends& list) {
  std::uint32_t* listed = list.data();
  std::uint64_t carry = 0;
  for (std::uint32_t at = 0; at < size; at += block) {
    const std::uint64_t digits = find_digits(text + at);
    std::uint64_t ends = (digits << 1 | carry) & ~digits;
    carry = digits >> 63;
    std::uint32_t* next = listed;
    listed += std::popcount(ends);
    // Listing four at a time, needed or not, spares a branch that could not be predicted.
    do {
      for (int i = 0; i < 4; ++i, ends &= ends - 1) {
        *next++ = at + static_cast<std::uint32_t>(__builtin_ctzll(ends | std::uint64_t{1} << 63));
      }
    } while (next < listed);
  }
  while (listed > list.data() && listed[-1] >= size) --listed;
  return static_cast<std::size_t>(listed - list.data());
}

/// A stretch of text whose end is the first to follow its start.
struct Number {
  HWY_INLINE Number(const char* first, std::size_t length) : start(first), size(length) {
    std::memcpy(&head, start, sizeof head);
    head = __builtin_bswap64(head);
  }

  /// Whether it is all digits, without leading zeros. Its last byte is known to be a digit.
  [[nodiscard]] HWY_INLINE bool is_plain() const {
    return HWY_LIKELY(head - (std::uint64_t{'1'} << 56) < std::uint64_t{9} << 56) || size == 1;
  }

  const char* start;
  std::size_t size;
  std::uint64_t head = 0;  ///< The first eight bytes, the first on top.
};

HWY_NOINLINE bool at_most_by_every_digit(const char* x, std::size_t x_size, const char* y,
                                         std::size_t y_size) {
  return x_size != y_size ? x_size < y_size : std::memcmp(x, y, x_size) <= 0;
}

HWY_INLINE bool at_most(const Number& x, const Number& y) {
  // The heads decide between numbers of one length if they differ within it.
  if (HWY_UNLIKELY((x.head ^ y.head) >> (64 - 8 * std::min<std::size_t>(x.size, 8)) == 0)) {
    return at_most_by_every_digit(x.start, x.size, y.start, y.size);
  }
  return x.size < y.size + (x.head < y.head ? 1 : 0);
}

struct Taken {
  std::size_t rows = 0;
  std::size_t bytes = 0;
};

HWY_NOINLINE Taken compare(std::string_view chunk, char separator, const Ends& ends,
                           std::size_t rows, std::uint8_t* b_wins) {
  const char* const text = chunk.data();
  std::size_t start = 0;
  for (std::size_t row = 0; row < rows; ++row) {
    const std::size_t x_end = ends[2 * row];
    const std::size_t y_end = ends[2 * row + 1];
    const Number x(text + start, x_end - start);
    const Number y(text + x_end + 1, y_end - x_end - 1);
    if (HWY_UNLIKELY(text[x_end] != separator || !x.is_plain() || !y.is_plain()))
      return {row, start};
    b_wins[row] = at_most(x, y) ? 1 : 0;
    if (text[y_end] == '\n') {
      start = y_end + 1;
    } else if (text[y_end] == '\r' && y_end + 1 < chunk.size() && text[y_end + 1] == '\n') {
      start = y_end + 2;
    } else {
      return {row, start};
    }
  }
  return {rows, start};
}

}  // namespace

std::size_t compare_chunks(std::string_view text, char separator,
                           std::vector<std::uint8_t>& b_wins) {
  Ends ends;
  std::size_t bytes = 0;
  // Chunks start small, so that a file of rows that the kernel does not know pays little for it.
  for (std::size_t size = smallest_chunk;; size = std::min(2 * size, largest_chunk)) {
    const std::string_view chunk = text.substr(bytes, size);
    const std::size_t rows = list_ends(chunk.data(), chunk.size(), ends) / 2;
    const std::size_t before = b_wins.size();
    b_wins.resize(before + rows);
    const Taken taken = compare(chunk, separator, ends, rows, b_wins.data() + before);
    b_wins.resize(before + taken.rows);
    if (taken.rows == 0) return bytes;
    bytes += taken.bytes;
  }
}

}  // namespace candy::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace candy {

HWY_EXPORT(compare_chunks);

std::size_t compare_rows(std::string_view text, char separator, std::vector<std::uint8_t>& b_wins) {
  b_wins.clear();
  if (std::endian::native != std::endian::little) return 0;
  return HWY_DYNAMIC_DISPATCH(compare_chunks)(text, separator, b_wins);
}

}  // namespace candy
#endif
