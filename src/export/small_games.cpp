#include "export/small_games.hpp"

#include <algorithm>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <utility>

#include "cases/condition.hpp"

namespace candy {
namespace {

// A span is how far each input may be above its least. The search widens it step by step.
constexpr int first_span = 10;
constexpr int widest_usual_span = 10'000;
constexpr int usual_more_places = 4;

/// With so many starts, even sheets of one question differ in the largest class.
constexpr std::size_t enough_starts = 200;

/// Games of hardly any different lengths have hardly any different answers.
constexpr std::size_t enough_lengths = 4;

/// The lowest part of the limits. An input that sets the round's length has a span of its own.
Limits lowest_part(const Limits& limits, int span, int more_places) {
  Limits small = limits.spanning(span);
  for (Input& input : small.inputs) {
    if (input.sets_round_length) input.most = std::min(input.most, input.least + more_places);
  }
  return small;
}

/// What `balanced` balances.
std::string kind_of_game(const Playout& play) {
  if (play.game->answer_holds({Expression::Kind::choice})) return play.answer();
  return play.game->has_winner ? play.winner() : play.end.value().str();
}

/// The search meets too many games to keep them whole.
struct Effort {
  Integer moves;
  bool is_needed = false;
};
using Efforts = std::map<Values, Effort>;

Efforts efforts_within(const Limits& limits, Random& random) {
  Efforts efforts;
  for (const Playout& play : random_games(limits, enough_starts / 4, random)) {
    efforts[play.inputs] = {play.end.value(), needs_work(play)};
  }
  return efforts;
}

/// Those that need work, and not too much.
Efforts fair_among(Efforts efforts) {
  std::erase_if(efforts, [](const auto& start) { return !start.second.is_needed; });
  if (efforts.empty()) return efforts;
  Integer shortest = efforts.begin()->second.moves;
  for (const auto& [start, effort] : efforts) shortest = std::min(shortest, effort.moves);
  const Integer longest = longest_fair(shortest);
  std::erase_if(efforts, [&](const auto& start) { return start.second.moves > longest; });
  return efforts;
}

/// The mean number of moves, in hundredths.
Integer mean_length(const Efforts& efforts) {
  Integer moves;
  for (const auto& [start, effort] : efforts) moves += effort.moves;
  return 100 * moves / efforts.size();
}

std::size_t count_lengths(const Efforts& efforts) {
  std::set<Integer> lengths;
  for (const auto& [start, effort] : efforts) lengths.insert(effort.moves);
  return lengths.size();
}

/// Whether to try the starts of a wider `span`, when there are enough already.
bool is_worth_widening(const Efforts& chosen, int span) {
  constexpr int usual_moves = 10;
  if (count_lengths(chosen) < enough_lengths) return true;
  return span < widest_usual_span && mean_length(chosen) < 100 * usual_moves;
}

/// Larger numbers must earn their place, with lengths that were lacking or games a tenth longer.
bool earns_its_place(const Efforts& wider, const Efforts& chosen) {
  if (wider.size() < enough_starts) return false;
  const std::size_t lengths = count_lengths(chosen);
  if (lengths < enough_lengths && count_lengths(wider) > lengths) return true;
  return 10 * mean_length(wider) >= 11 * mean_length(chosen);
}

struct Widening {
  int span = 0;
  Limits limits;
};

/// Ever wider parts of the limits. Only a game that is short of starts gets to the last of them,
/// whose steps are longer and whose rounds have more places.
std::vector<Widening> widenings(const Limits& limits) {
  constexpr int widest_span = 500'000'000;
  std::vector<Widening> all;
  for (int span = first_span; span < widest_span;) {
    const bool is_usual = span < widest_usual_span;
    Limits part = lowest_part(limits, span, is_usual ? usual_more_places : most_moves);
    if (all.empty() || part.corner(&Input::most) != all.back().limits.corner(&Input::most)) {
      all.push_back({span, std::move(part)});
    }
    span = is_usual ? span + span / 2 : 4 * span;
  }
  return all;
}

/// Adds starts that were `met` until there are `wanted`: the smallest that fit on a page, and then
/// the shortest.
void top_up(Efforts& chosen, const Efforts& met, std::size_t wanted) {
  if (chosen.size() >= wanted) return;
  std::map<Integer, Group> by_length;
  for (const auto& [start, effort] : met) {
    by_length[std::max<Integer>(effort.moves, most_moves)].push_back(start);
  }
  for (auto& [length, starts] : by_length) {
    std::ranges::sort(starts, smaller);
    for (const Values& start : starts) {
      chosen.emplace(start, met.at(start));
      if (chosen.size() == wanted) return;
    }
  }
}

}  // namespace

bool is_worth_working(const Playout& play) {
  return play.end.value() >= fewest_moves && play.end.value() <= most_moves;
}

bool needs_work(const Playout& play) {
  const std::string answer = play.answer();
  for (std::size_t i = 0; i < play.inputs.size(); ++i) {
    const Integer& value = play.inputs[i];
    if (value.str() == answer) return false;
    if (value == 1 && play.game->inputs[i].sets_round_length) return false;
  }
  return play.end.value() >= fewest_moves;
}

Integer longest_fair(const Integer& shortest) {
  return std::max<Integer>(most_moves, shortest + shortest / 2);
}

std::vector<Playout> random_games(const Limits& limits, std::size_t wanted, Random& random) {
  std::set<Values> seen;
  std::vector<Playout> games;
  const auto draw = [&](bool seeks_condition) {
    for (std::size_t i = 0; i < 1000 + 20 * wanted && games.size() < 1000 + wanted * 3 / 2; ++i) {
      Values values;
      for (const Input& input : limits.inputs) {
        values.push_back(random.between(input.least, input.most));
      }
      if (seeks_condition) values = toward_condition(limits.game, limits.inputs, values, i);
      if (!seen.insert(values).second) continue;
      if (std::optional<Playout> play = limits.play(values)) games.push_back(std::move(*play));
    }
  };
  draw(false);
  if (games.size() < 4 * wanted && !limits.game.condition.empty()) draw(true);
  return games;
}

// The first game of every kind is taken, then the second of every kind, and so on.
std::vector<Playout> balanced(std::span<const Playout> pool, std::size_t count, Random& random) {
  std::map<std::string, std::size_t> seen;
  std::multimap<std::size_t, const Playout*> by_rank;
  for (const Playout& play : pool) {
    std::size_t& rank = seen[kind_of_game(play)];
    by_rank.emplace(rank, &play);
    ++rank;
  }
  std::vector<Playout> games;
  for (auto next = by_rank.begin(); games.size() < count; ++next) games.push_back(*next->second);
  random.shuffle(games);
  return games;
}

Limits classroom_limits(const Limits& limits, std::size_t games) {
  constexpr int enough_moves = 14;
  Limits small = limits;
  for (int span = first_span; span < widest_usual_span; span += span / 2) {
    small.inputs = lowest_part(limits, span, usual_more_places).inputs;
    Integer starts = 1;
    for (const Input& input : small.inputs) starts *= input.most - input.least + 1;
    if (starts < 4 * games) continue;
    // A few hundred games show as well as all of them whether these limits are wide enough.
    const std::size_t tried = std::min<std::size_t>(games, 250);
    Random random(0);
    const std::vector<Playout> found = random_games(small, tried, random);
    const auto long_enough = [](const Playout& play) { return play.end.value() >= enough_moves; };
    if (found.size() >= 4 * tried && std::ranges::any_of(found, long_enough)) break;
  }
  return small;
}

std::vector<Playout> fair_games(const Limits& limits, std::size_t questions, Random& random) {
  const std::vector<Widening> parts = widenings(limits);
  auto next = parts.begin();
  Efforts met;
  Efforts chosen;
  for (; next != parts.end() && chosen.size() < enough_starts; ++next) {
    met.merge(efforts_within(next->limits, random));
    chosen = fair_among(met);
  }

  for (; next != parts.end() && is_worth_widening(chosen, next->span); ++next) {
    Efforts wider = fair_among(efforts_within(next->limits, random));
    if (earns_its_place(wider, chosen)) {
      chosen = std::move(wider);
    } else if (count_lengths(chosen) >= enough_lengths) {
      break;
    }
  }

  // So many starts make 30 different sheets, with no start on more than half of them.
  constexpr std::size_t usual_class = 30;
  const std::size_t fewest = std::max(2 * questions, usual_class / questions);
  top_up(chosen, met, chosen.empty() ? enough_starts : fewest);

  std::vector<Playout> games;
  for (const auto& [start, effort] : chosen) games.push_back(solve(limits.game, start));
  return games;
}

}  // namespace candy
