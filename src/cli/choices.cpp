#include "cli/choices.hpp"

#include <filesystem>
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

/// The command that the user may have meant, as the end of an error.
std::string other_command(const Options& options, std::string_view text) {
  std::error_code unreadable;
  if (options.operands.size() == 1 && std::filesystem::is_regular_file(text, unreadable)) {
    return "; for a file, use candy check or candy batch";
  }
  return trim(text).find('\n') != std::string_view::npos ? "; for many games, use candy batch" : "";
}

Values chosen_values(const Options& options, const Game& game) {
  const std::string text =
      options.operands.empty() ? within("stdin", piped_values) : join(options.operands, " ");
  try {
    return read_values(game, text);
  } catch (const std::invalid_argument& error) {
    refuse(error.what() + other_command(options, text));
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

Limits chosen_limits(const Options& options) {
  Limits limits(chosen_game(options));
  within("--min", [&] { limits.replace(&Input::least, options.least); });
  within("--max", [&] { limits.replace(&Input::most, options.most); });
  limits.check();
  return limits;
}

void protect_input(const Options& options, const std::string& path, const std::string& mend) {
  std::error_code missing;
  const std::filesystem::path input = path == "-" ? "/dev/stdin" : path;
  if (options.output && is_regular_file(input, missing) &&
      equivalent(input, *options.output, missing)) {
    refuse("-o would replace " + printable_path(*options.output) + ", which is the input; " + mend);
  }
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
