// A source as a row of tokens, without its comments and the directives for C's preprocessor.
#pragma once

#include "text/words.hpp"

namespace candy {

/// TypeScript counts as JavaScript here. `none` is an executable or a command.
enum class Syntax { none, c, cpp, java, python, javascript, go, rust };

/// Where a token stands in its source, in bytes.
struct Span {
  std::size_t offset = 0;
  std::size_t size = 0;
};

struct Tokens {
  /// Names, numbers and single signs. A string is one quotation mark. In Python, each line outside
  /// brackets starts with a token: a line break and its indent.
  Strings tokens{};
  std::vector<Span> spans{};
  std::size_t no_break_line = 0;  ///< The first whose code has a no-break space, or 0.
  bool is_utf16 = false;          ///< Whether it starts with that encoding's byte order mark.

  /// A blank, if there is none there.
  [[nodiscard]] const std::string& token(std::size_t at) const;

  /// Whether the code, comments and strings aside, has any word of this list.
  [[nodiscard]] bool mentions(std::string_view words) const;

  /// Whether these tokens follow each other somewhere, and where they start to.
  [[nodiscard]] bool has_run(const Strings& run) const;
  [[nodiscard]] std::vector<std::size_t> places_of(const Strings& run) const;
};

Tokens tokens_of(std::string_view source, Syntax syntax);

bool is_name(const std::string& token);

}  // namespace candy
