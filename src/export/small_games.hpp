// Finding games that are small enough to work by hand. Teachers hold printouts of what these
// functions chose, so none may ever choose differently, or draw other random numbers.
#pragma once

#include <span>
#include <vector>

#include "cases/cases.hpp"
#include "cases/random.hpp"

namespace candy {

// A game of this many moves is worth working, and fits on a page.
inline constexpr int fewest_moves = 3;
inline constexpr int most_moves = 30;

bool is_worth_working(const Playout& play);

/// A game needs none if it is over at once, has a round of one place, or has one of its inputs for
/// an answer.
bool needs_work(const Playout& play);

/// The most moves that fit on a page or, where even the `shortest` game hardly fits, half as many
/// again as it has.
Integer longest_fair(const Integer& shortest);

/// A pool from which to choose `wanted` games: different ones, drawn evenly from within the limits.
std::vector<Playout> random_games(const Limits& limits, std::size_t wanted, Random& random);

/// `count` games from near the front of the pool, in a mixed order. Each winner (or else each
/// length) comes equally often, as far as the pool allows.
std::vector<Playout> balanced(std::span<const Playout> pool, std::size_t count, Random& random);

/// `limits`, lowered until the longest games take about a page, and if possible with four starts
/// for each of the `games`.
Limits classroom_limits(const Limits& limits, std::size_t games);

/// Small starts that need some work and not too much. Others are added only if those are too few
/// for different sheets of so many `questions`.
std::vector<Playout> fair_games(const Limits& limits, std::size_t questions, Random& random);

}  // namespace candy
