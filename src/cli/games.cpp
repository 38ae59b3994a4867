#include <fmt/format.h>

#include "cli/commands.hpp"
#include "cli/output.hpp"
#include "show/sentences.hpp"

namespace candy {

Exit games_command(const Options& options) {
  Words descriptions;
  for (const std::string& name : options.operands) {
    descriptions.push_back(description(Game::named(name)));
  }
  Output output(std::nullopt);
  output.write(join(descriptions, "\n"));
  if (descriptions.empty()) {
    for (const Spec& spec : published_games()) {
      output.write(fmt::format("{:18} {}\n", spec.name, spec.title));
    }
  }
  output.finish();
  return Exit::done;
}

}  // namespace candy
