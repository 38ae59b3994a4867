// What C and C++ share: the text that their compilers are given, in the command and on the page,
// and the way to run those compilers.
#pragma once

#include "languages/build.hpp"
#include "languages/c_attempts.hpp"
#include "languages/language.hpp"

namespace candy {

/// A whole program, in one text whose lines bear the source's name and numbers. For a function it
/// holds the driver and the call.
std::string c_family_text(const Source& source, const Entry& entry, const Spec& game,
                          const Attempt& attempt);

/// What stands around a source whose function is called.
struct Wrapping {
  std::string site_headers;
  std::string_view driver;
  std::string call;
  std::string_view any_result;  ///< A statement that returns from any function that has a result.
};
Wrapping c_wrapping(const Entry& entry, const Spec& game);
Wrapping cpp_wrapping(const Source& source, const Entry& entry, const Spec& game);

struct Compiler {
  Tool tool;
  std::string language;  ///< For -x.
  Strings newest{};      ///< The flags for its newest standard.
  Strings shortcut{};    ///< Flags that make that quicker, if they let the source compile.
};

Commands compile_c_family(const Build& build, const Compiler& compiler);

Language c_family_language(const SiteForm& site);

/// The files in a source's lines of the form #include "NAME".
Strings included_files(const Source& source);

/// The functions that a source declares without a body, and its variables that are `extern`.
std::set<std::string> declared_elsewhere(const Source& source);

inline constexpr std::string_view c_family_variables =
    "CC CXX CPATH C_INCLUDE_PATH CPLUS_INCLUDE_PATH LIBRARY_PATH COMPILER_PATH GCC_EXEC_PREFIX";

}  // namespace candy
