#include "derive/derivation.hpp"

#include <fmt/format.h>

#include "derive/naming.hpp"
#include "derive/series.hpp"
#include "text/grammar.hpp"

namespace candy {
namespace {

using Payment = Analysis::Payment;

constexpr const char* root_warning =
    "In floating point a root or a logarithm can land on the wrong side of a whole number, so "
    "test the result against its condition in integers, and correct it.";

constexpr const char* power_advice =
    "An amount that doubles in each round, or grows faster still, soon passes any pile. Such a "
    "game is short, so simply play it.";

std::string sentence(const std::string& lead, const Strings& clauses) {
  return lead + join(clauses, ", ", ", and ") + '.';
}

/// What a name means in a formula, if a pile and an input share it.
std::string legend(const Spec& game) {
  Strings shared;
  bool all_start_so = true;
  for (std::size_t pile = 0; pile < game.starts.size(); ++pile) {
    const std::optional<std::size_t> input = find_name(game.input_names(), game.rules.names[pile]);
    if (!input) continue;
    const Formula& start = game.starts[pile];
    const bool is_recast = pile == 0 && (game.view.has_goal() || game.view.refund > 0);
    all_start_so &= start.kind == Expression::Kind::input && start.index == *input && !is_recast;
    shared.push_back(game.inputs[*input].name);
  }
  if (shared.empty()) return "";
  if (all_start_so) return "In a formula, a pile's name stands for its start.";
  return "In a formula, " + join(shared, ", ", " and ") +
         (shared.size() == 1 ? " stands for the input, not the pile."
                             : " stand for the inputs, not the piles.");
}

/// An analysis in words. Each public function gives one step, which is empty if it does not apply.
class Wording {
  const Spec& game_;
  const Rules& rules_;
  const Analysis& analysis_;
  const Accounts& accounts_;
  const std::vector<Condition>& conditions_;
  Payment payment_;
  std::string k_;
  Notation notation_;
  Integer refund_;

 public:
  Wording(const Spec& game, const Analysis& analysis)
      : game_(game),
        rules_(game.rules),
        analysis_(analysis),
        accounts_(analysis.accounts),
        conditions_(analysis.conditions),
        payment_(analysis.payment),
        k_(analysis.accounts.variable),
        notation_{k_},
        refund_(game.view.refund) {}

  /// "For round k, the amounts are 2k-1 and 2k."
  [[nodiscard]] std::string amounts() const {
    Strings all;
    for (const Symbolic& amount : accounts_.amounts) all.push_back(factored(amount + refund_));
    if (all.size() > most_conditions) all = {all[0], all[1], "so on"};
    return fmt::format("For {}, the {} {}{}{}.", which(accounts_.amounts_vary()),
                       all.size() > 1 ? "amounts are" : "amount is", join(all, ", ", " and "),
                       rules_.places && !by_move() ? ", at each place " + all_places() : "",
                       refund_ > 0 ? ", of which " + refund_.str() + " comes back" : "");
  }

  /// "Summed over k rounds, that is 1 + 3 + ... + (2k-1) = k^2, and ...".
  [[nodiscard]] std::string sums() const {
    const Strings all = separate_sums(rules_, accounts_);
    if (all.empty()) return "";
    return sentence(fmt::format("Summed over {} rounds, {}that is ", k_,
                                refund_ > 0 ? "less what comes back, " : ""),
                    all);
  }

  /// "After k rounds, Vladik has paid ... = k^2, and ...". A pile that also receives is
  /// described by what it holds, which is the game's invariant.
  [[nodiscard]] std::string totals() const {
    if (by_move() || has_goal()) {
      const std::size_t payer = rules_.steps[0].payer;
      return fmt::format("{} first {} {} {} {}{} {}.",
                         refund_ > 0 ? "Less what comes back, the" : "The", k_, in_plural(noun()),
                         has_goal() ? "add up to" : "take",
                         origin_of_total(rules_, analysis_, payer),
                         factored(accounts_.losses[payer]), game_.unit.many);
    }
    if (std::ranges::all_of(accounts_.losses, [](const Symbolic& loss) { return loss == 0; })) {
      return "A whole round leaves every pile as it was.";
    }
    const bool reads_piles = game_.answer_holds({Expression::Kind::pile, Expression::Kind::piles});
    Strings clauses;
    for (std::size_t pile = 0; pile < rules_.names.size(); ++pile) {
      if (std::ranges::count(rules_.steps, pile, &Step::payer) == 0 && !reads_piles) continue;
      const Symbolic& loss = accounts_.losses[pile];
      const std::string from = origin_of_total(rules_, analysis_, pile);
      if (!receives(rules_, pile)) {
        clauses.push_back(name(pile) + " has paid " + from + factored(loss));
      } else if (loss == 0) {
        clauses.push_back(name(pile) + " is back at its start");
      } else {
        clauses.push_back(name(pile) + " holds " + from + holding(accounts_.starts[pile], loss));
      }
    }
    return sentence(fmt::format("After {} {}, ", k_, in_plural(noun())), clauses);
  }

