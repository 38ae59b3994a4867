// What a derivation calls the things that its formulas are about.
#pragma once

#include "derive/conditions.hpp"

namespace candy {

/// What k counts: "round", "move" or the game's own step.
std::string counted_noun(const Spec& game, const Analysis& analysis);

/// "Alice", "the purse" or "P[j]".
std::string pile_name(const Spec& game, const Analysis& analysis, std::size_t pile);

/// "A", or "A again" for a later turn in the same round.
std::string owner_name(const Spec& game, const Analysis& analysis, const Condition& condition);

/// When the larger pile pays, these count the moves that it pays alone, and then each pile's turns.
struct LargerPaysLetters {
  explicit LargerPaysLetters(const Spec& game)
      : k(free_letter(game)), p(free_letter(game, "pncd")), q(free_letter(game, "qefg")) {}

  std::string k, p, q;
};

}  // namespace candy
