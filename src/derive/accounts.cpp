#include "derive/accounts.hpp"

#include "derive/notation.hpp"

namespace candy {
namespace {

using Kind = Expression::Kind;

constexpr std::size_t longest_round = 1000;
constexpr std::size_t longest_atom = 60;
constexpr int largest_exponent = 64;

/// Turns expressions into algebra, given what the counters stand for.
class Translator {
 public:
  Translator(const Spec& game, const Accounts& accounts)
      : round(Symbolic::atom(accounts.variable)), game_(game), accounts_(accounts) {}

  Symbolic move;
  Symbolic round;

  /// What an answer's names stand for, as far as they have formulas.
  std::map<std::pair<Kind, std::size_t>, Symbolic> results;

  Symbolic of(const Expression& part) {
    const std::vector<Expression>& operands = part.operands;
    if (results.contains({part.kind, part.index})) return results.at({part.kind, part.index});
    // clang-format off
    switch (part.kind) {
      case Kind::number: return longer_than(part.number, 30) ? whole(part) : part.number;
      case Kind::input: return Symbolic::atom(game_.inputs[part.index].name);
      case Kind::move: return move;
      case Kind::round: return round;
      case Kind::place: return Symbolic::atom(accounts_.place);
      case Kind::negative: return 0 - of(operands[0]);
      case Kind::product: return of(operands[0]) * of(operands[1]);
      case Kind::whole_quotient: return of(operands[0]) / of(operands[1]).number().value_or(0);
      case Kind::power: return power_of(part);
      case Kind::sum: break;
      default: return whole(part);
    }
    // clang-format on
    Symbolic total;
    for (const Expression& term : operands) total = total + of(term);
    return total;
  }

  /// The sum over rounds 1 to k.
  [[nodiscard]] Symbolic summed(Symbolic amount) const {
    Symbolic total;
    for (const auto& [power, series] : series_) {
      const Symbolic factor = amount.coefficient(power, 1);
      const auto is_in_factor = [&](const auto& other) { return factor.degree(other.first) > 0; };
      if (amount.degree(power) > 1 || factor.has_powers() ||
          factor.degree(accounts_.variable) > 0 || std::ranges::any_of(series_, is_in_factor)) {
        throw NoFormula();
      }
      total = total + factor * series;
      amount = amount.coefficient(power, 0);
    }
    return total + amount.summed(accounts_.variable);
  }

  [[nodiscard]] bool met_named_bases() const { return !series_.empty(); }

 private:
  /// A part that algebra cannot look into, such as min(a, b), is an atom.
  static Symbolic whole(const Expression& part) {
    const bool is_of_inputs =
        !part.holds({Kind::move, Kind::round, Kind::place, Kind::completed, Kind::needs, Kind::pile,
                     Kind::piles, Kind::winner, Kind::loser, Kind::word});
    if (part.text.size() > longest_atom || !is_of_inputs) throw NoFormula();
    const std::string text = join(split_words(part.text), " ");
    const bool is_call =
        part.kind == Kind::least || part.kind == Kind::most || part.kind == Kind::choice;
    return Symbolic::atom({is_call ? text : '(' + text + ')', part.kind == Kind::quotient});
  }

  Symbolic power_of(const Expression& power) {
    const Symbolic base = of(power.operands[0]);
    const Symbolic exponent = of(power.operands[1]);
    const auto is_small = [](const std::optional<Integer>& n) {
      return n && *n >= 0 && *n <= largest_exponent;
    };
    if (is_small(exponent.number())) return raised(base, to_size(*exponent.number()));
    if (!power.holds({Kind::move, Kind::round})) return whole(power);

    // It is base^first * (base^step)^(k-1).
    const std::string& k = accounts_.variable;
    const Notation code = {k, false};
    const Symbolic first = exponent.with(k, 1);
    const std::optional<Integer> step = exponent.coefficient(k, 1).number();
    if (!is_small(step) || *step == 0 ||
        first.degree(accounts_.place) + base.degree(accounts_.place) > 0) {
      throw NoFormula();
    }
    const Symbolic scale = is_small(first.number())
                               ? raised(base, to_size(*first.number()))
                               : Symbolic::atom('(' + code.expanded(base).as_base() + '^' +
                                                code.expanded(first).as_base() + ')');
    const Symbolic ratio = raised(base, to_size(*step));
    if (ratio.number() > 0) return scale * Symbolic({.ratio = *ratio.number()}, 1);
    const std::string name = code.expanded(ratio).as_base();
    const std::string sum =
        "if(" + name + " == 1, " + k + ", (" + name + '^' + k + "-1)/(" + name + "-1))";
    const bool starts_at_ratio = scale == ratio;  // K*K^(k-1) is K^k.
    const std::string term = name + '^' + (starts_at_ratio ? k : '(' + k + "-1)");
    series_[term] = Symbolic::atom(sum) * (starts_at_ratio ? ratio : 1);
    return Symbolic::atom(term) * (starts_at_ratio ? 1 : scale);
  }

