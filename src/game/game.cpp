// Game and Play: a table entry and its inputs, run through the engine.
#include <algorithm>

#include <candy/game.hpp>

#include "game/limits.hpp"
#include "game/spec.hpp"

namespace candy {

struct detail::Access {
  static Game game(Spec spec) { return Game(std::make_shared<const Spec>(std::move(spec))); }
  static Play play(std::shared_ptr<const Course> course) { return Play(std::move(course)); }
  static const Spec& spec(const Game& game) { return *game.spec_; }
  static const Course& course(const Play& play) { return *play.course_; }
};

const Spec& spec_of(const Game& game) { return detail::Access::spec(game); }
const Course& course_of(const Play& play) { return detail::Access::course(play); }

Due due_on(const Setup& setup, const Integer& move) {
  const bool opening = move <= setup.opening_moves;
  const Round& round = opening ? setup.opening : setup.round;
  const Integer nth = opening ? move : move - setup.opening_moves;
  return {turn_of(round, nth), amount_of(round, nth)};
}

namespace {

void check_inputs(const Game& game, const Values& values) {
  const std::vector<Input>& inputs = spec_of(game).inputs;
  if (values.size() != inputs.size()) {
    refuse("the game takes " + printable(join(game.inputs(), ", ", " and ")) + ", but got " +
           plural(values.size(), "value"));
  }
  for (std::size_t i = 0; i < inputs.size(); ++i) {
    const auto fail = [&](const std::string& cause) {
      refuse(inputs[i].name + ": " + printable(values[i].str()) + cause);
    };
    if (inputs[i].sets_round_length && (values[i] < 1 || values[i] > max_round_moves)) {
      fail(" sets the length of the round, so it must be from 1 to " + grouped(max_round_moves));
    }
    if (values[i] < 0) fail(" is negative, and a pile cannot be");
  }
}

Setup set_up(const Spec& spec, const Values& values) {
  const auto* const rules = std::get_if<Rules>(&spec.start);
  if (rules == nullptr) return std::get<1>(spec.start)(values);
  Piles piles = values;
  piles.resize(rules->names.size());
  return {.names = rules->names, .piles = std::move(piles), .round = rules->round};
}

std::optional<Integer> find_end(const Setup& setup) {
  std::optional<Integer> end =
      setup.opening.empty() ? first_unpaid_move(setup.round, setup.piles)
                            : first_unpaid_move(setup.round, advance(setup.opening, setup.piles,
                                                                     setup.opening_moves));
  const std::optional<Integer> negative = first_negative_move(setup.round);
  if (negative && (!end || *negative <= *end)) {
    refuse("the game reaches a negative amount: on move " +
           printable((setup.opening_moves + *negative).str()) + ", " +
           setup.names[turn_of(setup.round, *negative).mover] + "'s amount is " +
           printable(amount_of(setup.round, *negative).str()));
  }
  if (end) *end += setup.opening_moves;
  return end;
}

}  // namespace

void check_move(const Play& play, const Integer& n, int first) {
  const std::optional<Integer> end = play.failing_move();
  if (n >= first && (!end || n <= *end)) return;
  refuse(
      "there is no move " + printable(n.str()) + ": " +
      (n < first ? "moves count from 1" : "the game ends on move " + printable(end.value().str())));
}

Game Game::named(std::string_view name) {
  const auto distance = [&](const Spec& spec) {
    const std::string_view short_name = std::string_view(spec.name).substr(spec.name.find('-') + 1);
    return std::min(edit_distance(name, spec.name), edit_distance(name, short_name));
  };
  const Spec& nearest = *std::ranges::min_element(published_games(), {}, distance);
  if (distance(nearest) > 0) {
    refuse("no game is named " + quote(name) + "; the nearest is " + nearest.name);
  }
  return detail::Access::game(nearest);
}

Game Game::from_rules(std::string_view rules) { return detail::Access::game(own_rules(rules)); }

Game Game::paying_rest() const {
  Spec spec = *spec_;
  spec.pays_rest = true;
  return detail::Access::game(std::move(spec));
}

std::vector<std::string> Game::inputs() const {
  Words names;
  for (const Input& input : spec_->inputs) names.push_back(input.name);
  return names;
}

bool Game::has_winner() const { return spec_->has_winner; }

void require_winner(const Game& game) {
  const Spec& spec = spec_of(game);
  if (spec.has_winner) return;
  refuse(spec.name.empty() ? "these rules have no winner: that takes exactly two movers"
                           : spec.name + " has no winner: it asks for " + spec.question.words);
}

Play Game::play(std::vector<Integer> inputs) const {
  check_inputs(*this, inputs);
  Setup setup = set_up(*spec_, inputs);
  check_round_size(setup.round.size(), *std::ranges::max_element(inputs));
  std::optional<Integer> end = find_end(setup);
  return detail::Access::play(std::make_shared<const Course>(
      Course{*this, std::move(inputs), std::move(setup), std::move(end)}));
}

std::optional<Integer> Play::failing_move() const { return course_->end; }

std::vector<std::string> Play::pile_names() const { return course_->setup.names; }

std::optional<std::string> Play::loser() const {
  const auto& [game, inputs, setup, end] = *course_;
  if (!end) return std::nullopt;
  return setup.names[turn_of(setup.round, *end - setup.opening_moves).mover];
}

std::optional<std::string> Play::winner() const {
  require_winner(course_->game);
  const std::optional<std::string> lost = loser();
  if (!lost) return std::nullopt;
  const auto mover = [&](const Turn& turn) { return course_->setup.names[turn.mover]; };
  return mover(*std::ranges::find_if(course_->setup.round,
                                     [&](const Turn& turn) { return mover(turn) != lost; }));
}

std::optional<std::string> Play::answer() const {
  if (!course_->end) return std::nullopt;
  return spec_of(course_->game).question.answer(*this);
}

Move Play::move(const Integer& n) const {
  check_move(*this, n, 1);
  const Setup& setup = course_->setup;
  const auto [turn, amount] = due_on(setup, n);
  return {.mover = setup.names[turn.mover],
          .payer = setup.names[turn.payer],
          .receiver = turn.receiver ? std::optional(setup.names[*turn.receiver]) : std::nullopt,
          .amount = amount};
}

std::vector<Integer> Play::piles_after(const Integer& n) const {
  check_move(*this, n, 0);
  const auto& [game, inputs, setup, end] = *course_;
  const Integer paid = n == end ? n - 1 : n;
  const Integer opened = std::min(paid, setup.opening_moves);
  Piles piles = advance(setup.round, advance(setup.opening, setup.piles, opened), paid - opened);
  if (n == end && spec_of(game).pays_rest) {
    const Turn turn = due_on(setup, n).turn;
    if (turn.receiver) piles[*turn.receiver] += piles[turn.payer];
    piles[turn.payer] = 0;
  }
  return piles;
}

}  // namespace candy
