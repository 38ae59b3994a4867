#include <unistd.h>

#include "cli/commands.hpp"
#include "cli/game_flags.hpp"
#include "cli/output.hpp"
#include "derive/editorial.hpp"
#include "game/solver.hpp"
#include "show/json.hpp"
#include "show/sentences.hpp"

namespace candy {
namespace {

constexpr std::string_view short_help =
    R"(A holds X candies and B holds Y. On move i the mover gives i candies to the
other. A starts, and whoever cannot pay loses. Who wins?

Usage: candy X Y

  $ candy 2 3
  B wins: on move 5, A must give 5 candies but has 4.

`candy explain 2 3` shows why, and `candy --help` shows the rest.
)";

}  // namespace

Exit solve_command(CommandLine& line) {
  const ValueFlags values{line};
  const GameFlags game{line};
  const PrintFlag printed{line};
  const std::string& format = line.formats({"text", "json"});
  const FlagValue& output = line.output();
  line.read({"candy 2 3", "candy X = 2, Y = 3 --json", "candy 2^64 2^64-1 --print winner,move",
             "candy 7 6 --game cf-811a", R"(candy 7 6 --rules "A drops i, B drops i")"});

  if (values.words.empty() && !game.name && !game.rules && isatty(STDIN_FILENO) != 0) {
    return print(short_help);
  }
  const Spec spec = game.chosen(output);
  const std::optional<Fields> fields = printed.chosen(spec);
  const Playout play = play_out(spec, values.chosen(spec));
  if (format == "json") {
    return print(json_result(fields.value_or(result_fields(spec)), play) + '\n', output);
  }
  if (!fields) return print(join(told_outcome(play, exact), "\n") + '\n', output);
  Strings parts;
  for (const Field& field : *fields) parts.push_back(play.text_of(field));
  return print(join(parts, " ") + '\n', output);
}

}  // namespace candy
