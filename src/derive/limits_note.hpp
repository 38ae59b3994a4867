// Whether an explanation's start is one that its text was written for.
#pragma once

#include "game/playout.hpp"

namespace candy {

/// One sentence on the first limit that the start breaks and the text assumes, or nothing. A
/// written editorial assumes all of them, and a derivation only the lower ones.
std::string limits_note(const Playout& play);

}  // namespace candy
