// Users' text: blanks, letter case, and how it is repeated in an error.
#pragma once

#include <cstddef>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace candy {

using Words = std::vector<std::string>;

/// Throws std::invalid_argument.
[[noreturn]] void refuse(const std::string& cause);

/// Runs `work`, and puts `place` before any refusal that comes out of it.
template <typename Work>
auto within(std::string_view place, const Work& work) {
  try {
    return work();
  } catch (const std::invalid_argument& error) {
    refuse(std::string(place) + ": " + error.what());
  }
}

constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }
constexpr bool is_letter(char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z'); }
std::size_t leading_digits(std::string_view text);
bool all_digits(std::string_view text);

/// The UTF-8 character that `text` starts with. Its size is 0 if the bytes are not one.
struct Character {
  char32_t code = 0;
  std::size_t size = 0;
};
Character first_character(std::string_view text);

/// That size, or 1 for a stray byte. Stepping by it keeps the 0xA0 inside "à" from being taken for
/// a blank.
std::size_t character_size(std::string_view text);

/// The size of the letter that `text` starts with, or 0. Any script will do, but no symbol.
std::size_t letter_size(std::string_view text);

/// How many bytes of blank `text` starts with: one white-space or no-break character, or none.
std::size_t blank_size(std::string_view text);
std::string_view trim(std::string_view text);

/// The runs between blanks and any of the characters `also`.
Words split_words(std::string_view text, std::string_view also = "");
std::string join(const Words& words, std::string_view separator, std::string_view last = "");

/// Letter case is ASCII's only.
std::string lowercase(std::string_view text);
bool same_letters(std::string_view a, std::string_view b);

/// How many single-character edits turn one word into the other, letter case aside.
std::size_t edit_distance(std::string_view a, std::string_view b);

/// `text` with control characters and stray bytes escaped, cut to about `most` characters.
std::string printable(std::string_view text, std::size_t most = 40);
Words printable_lines(std::string_view text, std::size_t most);
std::string printable_path(std::string_view path);
std::string quote(std::string_view text);

/// "1,000,000".
std::string grouped(std::size_t number);

/// "1 row", "2,000 rows".
std::string plural(std::size_t number, const std::string& noun);

}  // namespace candy
