// What stands behind a Game and a Play. Every command works from these, never from a game's name.
#pragma once

#include <cstddef>
#include <string>
#include <variant>
#include <vector>

#include <candy/game.hpp>

#include "game/rules.hpp"

namespace candy {

/// One value for each input of a game.
using Values = std::vector<Integer>;

/// The limit of an input for which none is published.
inline constexpr std::int64_t usual_limit = 1'000'000'000'000'000'000;

struct Input {
  std::string name;
  Integer least = 0;  ///< The published limits. They bound test cases, not what can be solved.
  Integer most = usual_limit;
  bool sets_round_length = false;
};

/// A game at its start: `opening` repeats for `opening_moves`, all paid, and then `round` does.
struct Setup {
  Words names;
  Piles piles;
  Round round;
  Round opening{};
  Integer opening_moves{};
};

/// The turn taken on a move, and its amount.
struct Due {
  const Turn& turn;
  Integer amount;
};
Due due_on(const Setup& setup, const Integer& move);

/// A published limit that ties inputs together.
struct Condition {
  std::string words{};
  bool (*holds)(const Values&) = nullptr;
};

struct Unit {
  std::string one = "candy";
  std::string many = "candies";
};

struct Question {
  std::string words;
  std::string (*answer)(const Play&);  ///< Asked only of a game that ends.
};

/// How the problem's judge lays out input and output.
struct JudgeLayout {
  std::size_t most_cases = 0;  ///< If not 0, the input starts with a count of cases.
  bool numbered = false;       ///< Each answer starts with "Case #1: ".
  std::string method{};        ///< If set, a solution may be a class Solution with this method.
};

struct detail::Spec {
  std::string name{};  ///< Empty for a user's own rules.
  std::string title;
  std::string rules;  ///< In words.
  std::vector<Input> inputs;
  Condition condition{};
  std::variant<Rules, Setup (*)(const Values&)> start;  ///< A function if the round varies.
  Unit unit{};
  bool has_winner = false;
  bool pays_rest = false;
  Question question;
  JudgeLayout layout{};
};

struct detail::Course {
  Game game;
  Values inputs;
  Setup setup;
  std::optional<Integer> end;
};

using detail::Course;
using detail::Spec;

const Spec& spec_of(const Game& game);
const Course& course_of(const Play& play);

/// Play's pile_names() and, for a game that ends, its failing_move(), without the copy.
inline const Words& names_in(const Play& play) { return course_of(play).setup.names; }
inline const Integer& end_of(const Play& play) { return course_of(play).end.value(); }

/// The table of published games. The first is the default.
const std::vector<Spec>& published_games();

/// The game of a user's own rules.
Spec own_rules(std::string_view text);

/// Whether the rules are the donation game's, whatever the game and its piles are called.
bool has_donation_rules(const Game& game);

bool asks_for_winner(const Game& game);
void require_winner(const Game& game);

/// Refuses a move that comes before `first` or after the end.
void check_move(const Play& play, const Integer& n, int first);

}  // namespace candy
