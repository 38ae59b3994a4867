// How long a game gets, and how large its numbers.
#pragma once

#include "derive/derivation.hpp"
#include "game/playout.hpp"

namespace candy {

/// How long the game gets and how large its numbers, if this start, which must end, or a
/// corner of the limits shows that to matter.
Strings witnesses(const Playout& play, const Derivation& derivation);

}  // namespace candy
