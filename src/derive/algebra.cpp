#include "derive/algebra.hpp"

#include <algorithm>
#include <utility>

#include "number/arithmetic.hpp"

namespace candy {
namespace {

constexpr std::size_t most_terms = 60;
constexpr std::size_t most_digits = 100;

Symbolic in_lowest_terms(Symbolic sum) {
  std::erase_if(sum.terms, [](const auto& term) { return term.second == 0; });
  const auto is_long = [](const auto& term) {
    return longer_than(term.second, most_digits) || longer_than(term.first.ratio, most_digits);
  };
  if (sum.terms.size() > most_terms || std::ranges::any_of(sum.terms, is_long)) throw NoFormula();
  const Integer divisor = common_factor(sum, sum.denominator) * (sum.denominator < 0 ? -1 : 1);
  for (auto& [monomial, multiple] : sum.terms) multiple /= divisor;
  sum.denominator /= divisor;
  return sum;
}

}  // namespace

Integer common_factor(const Symbolic& sum, Integer start) {
  for (auto [monomial, rest] : sum.terms) {
    while (rest != 0) {
      start %= rest;
      std::swap(start, rest);
    }
  }
  return absolute(start);
}

Symbolic::Symbolic(const Monomial& monomial, const Integer& multiple) {
  if (multiple != 0) terms.emplace(monomial, multiple);
}

Symbolic operator+(const Symbolic& a, const Symbolic& b) {
  Symbolic sum;
  sum.denominator = a.denominator * b.denominator;
  for (const auto& [monomial, multiple] : a.terms) sum.terms[monomial] += multiple * b.denominator;
  for (const auto& [monomial, multiple] : b.terms) sum.terms[monomial] += multiple * a.denominator;
  return in_lowest_terms(sum);
}

Symbolic operator-(const Symbolic& a, const Symbolic& b) { return a + b * -1; }

Symbolic operator*(const Symbolic& a, const Symbolic& b) {
  Symbolic product;
  product.denominator = a.denominator * b.denominator;
  for (const auto& [left, x] : a.terms) {
    for (const auto& [right, y] : b.terms) {
      Monomial both = {left.atoms, left.ratio * right.ratio};
      for (const auto& [name, exponent] : right.atoms) both.atoms[name] += exponent;
      product.terms[both] += x * y;
    }
  }
  return in_lowest_terms(product);
}

Symbolic operator/(const Symbolic& a, const Integer& b) {
  if (b == 0) throw NoFormula();
  Symbolic quotient = a;
  quotient.denominator *= b;
  return in_lowest_terms(quotient);
}

Symbolic raised(const Symbolic& base, std::size_t exponent) {
  return exponent == 0 ? 1 : raised(base, exponent - 1) * base;
}

std::optional<Integer> Symbolic::number() const {
  if (terms.empty()) return 0;
  if (terms.size() > 1 || denominator != 1 || !terms.contains({})) return std::nullopt;
  return terms.at({});
}

bool Symbolic::is_negative() const {
  return !terms.empty() &&
         std::ranges::all_of(terms, [](const auto& term) { return term.second < 0; });
}

std::size_t Symbolic::degree(const Atom& name) const {
  std::size_t highest = 0;
  for (const auto& [monomial, multiple] : terms) highest = std::max(highest, monomial.degree(name));
  return highest;
}

Symbolic Symbolic::coefficient(const Atom& name, std::size_t exponent) const {
  Symbolic part;
  for (const auto& [monomial, multiple] : terms) {
    if (monomial.degree(name) != exponent) continue;
    Monomial rest = monomial;
    rest.atoms.erase(name);
    part.terms.emplace(rest, multiple);
  }
  return part / denominator;
}

Symbolic Symbolic::with(const Atom& name, const Symbolic& value) const {
  Symbolic result;
  for (std::size_t exponent = degree(name) + 1; exponent-- > 0;) {
    result = result * value + coefficient(name, exponent);
  }
  return result;
}

Symbolic Symbolic::at(const Atom& name, std::size_t n) const {
  const Symbolic with_powers = with(name, Integer(n));
  Symbolic value;
  for (const auto& [monomial, multiple] : with_powers.terms) {
    const Integer& ratio = monomial.ratio;
    value = value + Symbolic({monomial.atoms}, multiple * power(ratio, n)) / ratio;
  }
  return value / with_powers.denominator;
}

// The sum is Q(k) - Q(0), for a Q with Q(k) - Q(k-1) equal to the terms. For the highest term
// c * k^d, Q starts with c * k^(d+1) / (d+1), and for c * k^d * ratio^(k-1) with that term times
// ratio / (ratio-1). What this leaves unexplained is of a lower degree, and is treated the same
// way.
Symbolic Symbolic::summed(const Atom& name) const {
  const Symbolic k = atom(name);
  Symbolic total;
  for (Symbolic rest = *this; !rest.terms.empty();) {
    const auto [monomial, multiple] = *std::ranges::max_element(
        rest.terms, {}, [&](const auto& term) { return term.first.degree(name); });
    const Integer& ratio = monomial.ratio;
    const Symbolic term = Symbolic({monomial.atoms}, multiple) / rest.denominator;
    const Symbolic factor =
        ratio == 1 ? term * k / (monomial.degree(name) + 1) : term * ratio / (ratio - 1);
    const Symbolic part = factor * Symbolic({.ratio = ratio}, 1);
    rest = rest - (part - part.with(name, k - 1) / ratio);
    total = total + part - factor.with(name, 0) / ratio;
  }
  return total;
}

}  // namespace candy
