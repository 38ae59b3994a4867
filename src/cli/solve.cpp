#include "cli/choices.hpp"
#include "cli/commands.hpp"
#include "cli/output.hpp"
#include "show/json.hpp"
#include "show/sentences.hpp"

namespace candy {

Exit solve_command(const Options& options) {
  const Game game = chosen_game(options);
  const std::optional<Fields> fields = chosen_fields(options, game);
  const Play play = chosen_play(options, game);
  Output output(options.output);
  if (options.format == "json") {
    output.write(json_result(fields.value_or(result_fields(game)), play));
  } else {
    output.write(fields ? join(values_of(*fields, play), " ") : join(outcome(play), "\n"));
  }
  output.write("\n");
  output.finish();
  return Exit::done;
}

}  // namespace candy