  /// Why the condition of a move within the round differs from the total of whole rounds.
  [[nodiscard]] std::string still_to_come() const {
    if (payment_ != Payment::turn || rules_.places) return "";
    Strings clauses;
    for (std::size_t i = 0; i < conditions_.size(); ++i) {
      const std::size_t payer = rules_.steps[i].payer;
      const Symbolic rest = accounts_.losses[payer] - conditions_[i].loss;
      if (rest == 0 || conditions_[i].always_holds()) continue;
      const bool gets = rest.is_negative() || is_at_least(game_, accounts_, 0 - rest, 0);
      clauses.push_back(fmt::format("after move {} of {}, {} has still to {} {}", i + 1,
                                    which(conditions_vary()), name(payer), gets ? "get" : "pay",
                                    factored(gets ? 0 - rest : rest)));
    }
    return clauses.empty() ? "" : sentence("But ", clauses);
  }

  /// "Vladik can move in round k while k^2 <= a, and Valera while k(k+1) <= b."
  [[nodiscard]] std::string conditions() const {
    const std::string lead = by_place() ? "So at place " + accounts_.place + ", " : "So ";
    if (has_goal()) {
      return fmt::format("{}the first {} to reach the goal is the smallest {} with {} >= {}.", lead,
                         noun(), k_, factored(conditions_[0].loss),
                         holding(conditions_[0].start + 1, 0));
    }
    const std::string round = which(conditions_vary());
    const std::string can = payment_ == Payment::round ? " can pay all of " : " can move in ";
    Strings clauses;
    for (const Condition& condition : conditions_) {
      if (condition.always_holds()) continue;
      const std::string subject = who(condition) + (clauses.empty() ? can + round : "");
      clauses.push_back(fmt::format("{} {} {}{} <= {}", by_move() ? round + " fits" : subject,
                                    conditions_vary() ? "while" : "if", factored(condition.loss),
                                    refund_ > 0 ? '+' + refund_.str() : "",
                                    holding(condition.start + refund_, 0)));
    }
    return clauses.empty() ? "" : sentence(lead, clauses);
  }

  /// Which conditions hold from every start.
  [[nodiscard]] std::string certainties() const {
    Strings owners;
    for (const Condition& condition : conditions_) {
      if (condition.always_holds()) owners.push_back(who(condition));
    }
    if (owners.empty()) return "";
    if (by_move() || has_goal()) return "Every " + noun() + ' ' + fits() + '.';
    return "The payment never fails for " + join(owners, ", ", " or ") + '.';
  }

  [[nodiscard]] std::string closed_forms() const {
    Strings clauses;
    for (const Condition& condition : conditions_) {
      const LastRound& last = condition.last;
      if (last.kind != LastRound::Kind::formula) continue;
      clauses.push_back(k_ + " = " + last.formula +
                        (conditions_.size() > 1 ? " for " + who(condition) : "") +
                        (last.proviso.empty() ? "" : " (if " + last.proviso + ")"));
    }
    if (clauses.empty()) return "";
    const std::string where = by_place() ? " at place " + accounts_.place : "";
    return sentence("The last " + noun() + " that " + fits() + where + " is ", clauses);
  }

  /// Who wins, if two players take turns.
  [[nodiscard]] std::string verdict() const {
    if (!takes_turns()) return "";
    const std::string first = name(rules_.steps[0].mover);
    const std::string lead = "Since " + first + " moves first, ";
    if (by_move()) return lead + first + " wins exactly when the number of moves that fit is odd.";
    if (conditions_[0].always_holds() || conditions_[1].always_holds()) {
      return "So " + who(conditions_[conditions_[0].always_holds() ? 0 : 1]) + " cannot lose.";
    }
    if (!conditions_[0].last.is_plain() || !conditions_[1].last.is_plain()) {
      return "Whoever fails in the earlier round loses, and " + first + " does on a tie.";
    }
    return fmt::format("{}{} wins exactly when {} <= {}.", lead, name(rules_.steps[1].mover),
                       conditions_[0].last.formula, conditions_[1].last.formula);
  }

  /// "If ring k is the last that fits, the answer is 8k+8", or else how to get it.
  [[nodiscard]] std::string answer() const {
    using enum Expression::Kind;
    if (takes_turns() && !game_.answer_holds({move, completed, needs, pile, piles})) return "";
    if (by_place()) {
      return fmt::format(
          "For the answer, find the last round that {} at every place {}, and play the next one "
          "move by move.",
          fits(), all_places());
    }
    if (!accounts_.answer) return "For the answer, play the last round move by move.";
    const Symbolic fixed = accounts_.has_powers ? 0 : accounts_.answer->coefficient(k_, 0);
    return fmt::format("If {} {} is the last that {}, the answer is {}.", noun(), k_, fits(),
                       holding(fixed, fixed - *accounts_.answer));
  }

