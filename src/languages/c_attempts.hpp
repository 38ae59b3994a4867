// The ways in which a source in C or C++ is compiled, one after another until one builds it. The
// command and the page go through the same list, each with its own compiler.
#pragma once

#include "solution/source.hpp"

namespace candy {

/// What is put around a source whose function is called.
enum class Additions {
  all,           ///< With the headers that a site includes, and a missing `return` put in.
  for_warnings,  ///< Without that `return`, so that the compiler can speak of it. It is not run.
  fewest,        ///< Without those headers, for a source whose own names clash with theirs.
  no_call        ///< Without the call, into which an unfinished source would run on.
};

/// How a compiler's messages name the lines of our call, up to the function's name.
inline constexpr std::string_view name_of_call = "the call of ";

struct Attempt {
  Strings dialect{};  ///< The compiler's flags. None, for its newest standard.
  Additions additions = Additions::all;
  bool imitates_windows = false;

  [[nodiscard]] Attempt with(Additions other) const { return {dialect, other, imitates_windows}; }
};

/// Makes an attempt, and gives its errors if it fails.
using Compile = std::function<std::optional<std::string>(const Attempt&)>;

struct Compiled {
  Attempt attempt;
  std::optional<std::string> errors{};  ///< None, if it builds the source.
};

/// The first attempt that builds the source, or else the one whose errors say the most. Throws a
/// std::runtime_error if those may come only from a lack of Windows.
Compiled best_attempt(const Source& source, const Entry& entry, const Compile& compile);

}  // namespace candy
