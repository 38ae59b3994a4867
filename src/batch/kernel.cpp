// Two passes over each chunk. Vector instructions mark the bytes that are not digits and list the
// newlines. Then each row is checked against those marks and compared as text: by length, then by
// its first differing digit. No row waits for the one before it.
#include "batch/kernel.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>
#include <utility>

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
constexpr std::size_t largest_chunk = 8192;
constexpr std::size_t longest_row = 56;  // One 64-bit load of marks, shifted by up to 7.

struct Marks {
  std::array<std::uint64_t, largest_chunk / block + 1> not_digit;
  std::array<std::uint16_t, largest_chunk + block> newlines;
  std::size_t rows;
};

HWY_INLINE std::uint64_t load_word(const void* bytes) {
  std::uint64_t word = 0;
  std::memcpy(&word, bytes, sizeof word);
  return word;
}

HWY_INLINE std::size_t lowest_bit(std::uint64_t bits) {
  return static_cast<std::size_t>(std::countr_zero(bits));
}

HWY_INLINE void mark(const char* text, std::size_t size, Marks& marks) {
  const hn::CappedTag<std::int8_t, block> bytes;
  const auto bits_of = [&](auto mask) HWY_ATTR {
    std::uint64_t bits = 0;
    hn::StoreMaskBits(bytes, mask, reinterpret_cast<std::uint8_t*>(&bits));
    return bits;
  };
  std::uint16_t* listed = marks.newlines.data();
  std::size_t at = 0;
  for (; at < size; at += block) {
    std::uint64_t not_digit = 0;
    std::uint64_t newline = 0;
    for (std::size_t i = 0; i < block; i += hn::Lanes(bytes)) {
      const auto v = hn::LoadU(bytes, reinterpret_cast<const std::int8_t*>(text + at + i));
      not_digit |= bits_of(hn::Or(hn::Lt(v, hn::Set(bytes, '0')), hn::Gt(v, hn::Set(bytes, '9'))))
                   << i;
      newline |= bits_of(hn::Eq(v, hn::Set(bytes, '\n'))) << i;
    }
    if (size - at < block) newline &= (std::uint64_t{1} << (size - at)) - 1;
    marks.not_digit[at / block] = not_digit;
    // Listing four at a time, needed or not, spares a branch that could not be predicted.
    std::uint16_t* next = listed;
    listed += std::popcount(newline);
    do {
      for (int i = 0; i < 4; ++i, newline &= newline - 1) {
        *next++ = static_cast<std::uint16_t>(at + lowest_bit(newline));
      }
    } while (newline != 0);
  }
  marks.not_digit[at / block] = 0;
  marks.rows = static_cast<std::size_t>(listed - marks.newlines.data());
}

/// For two numbers without leading zeros.
HWY_INLINE bool at_most(std::string_view x, std::string_view y) {
  const std::size_t same = lowest_bit(load_word(x.data()) ^ load_word(y.data())) / 8;
  if (same >= std::min<std::size_t>(x.size(), 8)) [[unlikely]] {
    return std::pair(x.size(), x) <= std::pair(y.size(), y);
  }
  const auto key = [&](std::string_view n) {
    return n.size() << 8 | static_cast<std::uint8_t>(*(n.data() + same));
  };
  return key(x) <= key(y);
}

/// How many of the marked rows it knows.
HWY_INLINE std::size_t compare(const char* text, char separator, const Marks& marks,
                               std::uint8_t* b_wins) {
  const auto* const bits = reinterpret_cast<const std::uint8_t*>(marks.not_digit.data());
  const std::size_t rows = marks.rows;
  for (std::size_t row = 0, start = 0; row < rows; start = marks.newlines[row++] + 1U) {
    const char* const x = text + start;
    const std::size_t size = marks.newlines[row] - start;
    const std::uint64_t stops = load_word(bits + start / 8) >> start % 8;
    const std::size_t x_size = lowest_bit(stops);
    const std::size_t y_end = lowest_bit(stops & (stops - 1));
    if (size > longest_row || x_size == 0 || x[x_size] != separator) return row;
    if (y_end != size && (y_end + 1 != size || x[y_end] != '\r')) return row;
    const char* const y = x + x_size + 1;
    const std::size_t y_size = y_end - x_size - 1;
    if (y_size == 0 || (*x == '0' && x_size > 1) || (*y == '0' && y_size > 1)) return row;
    b_wins[row] = at_most({x, x_size}, {y, y_size}) ? 1 : 0;
  }
  return rows;
}

}  // namespace

std::size_t compare_chunks(std::string_view text, char separator,
                           std::vector<std::uint8_t>& b_wins) {
  Marks marks;
  std::size_t taken = 0;
  // Chunks start small, so that a file of rows that the kernel does not know pays little for it.
  for (std::size_t chunk = block;; chunk = std::min(2 * chunk, largest_chunk)) {
    const char* const start = text.data() + taken;
    mark(start, std::min(chunk, text.size() - taken), marks);
    const std::size_t before = b_wins.size();
    b_wins.resize(before + marks.rows);
    const std::size_t known = compare(start, separator, marks, b_wins.data() + before);
    b_wins.resize(before + known);
    if (known > 0) taken += marks.newlines[known - 1] + 1U;
    if (known == 0 || known < marks.rows) return taken;
  }
}

}  // namespace candy::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace candy {

HWY_EXPORT(compare_chunks);

std::size_t compare_rows(std::string_view text, char separator, std::vector<std::uint8_t>& b_wins) {
  b_wins.clear();
  if (std::endian::native != std::endian::little) return 0;  // The marks are read as words.
  return HWY_DYNAMIC_DISPATCH(compare_chunks)(text, separator, b_wins);
}

}  // namespace candy
#endif