  /// What to do about the conditions that have no closed form, and about those with a root.
  [[nodiscard]] Strings advice() const {
    const std::string search = "use binary search on " + k_;
    const std::map<LastRound::Kind, std::string> ways = {
        {LastRound::Kind::never, "the payment fails in the first " + noun() + " or never."},
        {LastRound::Kind::rising, "the left side only grows, so " + search + '.'},
        {LastRound::Kind::uneven, "the left side may fall as well as rise, so " + search +
                                      " only between its turning points, or play the game."}};
    Strings sentences;
    for (const auto& [kind, way] : ways) {
      Strings owners;
      for (const Condition& condition : conditions_) {
        if (condition.last.kind == kind) owners.push_back(who(condition));
      }
      if (owners.empty()) continue;
      const std::string lead = "for " + join(owners, ", ", " and ") + ", ";
      sentences.push_back(capitalised((conditions_.size() > 1 ? lead : "") + way));
    }
    if (accounts_.has_powers) sentences = {power_advice};
    const bool has_root =
        std::ranges::any_of(conditions_, [](const Condition& one) { return one.last.is_root; });
    if (has_root) sentences.emplace_back(root_warning);
    return sentences;
  }

 private:
  [[nodiscard]] bool by_move() const { return payment_ == Payment::move; }
  [[nodiscard]] bool by_place() const { return payment_ == Payment::turn && rules_.places; }
  [[nodiscard]] bool has_goal() const { return game_.view.has_goal(); }

  [[nodiscard]] bool takes_turns() const {
    return game_.has_winner && rules_.steps.size() == 2 && !rules_.places && !has_goal();
  }

  [[nodiscard]] bool conditions_vary() const {
    return std::ranges::any_of(conditions_,
                               [&](const Condition& one) { return accounts_.varies(one.loss); });
  }

  [[nodiscard]] std::string noun() const { return counted_noun(game_, analysis_); }

  /// "round k", or "every round".
  [[nodiscard]] std::string which(bool k_matters) const {
    return k_matters ? noun() + ' ' + k_ : "every " + noun();
  }

  [[nodiscard]] std::string fits() const { return has_goal() ? "falls short" : "fits"; }

  /// "j from 1 to n".
  [[nodiscard]] std::string all_places() const {
    return accounts_.place + " from 1 to " + rules_.inputs[rules_.places.value()];
  }

  [[nodiscard]] std::string name(std::size_t pile) const {
    return pile_name(game_, analysis_, pile);
  }

  [[nodiscard]] std::string who(const Condition& condition) const {
    return owner_name(game_, analysis_, condition);
  }

  [[nodiscard]] std::string factored(const Symbolic& sum) const {
    return notation_.factored(sum).text;
  }

  /// "n-k(k+1)/2", as a person would write it, and not as a single fraction.
  [[nodiscard]] std::string holding(const Symbolic& start, const Symbolic& loss) const {
    if (start == 0) return factored(0 - loss);
    if (loss.denominator == 1) return notation_.expanded(start - loss).text;
    const bool gains = notation_.factored(loss).binding == Written::Binding::negation;
    return notation_.expanded(start).text + (gains ? '+' : '-') +
           notation_.factored(gains ? 0 - loss : loss).as_factor();
  }
};

Derivation without_formulas() {
  return {{"No short formula was found for these rules."},
          {"So the answer comes from playing the game."},
          {"If that takes too long, sum each pile's payments over whole rounds, and play only the "
           "last round."}};
}

Derivation larger_pays(const Spec& game) {
  const auto start = [&](std::size_t pile) {
    const Formula& first = game.starts[pile];
    return first.kind == Expression::Kind::input ? first.text : '(' + first.text + ')';
  };
  const LargerPaysLetters letters(game);
  const auto say = [&](std::string_view text) {
    return fmt::format(fmt::runtime(text), fmt::arg("k", letters.k), fmt::arg("p", letters.p),
                       fmt::arg("q", letters.q), fmt::arg("gap", start(0) + '-' + start(1)),
                       fmt::arg("first", game.rules.names[0]));
  };
  return {
      {say("The larger pile pays alone for the first {k} moves, while {k}({k}+1)/2 <= |{gap}|. So "
           "{k} = floor((sqrt(8|{gap}|+1)-1)/2)."),
       say("From then on each payment puts the other pile ahead, so the two alternate. The one "
           "that is now larger goes first, and {first} on a tie. In {p} turns it pays "
           "{p}({k}+{p}), "
           "and in {q} turns the other pays {q}({k}+{q}+1).")},
      {say("Take the largest {p} and {q} that the piles can pay. Then {k}+{p}+{q} moves are made, "
           "the next one fails, and each pile keeps what it has not paid.")},
      {say("Both totals only grow, so use binary search on {p} and on {q}."), root_warning}};
}

}  // namespace

Derivation derive(const Spec& game) {
  if (game.rules.larger_pays) return larger_pays(game);
  if (const std::optional<Analysis> analysis = analyse(game)) {
    try {
      const Wording words(game, *analysis);
      return {{legend(game), words.amounts(), words.sums(), words.totals(), words.still_to_come(),
               words.conditions(), words.certainties()},
              {words.closed_forms(), words.verdict(), words.answer()},
              words.advice(),
              analysis};
    } catch (const NoFormula&) {
      return without_formulas();  // Factoring a formula may make it outgrow the limits.
    }
  }
  return without_formulas();
}

}  // namespace candy
