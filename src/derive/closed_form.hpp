// Solving "loss(k) <= start" for the last k that meets it.
#pragma once

#include "derive/accounts.hpp"
#include "derive/notation.hpp"

namespace candy {

/// Whether a sum is provably at least `bound`, within the limits and in any round and place.
bool is_at_least(const Spec& game, const Accounts& accounts, Symbolic sum, int bound);

struct LastRound {
  enum class Kind {
    formula,  ///< There is a closed form.
    always,   ///< It holds in every round, from every start.
    never,    ///< It fails in the first round or never.
    rising,   ///< It grows in every round, so a binary search finds k.
    uneven,   ///< It may rise and fall.
  };

  Kind kind = Kind::uneven;
  std::string formula{};
  std::string proviso{};  ///< What the formula takes for granted, if the limits do not promise it.
  bool is_root = false;   ///< Whether it takes a root or a logarithm.
  Symbolic radicand{};    ///< What stands under its square root.

  /// Whether it has a closed form that takes nothing for granted.
  [[nodiscard]] bool is_plain() const { return kind == Kind::formula && proviso.empty(); }
};

LastRound last_round(const Spec& game, const Accounts& accounts, const Notation& notation,
                     const Symbolic& loss, const Symbolic& start);

}  // namespace candy
