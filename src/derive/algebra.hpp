// Just enough algebra to sum a game's amounts: polynomials in named atoms, with powers of a number.
#pragma once

#include <map>

#include <candy/integer.hpp>

namespace candy {

/// Thrown where a formula cannot be had, or would be too long to help anyone.
struct NoFormula {};

/// A name, or an expression in brackets that algebra does not look into.
struct Atom {
  Atom(std::string written, bool rounds = false) : text(std::move(written)), is_floor(rounds) {}
  auto operator<=>(const Atom&) const = default;  // NOLINT(readability-implicit-bool-conversion)

  std::string text;
  bool is_floor;  ///< Whether it is a quotient, which a game file rounds down without saying so.
};

/// A product of atoms, each to some power, and of ratio^(k-1), where k counts the rounds.
struct Monomial {
  std::map<Atom, std::size_t> atoms{};
  Integer ratio = 1;

  bool operator==(const Monomial&) const = default;
  bool operator<(const Monomial& other) const {
    return ratio != other.ratio ? ratio < other.ratio : atoms < other.atoms;
  }
  [[nodiscard]] std::size_t degree(const Atom& atom) const {
    return atoms.contains(atom) ? atoms.at(atom) : 0;
  }
};

/// A sum of whole multiples of monomials, over one positive denominator, in lowest terms.
struct Symbolic {
  Symbolic(const Integer& number = 0) : Symbolic({}, number) {}
  Symbolic(int number) : Symbolic(Integer(number)) {}
  Symbolic(const Monomial& monomial, const Integer& multiple);
  static Symbolic atom(const Atom& name) { return {{{{name, 1}}}, 1}; }

  bool operator==(const Symbolic&) const = default;

  /// Its value, if it is a whole number without atoms.
  [[nodiscard]] std::optional<Integer> number() const;
  [[nodiscard]] bool is_negative() const;  ///< Whether it has terms, and all are.
  [[nodiscard]] bool has_powers() const {
    return !terms.empty() && terms.rbegin()->first.ratio != 1;
  }
  [[nodiscard]] std::size_t degree(const Atom& name) const;

  /// What multiplies name^exponent.
  [[nodiscard]] Symbolic coefficient(const Atom& name, std::size_t exponent) const;

  /// With `value` in place of an atom. The powers ratio^(k-1) stay as they are.
  [[nodiscard]] Symbolic with(const Atom& name, const Symbolic& value) const;

  /// Its value where `name` is n. If it has powers, `name` is their k.
  [[nodiscard]] Symbolic at(const Atom& name, std::size_t n) const;

  /// The sum of its values for name = 1, 2, ..., name. If it has powers, `name` is their k.
  [[nodiscard]] Symbolic summed(const Atom& name) const;

  std::map<Monomial, Integer> terms;
  Integer denominator = 1;
};

Symbolic operator+(const Symbolic& a, const Symbolic& b);
Symbolic operator-(const Symbolic& a, const Symbolic& b);
Symbolic operator*(const Symbolic& a, const Symbolic& b);
Symbolic operator/(const Symbolic& a, const Integer& b);
Symbolic raised(const Symbolic& base, std::size_t exponent);

/// The greatest common divisor of `start` and all the multiples.
Integer common_factor(const Symbolic& sum, Integer start = 0);

}  // namespace candy
