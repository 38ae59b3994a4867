#include "cli/commands.hpp"
#include "cli/game_flags.hpp"
#include "cli/output.hpp"
#include "cli/terminal.hpp"
#include "derive/editorial.hpp"
#include "game/solver.hpp"
#include "show/chart.hpp"

namespace candy {

Exit explain_command(CommandLine& line) {
  const ValueFlags values{line};
  const GameFlags game{line};
  const FlagValue& moves = line.value("--moves", "FROM..TO", "Show this stretch of moves");
  const FlagValue& language =
      line.value("--solution", "LANGUAGE", "Print only a solution, in cpp or python");
  const std::string& format = line.formats({"text", "markdown", "csv", "svg", "json"});
  const FlagValue& path = line.output();
  line.read({"candy explain 2 3", "candy explain --game 441",
             "candy explain --game 441 --solution cpp",
             "candy explain 1e18 1e18 --moves 1e17..1e17+5",
             "candy explain 6 9 --format svg -o chart.svg"});

  if (moves && format == "json") {
    refuse("JSON has no table, so leave out --moves or use --format csv");
  }
  const Spec spec = game.chosen(path);
  if (language) {
    if (moves || !format.empty()) {
      refuse("--solution prints only a program, so leave out --moves and --format");
    }
    if (*language != "cpp" && *language != "python") refuse("--solution takes cpp or python");
    if (!spec.is_published()) {
      refuse("your own game has no solution; only those of `candy games` do");
    }
    return print(solution(spec, *language), path);
  }
  const Playout play = play_out(spec, values.chosen(spec, example_start(spec)));
  std::vector<Stretch> stretches = usual_stretches(play);
  if (moves) stretches = {within({"--moves"}, [&] { return parse_stretch(play, *moves); })};
  Output output(path);
  if (wants_svg(format, path)) {
    output.write(chart_svg(play, {stretches.front().first, stretches.back().last}));
  } else if (format == "json") {
    output.write(json_explanation(play) + '\n');
  } else if (format == "csv") {
    write_csv_table(play, stretches, output.writer());
  } else if (format == "markdown") {
    write_markdown_explanation(play, stretches, output.writer());
  } else {
    write_text_explanation(play, stretches, output.width(), output.writer());
  }
  output.finish();
  if (format == "csv" && stretches.size() > 1) {
    complain("the table has only the first and last moves; --moves 0.. gives them all");
  }
  return Exit::done;
}

}  // namespace candy
