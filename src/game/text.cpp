#include "game/text.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <cstring>
#include <numeric>
#include <utility>

namespace candy {
namespace {

// No-break spaces in UTF-8 (plain, narrow, figure), the thin space, and Latin-1's no-break space.
constexpr std::array<std::string_view, 5> wide_blanks = {"\u00A0", "\u202F", "\u2007", "\u2009",
                                                         "\xA0"};

char lower(char c) { return is_letter(c) ? static_cast<char>(c | 0x20) : c; }

std::string escaped(char c) {
  if (c == '\n') return "\\n";
  if (c == '\r') return "\\r";
  if (c == '\t') return "\\t";
  constexpr std::string_view hex = "0123456789abcdef";
  const auto byte = static_cast<unsigned char>(c);
  return {'\\', 'x', hex[byte / 16], hex[byte % 16]};
}

}  // namespace

void refuse(const std::string& cause) { throw std::invalid_argument(cause); }

std::size_t leading_digits(std::string_view text) {
  // Eight at a time: a digit's upper half is 3, and stays 3 when 6 is added.
  constexpr std::uint64_t each = 0x0101010101010101;
  std::size_t size = 0;
  for (std::uint64_t word = 0; size + 8 <= text.size(); size += 8) {
    std::memcpy(&word, &text[size], 8);
    if ((((word ^ 0x30 * each) | ((word + 6 * each) ^ 0x30 * each)) & 0xF0 * each) != 0) break;
  }
  while (size < text.size() && is_digit(text[size])) ++size;
  return size;
}

bool all_digits(std::string_view text) {
  return !text.empty() && leading_digits(text) == text.size();
}

Character first_character(std::string_view text) {
  if (text.empty()) return {};
  const auto lead = static_cast<unsigned char>(text[0]);
  if (lead < 0x80) return {lead, 1};
  const auto size = static_cast<std::size_t>(std::countl_one(lead));
  if (size < 2 || size > 4 || size > text.size()) return {};
  char32_t code = lead & (0x7FU >> size);
  for (const char c : text.substr(1, size - 1)) {
    if ((c & 0xC0) != 0x80) return {};
    code = code << 6 | static_cast<char32_t>(c & 0x3F);
  }
  constexpr std::array<char32_t, 5> least = {0, 0, 0x80, 0x800, 0x10000};
  const bool surrogate = code >= 0xD800 && code < 0xE000;
  if (code < least[size] || code > 0x10FFFF || surrogate) return {};
  return {code, size};
}

std::size_t character_size(std::string_view text) {
  return std::max<std::size_t>(first_character(text).size, 1);
}

std::size_t letter_size(std::string_view text) {
  const auto [code, size] = first_character(text);
  if (code < 0x80) return size > 0 && is_letter(text[0]) ? 1 : 0;
  const bool symbol = code < 0xC0 || code == U'×' || code == U'÷' ||
                      (code >= 0x2000 && code < 0x3040) || (code >= 0xE000 && code < 0x20000);
  return symbol ? 0 : size;
}

std::size_t blank_size(std::string_view text) {
  if (text.empty()) return 0;
  const auto first = static_cast<unsigned char>(text[0]);
  if (first < 0x80) return first == ' ' || (first >= '\t' && first <= '\r') ? 1 : 0;
  for (const std::string_view blank : wide_blanks) {
    if (text.starts_with(blank)) return blank.size();
  }
  return 0;
}

std::string_view trim(std::string_view text) {
  while (const std::size_t blank = blank_size(text)) text.remove_prefix(blank);
  text = text.substr(0, text.find_last_not_of(" \t\n\v\f\r") + 1);
  if (text.empty() || first_character(text.substr(text.size() - 1)).size == 1) return text;
  std::size_t end = 0;
  for (std::size_t at = 0; at < text.size();) {
    const bool blank = blank_size(text.substr(at)) > 0;
    at += character_size(text.substr(at));
    if (!blank) end = at;
  }
  return text.substr(0, end);
}

Words split_words(std::string_view text, std::string_view also) {
  Words words;
  for (bool inside = false; !text.empty();) {
    const bool letter = blank_size(text) == 0 && also.find(text[0]) == std::string_view::npos;
    const std::size_t size = std::max(leading_digits(text), character_size(text));
    if (letter && !inside) words.emplace_back();
    if (letter) words.back() += text.substr(0, size);
    inside = letter;
    text.remove_prefix(size);
  }
  return words;
}

std::string join(const Words& words, std::string_view separator, std::string_view last) {
  std::string text;
  for (std::size_t i = 0; i < words.size(); ++i) {
    if (i > 0) text += i + 1 == words.size() && !last.empty() ? last : separator;
    text += words[i];
  }
  return text;
}

std::string lowercase(std::string_view text) {
  std::string result(text);
  for (char& c : result) c = lower(c);
  return result;
}

bool same_letters(std::string_view a, std::string_view b) {
  return std::ranges::equal(a, b, {}, lower, lower);
}

std::size_t edit_distance(std::string_view a, std::string_view b) {
  std::vector<std::size_t> row(b.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char c : a) {
    std::size_t diagonal = row[0]++;
    for (std::size_t j = 1; j < row.size(); ++j) {
      const std::size_t replace = diagonal + (lower(c) == lower(b[j - 1]) ? 0 : 1);
      diagonal = std::exchange(row[j], std::min({replace, row[j] + 1, row[j - 1] + 1}));
    }
  }
  return row.back();
}

std::string printable(std::string_view text, std::size_t most) {
  std::string result;
  for (std::size_t shown = 0; !text.empty(); ++shown) {
    if (shown == most) return result + "...";
    const auto [code, size] = first_character(text);
    const bool control = code < ' ' || (code >= 0x7F && code < 0xA0);
    result += control ? escaped(text[0]) : std::string(text.substr(0, size));
    text.remove_prefix(control ? 1 : size);
  }
  return result;
}

Words printable_lines(std::string_view text, std::size_t most) {
  Words lines;
  text = text.substr(0, text.find_last_not_of(" \t\r\n") + 1);
  while (!text.empty()) {
    const std::string_view whole = text.substr(0, text.find('\n'));
    std::string line(whole.substr(0, whole.find_last_not_of(" \r") + 1));
    std::ranges::replace(line, '\t', ' ');
    lines.push_back(printable(line, most));
    text.remove_prefix(std::min(whole.size() + 1, text.size()));
  }
  return lines;
}

std::string printable_path(std::string_view path) { return printable(path, 200); }

std::string quote(std::string_view text) { return '"' + printable(text) + '"'; }

std::string grouped(std::size_t number) {
  std::string text = std::to_string(number);
  for (std::size_t end = text.size(); end > 3; end -= 3) text.insert(end - 3, 1, ',');
  return text;
}

std::string plural(std::size_t number, const std::string& noun) {
  return grouped(number) + " " + noun + (number == 1 ? "" : "s");
}

}  // namespace candy
