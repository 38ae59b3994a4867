#include "derive/worked_start.hpp"

#include <fmt/format.h>

#include "derive/evaluation.hpp"
#include "derive/limits_note.hpp"
#include "derive/naming.hpp"
#include "show/sentences.hpp"

namespace candy {
namespace {

/// Longer arithmetic would not be followed, so only its result is shown.
constexpr std::size_t longest_arithmetic = 40;

/// "6*(6+1)/2 = 21".
std::string with_result(const std::string& arithmetic, const Integer& result) {
  const std::string number = shortened(result);
  const bool is_shown = arithmetic != number && arithmetic.size() <= longest_arithmetic;
  return is_shown ? arithmetic + " = " + number : number;
}

class WorkedStart {
 public:
  WorkedStart(const Playout& play, const Analysis& analysis)
      : play_(play), game_(*play.game), analysis_(analysis), accounts_(analysis.accounts) {
    if (play.end) j_ = (*play.end - 1) % play.round.size() / game_.rules.steps.size() + 1;
  }

  [[nodiscard]] Strings to_the_end() const {
    const Integer last = failing_k(analysis_, play_);
    const Condition& failing = failing_condition();
    const bool by_place = analysis_.payment == Analysis::Payment::turn && game_.rules.places;
    const std::string place = ", at the place that fails, " + accounts_.place + " = " + j_.str();
    Strings sentences = {lead() + (by_place ? place : "") + '.', closed_form(failing, last - 1)};
    for (const Condition& condition : analysis_.conditions) {
      if (condition.always_holds() && &condition != &failing) continue;
      const std::string before = last > 1 ? trial(condition, last - 1) + ", and " : "";
      const std::string who =
          analysis_.conditions.size() > 1 ? "For " + owner(condition) + ", " : "Then ";
      sentences.push_back(who + before + trial(condition, last) + '.');
    }
    sentences.push_back(fmt::format(
        "So the game ends {} {} {}{}.", analysis_.payment == Analysis::Payment::move ? "at" : "in",
        counted_noun(game_, analysis_), shortened(last), result(last - 1)));
    return sentences;
  }

  [[nodiscard]] Strings without_end() const {
    Strings tests;
    for (const Condition& condition : analysis_.conditions) {
      if (condition.always_holds()) continue;
      const Notation numbers = with_inputs();
      tests.push_back(
          fmt::format("{} {} {}", numbers.factored(left(condition)).text,
                      game_.view.has_goal() ? "<" : "<=", shortened(value(right(condition), 1))));
    }
    if (tests.empty()) return {"So the game never ends."};
    return {lead() + '.', fmt::format("Then {} in every {}, so the game never ends.",
                                      join(tests, ", ", " and "), counted_noun(game_, analysis_))};
  }

 private:
  [[nodiscard]] std::string lead() const {
    return "Put in " + start_in_words(play_, shortened, " and ");
  }

  [[nodiscard]] std::string owner(const Condition& condition) const {
    return owner_name(game_, analysis_, condition);
  }

  [[nodiscard]] const Condition& failing_condition() const {
    const std::vector<Condition>& all = analysis_.conditions;
    const Integer& end = play_.end.value();
    if (analysis_.payment != Analysis::Payment::round) return all[to_size((end - 1) % all.size())];
    return *std::ranges::find(all, play_.turn(end).payer, &Condition::owner);
  }

  /// The two sides of a condition, as people see them.
  [[nodiscard]] Symbolic left(const Condition& condition) const {
    return condition.loss + Integer(game_.view.refund);
  }
  [[nodiscard]] Symbolic right(const Condition& condition) const {
    return condition.start + Integer(game_.view.has_goal() ? 1 : game_.view.refund);
  }

  [[nodiscard]] Integer value(const Symbolic& sum, const Integer& k) const {
    return value_at(expression_of(game_, accounts_, sum), play_, k, j_);
  }

