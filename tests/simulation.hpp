// Games played one move at a time, in built-in integers. Nothing here comes from the library.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <vector>

namespace simulation {

using Piles = std::vector<std::int64_t>;

inline constexpr int nobody = -1;

struct Move {
  int payer = 0;
  int receiver = nobody;
  std::int64_t amount = 0;
};

enum class End { unpaid, negative_amount, not_yet };

struct History {
  End end = End::not_yet;
  std::vector<Piles> piles;  ///< After 0, 1, 2, ... paid moves.
  std::vector<Move> moves;   ///< The last is the one that ended the game, if any did.
  Piles rest_paid;           ///< Had the last move handed over what was left.
};

/// `next` gives move i, counted from 1, and sees the piles before it.
inline History play(Piles piles, const std::function<Move(std::int64_t, const Piles&)>& next,
                    std::int64_t most_moves = 1'000'000) {
  History history;
  history.piles.push_back(piles);
  for (std::int64_t i = 1; i <= most_moves && history.end == End::not_yet; ++i) {
    Move move = history.moves.emplace_back(next(i, piles));
    if (move.amount < 0) history.end = End::negative_amount;
    if (move.amount > piles[move.payer]) {
      history.end = End::unpaid;
      move.amount = piles[move.payer];
    }
    piles[move.payer] -= move.amount;
    if (move.receiver != nobody) piles[move.receiver] += move.amount;
    if (history.end == End::not_yet) history.piles.push_back(piles);
  }
  history.rest_paid = piles;
  return history;
}

inline History donation(std::int64_t x, std::int64_t y) {
  return play({x, y}, [](std::int64_t i, const Piles& /*piles*/) {
    return i % 2 == 1 ? Move{0, 1, i} : Move{1, 0, i};
  });
}

}  // namespace simulation
