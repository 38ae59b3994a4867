// The published games, one entry each. docs/contributing.md shows how to add one.
#include <set>

#include "game/arithmetic.hpp"
#include "game/spec.hpp"
#include "game/values.hpp"

namespace candy {
namespace {

// What the problems ask for.

std::string winning_mover(const Play& play) { return play.winner().value(); }
std::string losing_mover(const Play& play) { return play.loser().value(); }
std::string alice_wins(const Play& play) {
  return winning_mover(play) == "Alice" ? "true" : "false";
}
std::string failing_move(const Play& play) { return end_of(play).str(); }
std::string completed(const Play& play) { return (end_of(play) - 1).str(); }
std::string left_over(const Play& play) { return spaced(play.piles_after(end_of(play) - 1)); }
std::string dealt(const Play& play) {
  const Piles piles = play.piles_after(end_of(play));
  return spaced(std::span(piles).subspan(1));
}
std::string completed_and_left(const Play& play) { return completed(play) + " " + left_over(play); }
std::string failing_and_left(const Play& play) {
  return failing_move(play) + " " + left_over(play);
}

// Games whose round depends on their inputs.

Turn drops(std::size_t pile, Integer first, Integer growth) {
  return {pile, pile, std::nullopt, std::move(first), std::move(growth)};
}

Setup deal_round_a_row(const Values& inputs) {
  const std::size_t people = to_size(inputs[1]);
  Setup setup{.names = {"bag"}, .piles = Piles(people + 1), .round = {}};
  setup.piles[0] = inputs[0];
  for (std::size_t person = 1; person <= people; ++person) {
    setup.names.push_back('P' + std::to_string(person));
    setup.round.push_back(
        {.mover = person, .payer = 0, .receiver = person, .first = person, .growth = people});
  }
  return setup;
}

Setup count_up_and_restart(const Values& inputs) {
  Setup setup{.names = {"Presenter"}, .piles = {inputs[1]}, .round = {}};
  for (Integer amount = 1; amount <= inputs[0]; amount += 1) {
    setup.round.push_back(drops(0, amount, 0));
  }
  return setup;
}

Setup paint_rings(const Values& inputs) {
  return {.names = {"Maria"}, .piles = {inputs[1]}, .round = {drops(0, 2 * inputs[0] + 1, 4)}};
}

// The larger pile pays alone for as long as the gap covers the amount. From then on each payment
// puts the other pile ahead, so the two alternate.
Setup larger_pays(Words names, const Piles& piles) {
  const auto larger = [](const Piles& pair) -> std::size_t { return pair[0] >= pair[1] ? 0 : 1; };
  const Integer gap = piles[larger(piles)] - piles[1 - larger(piles)];
  const Integer alone = first_unpaid_move({drops(0, 1, 1)}, {gap}).value() - 1;
  Round opening = {drops(larger(piles), 1, 1)};
  const std::size_t next = larger(advance(opening, piles, alone));
  return {.names = std::move(names),
          .piles = piles,
          .round = {drops(next, alone + 1, 2), drops(1 - next, alone + 2, 2)},
          .opening = std::move(opening),
          .opening_moves = alone};
}

Setup serve_pancakes(const Values& inputs) { return larger_pays({"left", "right"}, inputs); }
Setup leak_memory(const Values& inputs) { return larger_pays({"stick1", "stick2"}, inputs); }

}  // namespace

const std::vector<Spec>& published_games() {
  constexpr int billion = 1'000'000'000;
  constexpr int int_max = 2'147'483'647;
  static const std::vector<Spec> games = {
      {
          .name = "donation",
          .title = "The donation game",
          .rules = "A holds X candies and B holds Y. On move i the mover gives i candies to the "
                   "other. A starts, and whoever cannot pay loses.",
          .inputs = {{"X"}, {"Y"}},
          .start = parse_rules("A gives i to B, B gives i to A"),
          .has_winner = true,
          .question = {"the winner", winning_mover},
      },
      {
          .name = "cf-811a",
          .title = "Codeforces 811A, Vladik and Courtesy",
          .rules = "Vladik holds a candies and Valera holds b. On move i the mover parts with i "
                   "candies, which nobody can spend again. Vladik starts, and whoever cannot pay "
                   "loses.",
          .inputs = {{"a", 1, billion}, {"b", 1, billion}},
          .start = parse_rules("Vladik drops i, Valera drops i"),
          .has_winner = true,
          .question = {"the loser", losing_mover},
      },
      {
          .name = "codechef-candy123",
          .title = "CodeChef CANDY123, Bear and Candies 123",
          .rules = "Limak holds A candies and Bob holds B. On move i the mover eats i of their "
                   "own. Limak starts, and whoever cannot do so loses.",
          .inputs = {{"A", 1, 1000}, {"B", 1, 1000}},
          .start = parse_rules("Limak drops i, Bob drops i"),
          .has_winner = true,
          .question = {"the winner", winning_mover},
          .layout = {.most_cases = 1000},
      },
      {
          .name = "leetcode-3360",
          .title = "LeetCode 3360, Stone Removal Game",
          .rules = "A heap holds n stones. Alice and Bob in turn take 10, 9, 8 and so on from it. "
                   "Alice starts, and whoever cannot do so loses.",
          .inputs = {{"n", 1, 50}},
          .start = parse_rules("Alice takes 11-i from heap, Bob takes 11-i from heap"),
          .unit = {"stone", "stones"},
          .has_winner = true,
          .question = {"true if Alice wins, else false", alice_wins},
          .layout = {.method = "canAliceWin"},
      },
      {
          .name = "leetcode-441",
          .title = "LeetCode 441, Arranging Coins",
          .rules = "A purse holds n coins. Move i takes i of them for the next row of a "
                   "staircase, until a row cannot be filled.",
          .inputs = {{"n", 1, int_max}},
          .start = parse_rules("staircase takes i from purse"),
          .unit = {"coin", "coins"},
          .question = {"the number of moves completed", completed},
          .layout = {.method = "arrangeCoins"},
      },
      {
          .name = "leetcode-1103",
          .title = "LeetCode 1103, Distribute Candies to People",
          .rules = "A bag of candies goes round and round a row of people. On move i the next "
                   "person takes i, and the last move takes what is left.",
          .inputs = {{"candies", 1, billion}, {"people", 1, 1000, /*sets_round_length=*/true}},
          .start = deal_round_a_row,
          .pays_rest = true,
          .question = {"what each person holds", dealt},
          .layout = {.method = "distributeCandies"},
      },
      {
          .name = "cf-1786a1",
          .title = "Codeforces 1786A1, Non-alternating Deck",
          .rules = "A deck holds n cards. Move i deals i of them to Alice, Bob, Bob, Alice and so "
                   "on round, and the last move deals what is left.",
          .inputs = {{"n", 1, 1'000'000}},
          .start = parse_rules("Alice takes i from deck, Bob takes i from deck, "
                               "Bob takes i from deck, Alice takes i from deck"),
          .unit = {"card", "cards"},
          .pays_rest = true,
          .question = {"what Alice and Bob hold", dealt},
          .layout = {.most_cases = 200},
      },
      {
          .name = "cf-92a",
          .title = "Codeforces 92A, Chips",
          .rules = "A presenter holds m chips and hands out 1, 2 and so on up to n, then again "
                   "from 1, until too few are left.",
          .inputs = {{"n", 1, 50, /*sets_round_length=*/true}, {"m", 1, 10'000}},
          .start = count_up_and_restart,
          .unit = {"chip", "chips"},
          .question = {"what is left", left_over},
      },
      {
          .name = "codejam-bullseye",
          .title = "Code Jam 2013 round 1A, Bullseye",
          .rules = "Maria has t millilitres of paint. Her first ring uses 2r+1, and each ring "
                   "uses 4 more than the one before, until she cannot paint a whole ring.",
          .inputs = {{"r", 1, usual_limit}, {"t", 1, 2 * usual_limit}},
          .condition = {"t >= 2r+1", [](const Values& v) { return v[1] >= 2 * v[0] + 1; }},
          .start = paint_rings,
          .unit = {"millilitre", "millilitres"},
          .question = {"the number of moves completed", completed},
          .layout = {.most_cases = 6000, .numbered = true},
      },
      {
          .name = "codejam-pancakes",
          .title = "Code Jam 2020 round 2, Incremental House of Pancakes",
          .rules = "Two stacks hold L and R pancakes. Move i serves i from the larger stack, the "
                   "left on a tie, until that stack has too few.",
          .inputs = {{"L", 1, usual_limit}, {"R", 1, usual_limit}},
          .start = serve_pancakes,
          .unit = {"pancake", "pancakes"},
          .question = {"the number of moves completed, then both piles", completed_and_left},
          .layout = {.most_cases = 1000, .numbered = true},
      },
      {
          .name = "leetcode-1860",
          .title = "LeetCode 1860, Incremental Memory Leak",
          .rules = "Two sticks have memory1 and memory2 bits free. Move i uses i bits of the one "
                   "with more, the first on a tie, until that one has too few.",
          .inputs = {{"memory1", 0, int_max}, {"memory2", 0, int_max}},
          .start = leak_memory,
          .unit = {"bit", "bits"},
          .question = {"the move that fails, then both piles", failing_and_left},
          .layout = {.method = "memLeak"},
      },
  };
  return games;
}

Spec own_rules(std::string_view text) {
  Rules rules = parse_rules(text);
  std::vector<Input> inputs;
  for (std::size_t pile = 0; pile < rules.payers; ++pile) inputs.push_back({rules.names[pile]});
  std::set<std::size_t> movers;
  for (const Turn& turn : rules.round) movers.insert(turn.mover);
  const bool has_winner = movers.size() == 2;
  const std::string round = join(split_words(text), " ");
  return {
      .title = round,
      .rules = "This round repeats: " + round +
               ". Here i is the move's number and r is the round's, both counted from 1. "
               "A pile without a given start is empty. Whoever cannot make a move loses.",
      .inputs = std::move(inputs),
      .start = std::move(rules),
      .has_winner = has_winner,
      .question = has_winner ? Question{"the winner", winning_mover}
                             : Question{"the move that fails", failing_move},
  };
}

bool asks_for_winner(const Game& game) { return spec_of(game).question.answer == winning_mover; }

bool has_donation_rules(const Game& game) {
  const auto* const rules = std::get_if<Rules>(&spec_of(game).start);
  return rules != nullptr && rules->round == std::get<Rules>(published_games()[0].start).round;
}

}  // namespace candy
