// The values of a derivation's formulas, for one start.
#pragma once

#include "derive/conditions.hpp"

namespace candy {

/// The inputs' names, and then the letters of k and of j.
Strings formula_names(const Spec& game, const Accounts& accounts);

/// A formula as an expression in those names. Throws NoFormula if it is too long for one.
Expression expression_of(const Spec& game, const Accounts& accounts, const Symbolic& sum);

/// Its value for a start, in round k and at place j. Throws NoFormula if it has none.
Integer value_at(const Expression& formula, const Playout& play, const Integer& k,
                 const Integer& j);

/// The k at which a game ends.
Integer failing_k(const Analysis& analysis, const Playout& play);

}  // namespace candy
