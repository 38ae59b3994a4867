// A derivation's formulas, with the numbers of one start put into them.
#pragma once

#include "derive/derivation.hpp"

namespace candy {

/// Sentences that lead from the formulas to how this game ends, or to its never ending. There are
/// none for a game without formulas.
Strings worked_start(const Playout& play, const Derivation& derivation);

}  // namespace candy
