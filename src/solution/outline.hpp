// What can be told about a source without running it: its functions, and how it calls them.
#pragma once

#include <set>

#include "solution/host.hpp"
#include "solution/tokens.hpp"

namespace candy {

struct Function {
  Entry entry;
  std::size_t name_token = 0;
  std::size_t last_token = 0;
  std::size_t least_arguments = 0;
  std::size_t most_arguments = 0;
  std::set<std::string> uses{};  ///< The words of its body, apart from its own variables.
};

struct Outline : Tokens {
  Syntax syntax = Syntax::none;
  std::vector<Function> functions{};  ///< Those outside any other function.
  std::set<std::string> variables{};  ///< The same, though some may be missed or be none.

  /// The numbers, as written, with which it last calls a function. None, if they cannot be told.
  [[nodiscard]] Strings fixed_arguments(std::string_view function) const;

  /// Whether a function of C or C++ promises a result, and has no `return`.
  [[nodiscard]] bool forgets_to_return(const Function& function) const;

  /// Whether it has a place to start from, as every script does.
  [[nodiscard]] bool has_main() const;
};

Outline outline_of(std::string_view source, Syntax syntax);

}  // namespace candy
