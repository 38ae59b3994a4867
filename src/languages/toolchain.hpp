// How the command builds and runs each language, and what that may read. A language's own file
// defines its toolchain.
#pragma once

#include "languages/build.hpp"
#include "languages/language.hpp"

namespace candy {

/// An earlier version of a language, which a program may turn out to be in.
struct OlderVersion {
  Commands (*build)(const Build&);
  bool (*is_shown_by)(std::string_view errors);
  bool (*is_suggested_by)(const Outline&);
};

/// Its lists are of words, with blanks between them.
struct Toolchain {
  Syntax syntax;
  std::string_view extensions;
  std::string_view headers{};        ///< The extensions of files that are only ever included.
  std::string_view tests;            ///< The usual names of test files, as patterns for a shell.
  std::string_view project_files{};  ///< Sources that describe a project to its tools.

  Commands (*build)(const Build&);
  const OlderVersion* older = nullptr;

  /// A trivial program that prints "ready". If even that fails, the fault is the machine's.
  std::string_view control;

  /// The files that a source may mean by what it imports, as paths from its folder or from the
  /// program's. Most need not exist.
  Strings (*imports)(const Source&) = nullptr;

  /// The names that a source uses and does not define, if a neighbour may supply them unasked.
  std::set<std::string> (*lacks)(const Source&) = nullptr;
  std::string_view type_keyword{};  ///< The word before a type that a neighbour supplies so.

  /// The variables that say where things are, as patterns, or as NAME=default. A confined process
  /// sees only these, and may read the folders in those whose names end in PATH.
  std::string_view variables{};

  /// Its other variables, which a tool does not see even when it is asked where it is.
  std::string_view options{};

  /// What else it may read: these places, and entries of these names from a program's folder up to
  /// its root.
  std::string_view readable{};
  std::string_view surroundings{};
};

extern const Toolchain c_toolchain;
extern const Toolchain cpp_toolchain;
extern const Toolchain java_toolchain;
extern const Toolchain python_toolchain;
extern const Toolchain javascript_toolchain;
extern const Toolchain typescript_toolchain;
extern const Toolchain go_toolchain;
extern const Toolchain rust_toolchain;

inline constexpr std::array toolchains = {
    &c_toolchain,          &cpp_toolchain,        &java_toolchain, &python_toolchain,
    &javascript_toolchain, &typescript_toolchain, &go_toolchain,   &rust_toolchain};

/// That of a source file, or null.
const Toolchain* toolchain_of(std::string_view file);

}  // namespace candy
