#include "cli/choices.hpp"
#include "cli/commands.hpp"
#include "cli/output.hpp"
#include "cli/terminal.hpp"
#include "show/chart.hpp"
#include "show/explanation.hpp"
#include "show/table.hpp"

namespace candy {

Exit explain_command(const Options& options) {
  const Play play = chosen_play(options, chosen_game(options));
  std::vector<Stretch> stretches = usual_stretches(play);
  if (options.moves) {
    stretches = {within("--moves", [&] { return parse_stretch(play, options.moves.value()); })};
  }
  Output output(options.output);
  if (options.format == "svg") {
    output.write(chart_svg(play, {stretches.front().first, stretches.back().last}));
  } else if (options.format == "csv") {
    write_csv_table(play, stretches, output.writer());
  } else if (options.format == "markdown") {
    write_markdown_explanation(play, stretches, output.writer());
  } else {
    write_text_explanation(play, stretches, output.width(), output.writer());
  }
  output.finish();
  if (options.format == "csv" && stretches.size() > 1) {
    complain("the table has only the first and last moves; --moves 0.. gives them all");
  }
  return Exit::done;
}

}  // namespace candy
