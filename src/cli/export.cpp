#include <map>

#include <fmt/format.h>

#include "cli/choices.hpp"
#include "cli/commands.hpp"
#include "cli/terminal.hpp"
#include "judge/folder.hpp"
#include "judge/worksheet.hpp"
#include "show/contest.hpp"

namespace candy {
namespace {

constexpr std::size_t usual_questions = 10;

/// Returns what it wrote, in words.
std::string export_tests(const Options& options, NewFolder& folder) {
  const Limits limits = chosen_limits(options);
  const Draw draw = chosen_draw(options, usual_cases);
  const std::vector<Case> cases = require_cases(limits, draw);
  const std::size_t digits = std::to_string(cases.size()).size();
  std::map<std::string_view, std::size_t> counts;
  for (const auto& [hazard, values] : cases) {
    const std::string name = fmt::format("test/{}_{:0{}}", hazard, ++counts[hazard], digits);
    const std::vector<Play> run = {limits.game.play(values)};
    folder.add(name + ".in", contest_input(run));
    folder.add(name + ".out", contest_output(run));
  }
  return plural(cases.size(), "test case") +
         (cases.size() < draw.cases ? ", all that were found within the limits," : "");
}

std::string export_worksheet(const Options& options, NewFolder& folder) {
  const Draw draw = chosen_draw(options, usual_questions);
  Limits limits = classroom_limits(chosen_limits(options), draw.cases);
  limits.replace(&Input::most, options.most);  // What the teacher asked for is not lowered.
  const std::vector<Play> games = worksheet_games(limits, draw);
  folder.add("questions.md", questions_page(games));
  folder.add("answers.md", answers_page(games));
  folder.add("marks.csv", marks_sheet(games));
  return "questions.md, answers.md and marks.csv for " + plural(games.size(), "game");
}

}  // namespace

Exit export_command(const Options& options) {
  if (options.operands.size() != 1) refuse("export needs one folder, as in candy export tests");
  NewFolder folder(options.operands[0]);
  const std::string written = options.format == "worksheet" ? export_worksheet(options, folder)
                                                            : export_tests(options, folder);
  folder.keep();
  remark("Wrote " + written + " in " + printable_path(options.operands[0]) + ".");
  return Exit::done;
}

}  // namespace candy
