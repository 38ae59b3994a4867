#include "show/map.hpp"

#include "cli/choices.hpp"
#include "cli/commands.hpp"
#include "cli/output.hpp"

namespace candy {

Exit map_command(const Options& options) {
  const std::size_t most = chosen_number("--max", options.map_size, 1, max_map_start).value_or(20);
  const WinnerMap map = map_winners(chosen_game(options), most);
  Output output(options.output);
  output.write(options.format == "svg" ? map_svg(map) : map_text(map));
  output.finish();
  return Exit::done;
}

}  // namespace candy
