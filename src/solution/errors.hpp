// What an error says in its own words, apart from the paths and the lines of source that it quotes.
// Those are the user's text: a file may well be called RecursionError.py.
#pragma once

#include <optional>

#include "text/words.hpp"

namespace candy {

/// Whether a line only points at a place in the one above it, which is then a line of the source.
bool is_pointer(std::string_view line);

/// One line of standard error without its paths, or nothing if it is indented, as frames are.
std::string message_in(std::string_view line);

/// The first line among these errors whose message has the phrase.
std::optional<std::string_view> line_saying(std::string_view errors, std::string_view phrase);

inline bool error_says(std::string_view errors, std::string_view phrase) {
  return line_saying(errors, phrase).has_value();
}

/// A line such as "./a.c:3:9: warning: TEXT", which compilers and sanitizers write.
struct Diagnostic {
  std::string file;  ///< Without its folder.
  std::string line;
  std::string text;
};

/// Those that have this `label`, such as "warning".
std::vector<Diagnostic> diagnostics_in(std::string_view errors, std::string_view label);

}  // namespace candy
