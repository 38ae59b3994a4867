#include "derive/naming.hpp"

#include "text/grammar.hpp"

namespace candy {

std::string counted_noun(const Spec& game, const Analysis& analysis) {
  if (analysis.payment != Analysis::Payment::move) return "round";
  return game.step.empty() ? "move" : game.step;
}

std::string pile_name(const Spec& game, const Analysis& analysis, std::size_t pile) {
  const Rules& rules = game.rules;
  if (rules.is_row(pile)) return rules.names[pile] + '[' + analysis.accounts.place + ']';
  const bool is_player =
      game.step.empty() && std::ranges::count(rules.steps, pile, &Step::mover) > 0;
  return is_player ? rules.names[pile] : with_article(rules.names[pile]);
}

std::string owner_name(const Spec& game, const Analysis& analysis, const Condition& condition) {
  return pile_name(game, analysis, condition.owner) + (condition.is_repeat ? " again" : "");
}

}  // namespace candy
