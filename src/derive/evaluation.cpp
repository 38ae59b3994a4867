// A formula is read back as a game file's expression, since its atoms may be such expressions.
#include "derive/evaluation.hpp"

#include "catalog/game_keys.hpp"

namespace candy {

Strings formula_names(const Spec& game, const Accounts& accounts) {
  return game.input_names() + Strings{accounts.variable, accounts.place};
}

Expression expression_of(const Spec& game, const Accounts& accounts, const Symbolic& sum) try {
  const Notation code = {accounts.variable, false};
  return read_formula(code.expanded(sum).text, formula_names(game, accounts));
} catch (const Refusal&) {
  throw NoFormula();
}

Integer value_at(const Expression& formula, const Playout& play, const Integer& k,
                 const Integer& j) try {
  Values values = play.inputs;
  values.insert(values.end(), {k, j});
  return evaluate(formula, {values});
} catch (const Refusal&) {
  throw NoFormula();
}

Integer failing_k(const Analysis& analysis, const Playout& play) {
  const Integer& end = play.end.value();
  return analysis.payment == Analysis::Payment::move ? end : (end - 1) / play.round.size() + 1;
}

}  // namespace candy