  [[nodiscard]] Notation with_inputs() const {
    Notation notation = {accounts_.variable, false};
    for (std::size_t i = 0; i < game_.inputs.size(); ++i) {
      notation.numerals[game_.inputs[i].name] = shortened(play_.inputs[i]);
    }
    return notation;
  }

  /// It writes numbers for k and for every atom of `sum`.
  [[nodiscard]] Notation with_numbers(const Symbolic& sum, const Integer& k) const {
    Notation notation = {accounts_.variable, false, {{accounts_.variable, shortened(k)}}};
    for (const auto& [monomial, multiple] : sum.terms) {
      for (const auto& [atom, exponent] : monomial.atoms) {
        const Integer number = value(Symbolic::atom(atom), k);
        notation.numerals[atom.text] =
            number < 0 ? '(' + shortened(number) + ')' : shortened(number);
      }
    }
    return notation;
  }

  /// "k = 6 gives 6*(6+1)/2 = 21 <= 25".
  [[nodiscard]] std::string trial(const Condition& condition, const Integer& k) const {
    const Symbolic sum = left(condition);
    const Integer total = value(sum, k);
    const Integer room = value(right(condition), k);
    const char* const short_of_goal = total < room ? "<" : ">=";
    const char* const within_pile = total <= room ? "<=" : ">";
    return fmt::format("{} = {} gives {} {} {}", accounts_.variable, shortened(k),
                       with_result(with_numbers(sum, k).factored(sum).text, total),
                       game_.view.has_goal() ? short_of_goal : within_pile, shortened(room));
  }

  /// That of the condition which fails is `last`, if nothing that it takes for granted is in doubt.
  [[nodiscard]] std::string closed_form(const Condition& failing, const Integer& last) const {
    if (!failing.last.is_plain() || !limits_note(play_).empty()) return "";
    const Notation numbers = with_numbers(failing.loss - failing.start, 1);
    const LastRound form = last_round(game_, accounts_, numbers, failing.loss, failing.start);
    return fmt::format("The formula for the last {}{} gives {}.", accounts_.variable,
                       analysis_.conditions.size() > 1 ? " of " + owner(failing) : "",
                       with_result(form.formula, last));
  }

  /// What follows from k moves having been paid.
  [[nodiscard]] std::string result(const Integer& k) const {
    if (const std::optional<Symbolic>& answer = accounts_.answer) {
      return ", and the answer is " +
             with_result(with_numbers(*answer, k).expanded(*answer).text, value(*answer, k));
    }
    return game_.has_winner ? ", and " + play_.loser() + " loses" : "";
  }

  const Playout& play_;
  const Spec& game_;
  const Analysis& analysis_;
  const Accounts& accounts_;
  Integer j_ = 1;  // The place that fails.
};

Strings worked_larger_pays(const Playout& play) {
  const Spec& game = *play.game;
  const Integer gap = absolute(play.start[0] - play.start[1]);
  const Integer alone = (square_root(8 * gap + 1) - 1) / 2;
  const Integer made = play.end.value() - 1;
  const Integer in_turns = made - alone;
  const Strings counts = {shortened(alone), shortened(in_turns - in_turns / 2),
                          shortened(in_turns / 2)};
  const LargerPaysLetters letters(game);
  return {
      fmt::format("Here the piles differ by {}, so {} = {}. They can then pay {} = {} and {} = "
                  "{}, so the number of moves made is {}.",
                  shortened(gap), letters.k, counts[0], letters.p, counts[1], letters.q, counts[2],
                  with_result(join(counts, "+"), made))};
}

}  // namespace

Strings worked_start(const Playout& play, const Derivation& derivation) try {
  if (play.game->rules.larger_pays) return worked_larger_pays(play);
  if (!derivation.analysis) return {};
  const WorkedStart worked(play, *derivation.analysis);
  return play.end ? worked.to_the_end() : worked.without_end();
} catch (const NoFormula&) {
  return {};
}

}  // namespace candy
