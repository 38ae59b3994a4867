#include "show/samples.hpp"

#include <algorithm>

#include "game/arithmetic.hpp"

namespace candy {

Stretch shown_moves(const Play& play) {
  constexpr int moves_of_an_endless_game = 20;
  return {0, play.failing_move().value_or(moves_of_an_endless_game)};
}

std::vector<Stretch> sample(const Play& play, const Stretch& whole, std::size_t count) {
  const Integer length = whole.last - whole.first;
  const Integer steps = std::min<Integer>(length, count);
  if (steps == 0) return {whole};
  // A round that is a good part of the whole is left to several samples.
  const Integer widest = std::max(length / steps + 1, length / 16);
  const bool single_moves = length <= std::min(count, longest_unsampled);
  const Integer reach =
      single_moves ? 0 : std::min<Integer>(course_of(play).setup.round.size(), widest);
  std::vector<Stretch> samples;
  for (Integer i = 0; i <= steps; i += 1) {
    const Integer first = whole.first + (length - reach) * i / steps;
    samples.push_back({first, first + reach});
  }
  return samples;
}

void make_move(const Play& play, const Integer& n, Piles& piles) {
  const Course& course = course_of(play);
  auto [turn, paid] = due_on(course.setup, n);
  if (n == course.end) paid = spec_of(course.game).pays_rest ? piles[turn.payer] : 0;
  piles[turn.payer] -= paid;
  if (turn.receiver) piles[*turn.receiver] += paid;
}

void Band::include(const Integer& value) {
  least = std::min(least, value);
  most = std::max(most, value);
}

std::vector<Band> bands(const Play& play, const Stretch& stretch) {
  const Course& course = course_of(play);
  const auto due_after = [&](const Integer& n) {
    return due_on(course.setup, n == course.end ? n : n + 1);
  };
  Piles piles = play.piles_after(stretch.first);
  std::vector<Band> result;
  for (const Integer& pile : piles) result.push_back({pile, pile});
  Band due = {due_after(stretch.first).amount, due_after(stretch.first).amount};

  for (Integer n = stretch.first; n < stretch.last; n += 1) {
    make_move(play, n + 1, piles);
    const Turn turn = due_after(n).turn;
    result[turn.payer].include(piles[turn.payer]);
    if (turn.receiver) result[*turn.receiver].include(piles[*turn.receiver]);
    due.include(due_after(n + 1).amount);
  }
  result.push_back(due);
  return result;
}

}  // namespace candy
