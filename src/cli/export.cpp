#include "cli/case_flags.hpp"
#include "cli/commands.hpp"
#include "cli/game_flags.hpp"
#include "cli/terminal.hpp"
#include "export/oj_tests.hpp"
#include "export/worksheet.hpp"
#include "packages/whole_package.hpp"
#include "system/new_folder.hpp"
#include "system/spawn.hpp"

namespace candy {

Exit export_command(CommandLine& line) {
  constexpr std::size_t usual_questions = 10;
  constexpr std::size_t usual_package_cases = 22;
  const Strings& operands = line.operands("DIR", "A new or empty folder");
  line.operands("PROGRAM...", "For kattis, programs to put in the package");
  const GameFlags game{line};
  const CaseFlags cases{line, "How many (default 500; worksheet 10; kattis 22)"};
  const FlagValue& root =
      line.value("--root", "FOLDER",
                 "Where the programs may find their helpers\n(default: each one's own folder)");
  const bool& unconfined = line.toggle("--unconfined", "Run programs with all of your rights");
  const std::string& format = line.formats({"oj", "worksheet", "kattis"});
  line.read({"candy export tests --game cf-811a --cases 50",
             "candy export homework --format worksheet --seed 7",
             "candy export tolls --game tolls.toml --format kattis right.cpp wrong.py"});

  if (operands.empty() || (operands.size() > 1 && format != "kattis")) {
    refuse("export needs one folder, as in candy export tests");
  }
  const Strings programs(operands.begin() + 1, operands.end());
  if (root && programs.empty()) {
    refuse("--root is for the programs of a package, and none is named");
  }
  NewFolder folder(operands[0]);
  const Spec spec = game.chosen();
  const Limits limits = cases.limits(spec);
  Files files;
  std::string written;
  if (format == "kattis") {
    check_package_name(folder.name);
    Progress progress(std::chrono::seconds(0));
    files = whole_package({.limits = limits,
                           .sampling = cases.sampling(usual_package_cases),
                           .programs = programs,
                           .root = chosen_root(root, programs),
                           .confined = !unconfined,
                           .jobs = usable_cores(),
                           .progress = [&](std::string_view text) { progress.show(text); },
                           .remark = remark});
    written = "a problem package";
  } else if (format == "worksheet") {
    const Sampling sampling = cases.sampling(usual_questions);
    files = worksheet_files(limits, cases.most, sampling, remark);
    written = "questions.md, answers.md and marks.csv for " + plural(sampling.cases, "game");
  } else {
    OjTests tests = oj_tests(limits, cases.sampling(usual_cases));
    files = std::move(tests.files);
    written = tests.summary;
  }
  for (const auto& [path, text] : files) folder.add(path, text);
  folder.keep();
  remark("Wrote " + written + " in " + printable_path(operands[0]) + ".");
  return Exit::done;
}

}  // namespace candy
