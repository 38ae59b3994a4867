#include "derive/notation.hpp"

#include <algorithm>
#include <numeric>
#include <tuple>

#include "number/arithmetic.hpp"
#include "number/printing.hpp"
#include "text/words.hpp"

namespace candy {
namespace {

using Binding = Written::Binding;
using Factors = std::vector<Written>;

/// The short forms are multiples of 10^n, which are even, and 10^n-1 and 2^n-1, which are odd.
Written written(const Integer& number) {
  const std::string text = compact(number);
  if (text == number.str()) return {text, Binding::atom};
  return {text, number % 2 == 0 ? Binding::product : Binding::sum};
}

Written with_exponent(const Written& base, std::size_t exponent) {
  return exponent == 1 ? base
                       : Written{base.as_base() + '^' + std::to_string(exponent), Binding::product};
}

/// A positive number times the factors. People leave out the "*" where nothing can be misread.
Written product(const Notation& notation, const Integer& number, Factors factors) {
  if (number != 1 || factors.empty()) {
    const Written count = written(number);
    const Binding binding = count.binding == Binding::atom ? Binding::atom : Binding::product;
    factors.insert(factors.begin(), {count.as_factor(), binding});
  }
  if (factors.size() == 1) return factors[0];
  std::string text;
  for (const Written& factor : factors) {
    const std::string next = factor.as_factor();
    const bool plain = notation.for_people && !is_digit(next[0]) &&
                       ((all_digits(text) && leading_name(next).size() == character_size(next)) ||
                        next[0] == '(' || text.ends_with(')'));
    text += (text.empty() || plain ? "" : "*") + next;
  }
  return {text, Binding::product};
}

Written over(const Written& top, const Integer& bottom) {
  return bottom == 1 ? top
                     : Written{top.as_factor() + '/' + written(bottom).as_base(), Binding::product};
}

std::string atom_text(const Notation& notation, const Atom& atom) {
  if (notation.numerals.contains(atom.text)) return notation.numerals.at(atom.text);
  return (atom.is_floor && notation.for_people ? "floor" : "") + atom.text;
}

Factors factors_of(const Notation& notation, const Monomial& monomial) {
  Factors factors;
  for (const auto& [atom, exponent] : monomial.atoms) {
    if (atom.text == notation.variable) continue;
    factors.push_back(with_exponent({atom_text(notation, atom)}, exponent));
  }
  if (const std::size_t degree = monomial.degree(notation.variable)) {
    factors.push_back(with_exponent({atom_text(notation, notation.variable)}, degree));
  }
  return factors;
}

/// A term without its sign.
Written term_size(const Notation& notation, const Monomial& monomial, Integer multiple) {
  Factors factors = factors_of(notation, monomial);
  if (monomial.ratio != 1) {
    const bool absorbs = multiple % monomial.ratio == 0;  // 6*2^(k-1) is 3*2^k.
    if (absorbs) multiple /= monomial.ratio;
    const std::string k = atom_text(notation, notation.variable);
    const std::string exponent = absorbs ? k : '(' + k + "-1)";
    factors.push_back({written(monomial.ratio).as_base() + '^' + exponent, Binding::product});
  }
  return product(notation, absolute(multiple), factors);
}

/// The quotient by a*k + b, if nothing remains.
std::optional<Symbolic> divided(Symbolic sum, const Atom& variable, int a, int b) {
  const Symbolic k = Symbolic::atom(variable);
  Symbolic quotient;
  while (const std::size_t degree = sum.degree(variable)) {
    const Symbolic next = sum.coefficient(variable, degree) * raised(k, degree - 1) / a;
    quotient = quotient + next;
    sum = sum - next * (k * a + b);
  }
  return sum == 0 ? std::optional(quotient) : std::nullopt;
}

/// Moves the atoms that every term has out of `sum`.
Monomial take_common_atoms(Symbolic& sum) {
  Monomial common;
  for (const auto& [name, most] : Monomial(sum.terms.begin()->first).atoms) {
    while (sum.coefficient(name, 0) == 0) {
      sum = divided(sum, name, 1, 0).value();
      ++common.atoms[name];
    }
  }
  return common;
}

}  // namespace

Written Notation::expanded(const Symbolic& sum) const {
  if (sum == 0) return {"0"};
  // a*k-b*k becomes (a-b)k, which is shorter, and overflows later in a reader's program.
  Symbolic top = sum * sum.denominator;
  for (std::size_t degree = top.degree(variable); degree > 0; --degree) {
    const Symbolic factor = top.coefficient(variable, degree);
    if (factor.terms.size() < 2 || factor.has_powers()) continue;
    top = top + (Symbolic::atom(expanded(factor).as_base()) - factor) *
                    raised(Symbolic::atom(variable), degree);
  }
  std::vector<std::pair<Monomial, Integer>> terms(top.terms.begin(), top.terms.end());
  // The inputs come first, then what grows fastest, and last the number.
  std::ranges::stable_sort(terms, std::greater(), [&](const auto& term) {
    const Monomial& monomial = term.first;
    const std::size_t degree = monomial.degree(variable);
    return std::tuple(degree == 0 && monomial.ratio == 1 && !monomial.atoms.empty(), monomial.ratio,
                      degree);
  });
  const auto positive =
      std::ranges::find_if(terms, [](const auto& term) { return term.second > 0; });
  if (positive != terms.end()) std::rotate(terms.begin(), positive, positive + 1);
  if (terms.size() == 1 && terms[0].second > 0) {
    return over(term_size(*this, terms[0].first, terms[0].second), sum.denominator);
  }
  std::string text;
  for (const auto& [monomial, multiple] : terms) {
    if (multiple < 0) {
      text += '-';
    } else if (!text.empty()) {
      text += '+';
    }
    text += term_size(*this, monomial, multiple).text;
  }
  return over({text, top.is_negative() ? Binding::negation : Binding::sum}, sum.denominator);
}

Written Notation::factored(const Symbolic& sum) const {
  if (sum.terms.size() < 2 || sum.has_powers()) return expanded(sum);
  Symbolic rest = sum * sum.denominator / common_factor(sum);
  Factors factors = factors_of(*this, take_common_atoms(rest));
  // k*n(n+1) keeps n beside its bracket, where n*k(n+1) would look like a call.
  if (rest.degree(variable) == 0 && sum.degree(variable) > 0) {
    std::rotate(factors.begin(), factors.end() - 1, factors.end());
  }
  const auto may_split = [&] {
    return rest.degree(variable) > (rest.coefficient(variable, 1).number() ? 1U : 0U);
  };
  constexpr int widest = 4;
  for (int a = 1; a <= widest; ++a) {
    for (int b = -widest; b <= widest && may_split(); ++b) {
      std::size_t times = 0;
      while (const std::optional<Symbolic> quotient =
                 std::gcd(a, b) == 1 ? divided(rest, variable, a, b) : std::nullopt) {
        rest = *quotient;
        ++times;
      }
      if (times > 0) {
        factors.push_back(with_exponent(expanded(Symbolic::atom(variable) * a + b), times));
      }
    }
  }
  if (factors.empty() || rest == -1) return expanded(sum);
  if (expanded(rest).binding == Binding::negation) {
    return {'-' + factored(0 - sum).text, Binding::negation};
  }
  if (rest != 1) factors.push_back({'(' + expanded(rest).text + ')'});
  return over(product(*this, common_factor(sum), factors), sum.denominator);
}

}  // namespace candy
