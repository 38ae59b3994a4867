// Writing a Symbolic as an editorial would: "2r+4k-3", "k(k+1)/2", "3*2^k-3".
#pragma once

#include "derive/algebra.hpp"

namespace candy {

/// A formula's text, and what its outermost operation is.
struct Written {
  enum class Binding { negation, sum, product, atom };

  std::string text;
  Binding binding = Binding::atom;

  /// In brackets, unless it binds as tightly as a product does, or as a name does.
  [[nodiscard]] std::string as_factor() const {
    return binding == Binding::negation || binding == Binding::sum ? as_base() : text;
  }
  [[nodiscard]] std::string as_base() const {
    return binding == Binding::atom ? text : '(' + text + ')';
  }
};

/// How formulas are written.
struct Notation {
  std::string variable;    ///< The letter of k.
  bool for_people = true;  ///< "k(k+1)". Otherwise "k*(k+1)", which is a game file's expression.
  std::map<std::string, std::string> numerals{};  ///< What stands for some atoms, by their text.

  [[nodiscard]] Written expanded(const Symbolic& sum) const;

  /// As a product, where it has simple factors.
  [[nodiscard]] Written factored(const Symbolic& sum) const;
};

}  // namespace candy