  const Spec& game_;
  const Accounts& accounts_;
  std::map<std::string, Symbolic> series_;  // Each power of an input, and its sum over k rounds.
};

void book(const Step& step, const Symbolic& amount, std::vector<Symbolic>& losses) {
  losses[step.payer] = losses[step.payer] + amount;
  if (step.receiver) losses[*step.receiver] = losses[*step.receiver] - amount;
}

/// The answer when k moves of this one step have been paid, and the next fails.
std::optional<Symbolic> answer_after(const Spec& game, const Accounts& accounts,
                                     const Step& step) try {
  if (game.answer.size() != 1 || game.answer_pays_rest || accounts.hides_variable ||
      game.answer_holds({Kind::power})) {
    return std::nullopt;
  }
  Translator translator(game, accounts);
  const Symbolic k = Symbolic::atom(accounts.variable);
  translator.move = k + 1;
  translator.round = k + 1;
  translator.results = {
      {{Kind::completed, 0}, k},
      {{Kind::needs, 0}, translator.of(step.amount)},
      {{Kind::pile, step.payer}, accounts.starts[step.payer] - accounts.losses[step.payer]}};
  if (step.receiver && game.rules.steps.size() == 1 && !game.rules.places) {
    translator.results[{Kind::pile, *step.receiver}] =
        accounts.starts[*step.receiver] - accounts.losses[*step.receiver];
  }
  return translator.of(game.answer[0]);
} catch (const NoFormula&) {
  return std::nullopt;
}

/// A pile's total may have a formula although its parts have none, since they may cancel.
std::vector<Symbolic> each_summed(const Translator& translator, std::vector<Symbolic> amounts) try {
  for (Symbolic& amount : amounts) amount = translator.summed(amount);
  return amounts;
} catch (const NoFormula&) {
  return {};
}

/// A round is one pass over `steps`, or one for each j up to the input `places`.
Accounts keep_accounts(const Spec& game, const std::string& variable, std::span<const Step> steps,
                       std::optional<std::size_t> places) {
  Accounts accounts = {variable, free_letter(game, "jpgh")};
  const std::string& j = accounts.place;
  Translator translator(game, accounts);
  const Symbolic passes = places ? Symbolic::atom(game.inputs[*places].name) : 1;
  const Symbolic passes_before =
      (Symbolic::atom(variable) - 1) * passes + (places ? Symbolic::atom(j) - 1 : 0);

  std::vector<Symbolic> in_pass(game.starts.size());
  for (const Step& step : steps) {
    translator.move = passes_before * Integer(steps.size()) + Integer(accounts.amounts.size() + 1);
    const Symbolic amount = translator.of(step.amount);
    book(step, amount, in_pass);
    accounts.amounts.push_back(amount);
    accounts.has_powers |= amount.has_powers();
  }
  accounts.hides_variable = translator.met_named_bases();
  accounts.has_powers |= accounts.hides_variable;
  if (places && accounts.has_powers) throw NoFormula();

  // A loss at some step is that of k whole rounds, less all that is still to come in round k.
  std::vector<Symbolic> running;
  for (std::size_t pile = 0; pile < in_pass.size(); ++pile) {
    const bool in_every_pass = places && !game.rules.is_row(pile);
    const Symbolic up_to_j = in_every_pass ? in_pass[pile].summed(j) : in_pass[pile];
    const Symbolic in_round = in_every_pass ? up_to_j.with(j, passes) : in_pass[pile];
    accounts.starts.push_back(translator.of(game.starts[pile]));
    accounts.losses.push_back(translator.summed(in_round));
    running.push_back(accounts.losses.back() - in_round + up_to_j - in_pass[pile]);
  }
  for (const Step& step : steps) {
    book(step, accounts.amounts[accounts.payer_losses.size()], running);
    accounts.payer_losses.push_back(running[step.payer]);
  }
  if (!places) accounts.sums = each_summed(translator, accounts.amounts);
  if (steps.size() == 1 && !places) accounts.answer = answer_after(game, accounts, steps[0]);
  return accounts;
}

}  // namespace

std::string free_letter(const Spec& game, std::string_view letters) {
  for (std::string suffix;; suffix += '_') {
    for (const char letter : letters) {
      std::string name = letter + suffix;
      if (!find_name(game.input_names(), name) && !find_name(game.rules.names, name)) return name;
    }
  }
}

Accounts accounts_by_round(const Spec& game) {
  const Rules& rules = game.rules;
  if (rules.larger_pays || rules.steps.size() > longest_round) throw NoFormula();
  return keep_accounts(game, free_letter(game), rules.steps, rules.places);
}

std::optional<Accounts> accounts_by_move(const Spec& game) {
  const Rules& rules = game.rules;
  const Step& first = rules.steps[0];
  const auto is_alike = [&](const Step& step) {
    return step.payer == first.payer && same_letters(step.amount.text, first.amount.text);
  };
  if (rules.larger_pays || rules.is_row(first.payer) ||
      (rules.steps.size() == 1 && !rules.places) ||
      first.amount.holds({Kind::round, Kind::place}) ||
      !std::ranges::all_of(rules.steps, is_alike)) {
    return std::nullopt;
  }
  return keep_accounts(game, free_letter(game, "imt"), {&first, 1}, std::nullopt);
}

std::vector<std::optional<std::string>> balances(const Playout& play) try {
  if (play.round.size() > longest_round) throw NoFormula();
  const std::vector<Step>& steps = play.game->rules.steps;
  const Accounts accounts = accounts_by_round(*play.game);
  const Notation code = {accounts.variable, false};
  std::vector<std::optional<std::string>> all;
  for (std::size_t place = 0; place < play.round.size(); ++place) {
    const std::size_t step = place % steps.size();
    const Symbolic loss =
        accounts.payer_losses[step].with(accounts.place, Integer(place / steps.size() + 1));
    all.emplace_back(code.expanded(accounts.starts[steps[step].payer]).text + " - " +
                     code.factored(loss).as_factor());
  }
  return all;
} catch (const NoFormula&) {
  return std::vector<std::optional<std::string>>(play.round.size());
}

}  // namespace candy
