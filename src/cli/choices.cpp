#include "cli/choices.hpp"

#include <limits>

#include "batch/source.hpp"
#include "cli/input.hpp"
#include "game/arithmetic.hpp"
#include "game/values.hpp"
#include "show/sentences.hpp"

namespace candy {
namespace {

std::string piped_values() {
  InputFile input("-");
  if (input.is_terminal()) return "";
  Source source([&](std::span<char> buffer) { return input.read(buffer); });
  while (source.fill()) continue;
  return std::string(source.unread());
}

Values chosen_values(const Options& options, const Game& game) {
  if (!options.operands.empty()) return read_values(game, join(options.operands, " "));
  const std::string text = within("stdin", piped_values);
  try {
    return read_values(game, text);
  } catch (const std::invalid_argument& error) {
    const bool several_lines = trim(text).find('\n') != std::string_view::npos;
    refuse(error.what() + std::string(several_lines ? "; for many games, use candy batch" : ""));
  }
}

}  // namespace

Game chosen_game(const Options& options) {
  const Game game = options.rules ? Game::from_rules(*options.rules)
                                  : Game::named(options.game.value_or(published_games()[0].name));
  return options.pay_rest ? game.paying_rest() : game;
}

Play chosen_play(const Options& options, const Game& game) {
  return game.play(chosen_values(options, game));
}

std::optional<Fields> chosen_fields(const Options& options, const Game& game) {
  if (!options.print) return std::nullopt;
  const Words names = split_words(*options.print, ",");
  if (names.empty()) refuse("--print needs a field, such as winner");
  return within("--print", [&] { return parse_fields(game, names); });
}

Limits chosen_limits(const Options& options, const std::function<Limits(const Limits&)>& lowered) {
  Limits limits(chosen_game(options));
  const auto apply_max = [&] { limits.replace(&Input::most, options.most); };
  within("--min", [&] { limits.replace(&Input::least, options.least); });
  within("--max", apply_max);
  limits.check();
  limits = lowered(limits);
  apply_max();
  return limits;
}

Draw chosen_draw(const Options& options, std::size_t unasked_cases) {
  constexpr std::size_t max_seed = std::numeric_limits<std::int64_t>::max();
  return {.cases = chosen_number("--cases", options.cases, 1, max_cases).value_or(unasked_cases),
          .seed = chosen_number("--seed", options.seed, 0, max_seed).value_or(1)};
}

std::optional<std::size_t> chosen_number(std::string_view flag,
                                         const std::optional<std::string>& text, std::size_t least,
                                         std::size_t most) {
  if (!text) return std::nullopt;
  return within(flag, [&] {
    const Integer number = Integer::parse(*text);
    if (number < least || number > most) {
      refuse(quote(*text) + " is not from " + compact(least) + " to " + compact(most));
    }
    return to_size(number);
  });
}

}  // namespace candy
