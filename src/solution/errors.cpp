#include "solution/errors.hpp"

#include "text/file_names.hpp"
#include "text/quoting.hpp"

namespace candy {
namespace {

constexpr std::size_t longest_message = 1000;

/// Where the colon stands in the first place such as "a.py:12".
std::size_t place_in(std::string_view line) {
  for (std::size_t dot = line.find('.'); dot != std::string_view::npos;
       dot = line.find('.', dot + 1)) {
    const std::size_t colon = std::min(line.find(':', dot), line.size());
    const std::string_view extension = line.substr(dot + 1, colon - dot - 1);
    const bool is_file = !extension.empty() && split_words(extension, "+") ==
                                                   Strings{std::string(leading_name(extension))};
    if (is_file && colon < line.size() && leading_digits(line.substr(colon + 1)) > 0) return colon;
  }
  return std::string_view::npos;
}

/// A place's path may have blanks in it, so it is taken to reach back to the last joining word.
std::string without_place(std::string_view line) {
  const std::size_t colon = place_in(line);
  if (colon == std::string_view::npos) return std::string(line);
  std::size_t start = 0;
  for (const std::string_view joint : {": ", "', ", " at "}) {
    const std::size_t at = line.substr(0, colon).rfind(joint);
    if (at != std::string_view::npos) start = std::max(start, at + joint.size());
  }
  return std::string(line.substr(0, start)).append(line.substr(colon));
}

}  // namespace

bool is_pointer(std::string_view line) {
  return contains(line, '^') && split_words(line, "^~|").empty();
}

std::string message_in(std::string_view line) {
  if (line.empty() || blank_size(line) > 0) return "";
  Strings words = split_words(without_place(line));
  std::erase_if(words,
                [](const std::string& word) { return word.size() > 1 && contains(word, '/'); });
  return join(words, " ");
}

std::optional<std::string_view> line_saying(std::string_view errors, std::string_view phrase) {
  if (!contains(errors, phrase)) return std::nullopt;
  while (!errors.empty()) {
    const std::string_view line = take_line(errors).substr(0, longest_message);
    const bool is_source = is_pointer(errors.substr(0, errors.find('\n')));
    if (!is_source && contains(message_in(line), phrase)) return line;
  }
  return std::nullopt;
}

std::vector<Diagnostic> diagnostics_in(std::string_view errors, std::string_view label) {
  const std::string marker = ": " + std::string(label) + ": ";
  std::vector<Diagnostic> found;
  for (const std::string& line : printable_lines(errors, longest_message)) {
    const std::size_t number = place_in(line);
    const std::size_t at = line.find(marker, number);
    if (at == std::string::npos || line.starts_with(' ')) continue;
    const std::string rest = line.substr(number + 1);
    found.push_back({.file = file_name(line.substr(0, number)),
                     .line = rest.substr(0, leading_digits(rest)),
                     .text = line.substr(at + marker.size())});
  }
  return found;
}

}  // namespace candy
