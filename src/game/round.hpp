// The engine: when a repeating round ends, and what the piles are after any move of it.
// docs/method.md derives the formulas.
#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include <candy/integer.hpp>

namespace candy {

using Piles = std::vector<Integer>;

/// One place in a round. Piles, and the movers who own them, are indexes into Piles.
struct Turn {
  std::size_t mover = 0;
  std::size_t payer = 0;
  std::optional<std::size_t> receiver;
  Integer first;   ///< The amount in the first round.
  Integer growth;  ///< How much more it is in each round than in the one before.

  bool operator==(const Turn&) const = default;
};

using Round = std::vector<Turn>;

/// The turn taken on move n >= 1, and its amount.
const Turn& turn_of(const Round& round, const Integer& n);
Integer amount_of(const Round& round, const Integer& n);

/// The first move whose payer holds less than its amount, if there is one.
std::optional<Integer> first_unpaid_move(const Round& round, const Piles& piles);

/// The first move whose amount is negative, if there is one.
std::optional<Integer> first_negative_move(const Round& round);

/// The piles after n >= 0 moves, whether or not they can be paid.
Piles advance(const Round& round, Piles piles, const Integer& n);

}  // namespace candy
