// A start can show only "at least", so each sentence names the start that shows it, and none says
// that a size is enough.
#include "derive/sizes.hpp"

#include <bit>

#include <fmt/format.h>

#include "cases/condition.hpp"
#include "cases/limits.hpp"
#include "derive/evaluation.hpp"
#include "game/view.hpp"
#include "show/sentences.hpp"

namespace candy {
namespace {

/// The largest of the numbers that it has been shown.
struct Witness {
  Integer value;
  std::string what;
  std::string start;

  void include(const Witness& other) {
    if (other.value > value) *this = other;
  }

  /// A part may be far larger than the whole. A branch of a choice may never be worked out.
  void include(const Expression& part, const Scope& scope, const std::string& from) {
    for (const Expression& operand : part.operands) {
      if (part.kind != Expression::Kind::choice) include(operand, scope, from);
    }
    if (part.is_text()) return;
    succeeds([&] { include({evaluate(part, scope), join(split_words(part.text), " "), from}); });
  }

  /// A long number is cut off, and `cut` then stands before it.
  [[nodiscard]] std::string size(std::string_view cut) const {
    return longer_than(value, 12) ? replaced(brief(value), "~", cut)
                                  : fmt::format("{}", fmt::group_digits(*value.to_int64()));
  }
};

/// The formulas that a search for the end must work out, before they are divided, and at a round's
/// last place. Each one's text is as people write it.
std::vector<Expression> searched_formulas(const Spec& game, const Analysis& analysis) {
  const Accounts& accounts = analysis.accounts;
  const std::optional<std::size_t> places = game.rules.places;
  const Symbolic last_place = places ? Symbolic::atom(game.inputs[*places].name) : 1;
  const Notation notation = {accounts.variable};
  std::vector<Expression> formulas;
  for (const Condition& condition : analysis.conditions) {
    for (const Symbolic& formula : {condition.loss, condition.last.radicand}) {
      try {
        const Symbolic sum = formula.with(accounts.place, last_place);
        Expression numerator = expression_of(game, accounts, sum * sum.denominator);
        numerator.text = accounts.hides_variable ? "the total to be paid"
                                                 : notation.factored(sum * sum.denominator).text;
        formulas.push_back(std::move(numerator));
      } catch (const NoFormula&) {
        continue;  // It would be too long to name.
      }
    }
  }
  return formulas;
}

/// The game from a corner of the limits, or from near it if the corner itself is no case.
std::optional<Playout> game_near(const Limits& limits, Values corner) {
  const auto from_corner = [&] {
    return limits.play(toward_condition(limits.game, limits.inputs, corner, 0));
  };
  if (std::optional<Playout> play = from_corner()) return play;
  std::ranges::replace(corner, 0, 1);  // An amount of 0 often makes a game endless.
  return from_corner();
}

/// In corner number n, an input is at its lower limit if its bit of n is set. There are too many
/// corners to try with many inputs or a long round, and the later inputs then stay at the upper.
std::vector<Playout> corner_games(const Spec& game) {
  constexpr std::size_t most_corners = 256;
  constexpr std::size_t most_moves_laid_out = 20'000;
  const std::optional<std::size_t> places = game.rules.places;
  const Integer round = game.rules.steps.size() * (places ? game.inputs[*places].most : 1);
  const std::size_t affordable =
      to_size(std::clamp<Integer>(Integer(most_moves_laid_out) / round, 1, most_corners));
  const std::size_t varied = std::min(game.inputs.size(), bit_length(affordable) - 1);
  const Limits limits(game);
  std::vector<Playout> games;
  for (std::size_t n = 0; n < std::size_t{1} << varied; ++n) {
    Values corner = limits.corner(&Input::most);
    for (std::size_t i = 0; i < varied; ++i) {
      if ((n >> i) % 2 == 1) corner[i] = game.inputs[i].least;
    }
    if (std::optional<Playout> play = game_near(limits, corner)) games.push_back(std::move(*play));
  }
  return games;
}

/// The longest of some games, and the largest number in them.
class Extremes {
 public:
  Extremes(const Spec& game, const std::optional<Analysis>& analysis)
      : game_(game), analysis_(analysis) {
    if (analysis) formulas_ = searched_formulas(game, *analysis);
  }

  void include(const Playout& play, const std::string& from) {
    const Integer& end = play.end.value();
    const Piles piles = play.piles_after(game_.answer_pays_rest ? end : end - 1);
    const Scope scope = play.last_scope(piles);
    longest.include({end, "", from});
    largest.include({shown_due(play, end), "the amount due", from});
    for (const Formula& start : game_.starts) largest.include(start, scope, from);
    for (const Formula& part : game_.answer) largest.include(part, scope, from);
    for (const Expression& formula : formulas_) {
      try {
        // Any search must try the round that fails.
        const Integer value = value_at(formula, play, failing_k(*analysis_, play), 1);
        largest.include({value, formula.text, from});
      } catch (const NoFormula&) {
        continue;
      }
    }
    if (game_.rules.larger_pays) {
      largest.include(
          {8 * absolute(play.start[0] - play.start[1]) + 1, "the number under the root", from});
    }
  }

  Witness longest;
  Witness largest;

 private:
  const Spec& game_;
  const std::optional<Analysis>& analysis_;
  std::vector<Expression> formulas_;
};

}  // namespace

Strings witnesses(const Playout& play, const Derivation& derivation) {
  const Spec& game = *play.game;
  const std::string own_start = "this start";
  Extremes found(game, derivation.analysis);
  found.include(play, own_start);
  for (const Playout& corner : corner_games(game)) {
    found.include(corner, start_in_words(corner, compact, " and "));
  }
  const Witness& longest = found.longest;
  const Witness& largest = found.largest;
  Strings sentences;
  bool names_a_corner = false;
  if (longest.value > 1000) {
    sentences.push_back(fmt::format("A game can last at least until move {}, as it does from {}.",
                                    longest.size(""), longest.start));
    names_a_corner = longest.start != own_start;
  }
  const std::size_t bits = std::min<std::size_t>(std::bit_floor(bit_length(largest.value)), 128);
  if (bits >= 32) {
    sentences.push_back(
        fmt::format("From {}, {} reaches {}, so {} bits are too few for a signed integer.",
                    largest.start, largest.what, largest.size("about "), bits));
    names_a_corner |= largest.start != own_start;
  }
  if (names_a_corner && game.origin == Origin::rules) {
    sentences.insert(sentences.begin(),
                     "These rules set no limits, so suppose that an input may be up to " +
                         compact(usual_limit) + ", as in many contests.");
  }
  return sentences;
}

}  // namespace candy
