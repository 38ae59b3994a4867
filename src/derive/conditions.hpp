// For how long each payment of a game can be made, as formulas. The words come later.
#pragma once

#include "derive/closed_form.hpp"

namespace candy {

/// A payment can be made for as long as loss <= start, where both are the solver's own numbers.
struct Condition {
  std::size_t owner = 0;   ///< The pile that pays a whole round, or the mover of one turn.
  bool is_repeat = false;  ///< Whether that mover has had an earlier turn in the round.
  Symbolic loss;
  Symbolic start;
  LastRound last;

  [[nodiscard]] bool always_holds() const { return last.kind == LastRound::Kind::always; }
};

struct Analysis {
  /// What one condition is about.
  enum class Payment {
    move,   ///< Move k, since all moves are alike.
    round,  ///< All that one pile pays in round k.
    turn,   ///< One turn of round k, and with `places` that of place j.
  };

  Accounts accounts;
  Payment payment = Payment::move;
  std::vector<Condition> conditions{};
};

inline constexpr std::size_t most_conditions = 8;

/// Nothing, if the game has no formulas that are few and short enough to help anyone.
std::optional<Analysis> analyse(const Spec& game);

/// Whether any move pays into this pile.
bool receives(const Rules& rules, std::size_t pile);

}  // namespace candy
