#include "derive/closed_form.hpp"

#include <fmt/format.h>

namespace candy {
namespace {

Written quotient(const Notation& notation, const Symbolic& top, const Symbolic& bottom) {
  if (const std::optional<Integer> number = bottom.number()) {
    return notation.expanded(top / *number);
  }
  return {notation.expanded(top).as_factor() + '/' + notation.factored(bottom).as_base(),
          Written::Binding::product};
}

/// The last k with c * ratio^(k-1) - room <= 0, or nothing if the excess has another shape.
std::string logarithm(const Notation& notation, const Symbolic& excess) {
  const auto& [monomial, multiple] = *excess.terms.rbegin();
  const Symbolic room = Symbolic(monomial, multiple) - excess;
  if (!monomial.atoms.empty() || multiple < 0 || room.has_powers() ||
      room.degree(notation.variable) > 0) {
    return {};
  }
  return fmt::format("floor(log{}({}))", monomial.ratio.str(),
                     quotient(notation, room * monomial.ratio, multiple).text);
}

/// The last k with a*k^2 + b*k - room <= 0.
std::string larger_root(const Notation& notation, const Symbolic& a, const Symbolic& b,
                        const Symbolic& room) {
  const Written size = notation.expanded(b.is_negative() ? 0 - b : b);
  const Symbolic rest = a * room * 4;
  const std::string radicand = b.number() ? notation.expanded(b * b + rest).text
                                          : size.as_base() + (rest.is_negative() ? "^2" : "^2+") +
                                                notation.expanded(rest).text;
  return fmt::format("floor((sqrt({}){}{})/{})", radicand, b.is_negative() ? '+' : '-',
                     size.as_factor(), notation.expanded(a * 2).as_base());
}

}  // namespace

// Once the counters count from 0, a sum without negative multiples is least where its atoms are.
bool is_at_least(const Spec& game, const Accounts& accounts, Symbolic sum, int bound) {
  const Strings counters = {accounts.variable, accounts.place};
  for (const std::string& counter : counters) sum = sum.with(counter, Symbolic::atom(counter) + 1);
  Integer least;
  for (auto [monomial, value] : sum.terms) {
    if (value < 0 && monomial != Monomial()) return false;
    for (const auto& [atom, exponent] : monomial.atoms) {
      const std::optional<std::size_t> input = find_name(game.input_names(), atom.text);
      if (!input && !find_name(counters, atom.text)) return false;
      value *= input ? game.inputs[*input].least : 0;
    }
    least += value;
  }
  return least >= bound * sum.denominator;
}

LastRound last_round(const Spec& game, const Accounts& accounts, const Notation& notation,
                     const Symbolic& loss, const Symbolic& start) {
  const std::string& k = notation.variable;
  const auto at_least = std::bind_front(is_at_least, std::cref(game), std::cref(accounts));
  if (at_least(start - loss, 0)) return {LastRound::Kind::always};
  const Symbolic difference = loss - start;
  const Symbolic excess = difference * difference.denominator;  // Whole multiples, and still <= 0.
  // A formula counts on from round 0, where the condition holds unless the loss is positive.
  LastRound last = {LastRound::Kind::formula, "",
                    at_least(0 - loss.at(k, 0), 0) ? "" : "the first one fits"};
  if (excess.has_powers()) {
    last.formula = logarithm(notation, excess);
    last.is_root = true;
    return last.formula.empty() ? LastRound() : last;
  }

  const Symbolic growth = loss.with(k, Symbolic::atom(k) + 1) - loss;
  if (at_least(0 - growth, 0)) return {LastRound::Kind::never};
  const std::size_t degree = excess.degree(k);
  const Symbolic a = excess.coefficient(k, degree);
  const Symbolic room = 0 - excess.coefficient(k, 0);
  const bool one_term = excess + room == a * raised(Symbolic::atom(k), degree);
  if (one_term && room == 0) return {LastRound::Kind::never};
  if (at_least(0 - a, 0) || (degree > 2 && !one_term)) {
    return {at_least(growth, 0) ? LastRound::Kind::rising : LastRound::Kind::uneven};
  }

  if (!at_least(a, 1)) {
    const std::string positive = notation.factored(a / common_factor(a)).text + " > 0";
    last.proviso = last.proviso.empty() ? positive : positive + " and " + last.proviso;
  }
  const Written share = quotient(notation, room, a);
  last.is_root = degree > 1;
  if (degree == 1) {
    const bool is_whole = a.number() && (room / *a.number()).denominator == 1;
    last.formula = is_whole ? share.text : "floor(" + share.text + ")";
  } else if (one_term) {
    last.formula = degree == 2 ? "floor(sqrt(" + share.text + "))"
                               : fmt::format("floor({}^(1/{}))", share.as_base(), degree);
  } else {
    const Symbolic b = excess.coefficient(k, 1);
    last.radicand = b * b + a * room * 4;
    last.formula = larger_root(notation, a, b, room);
  }
  return last;
}

}  // namespace candy
