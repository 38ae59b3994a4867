#include <charconv>

#include "classes/marking.hpp"
#include "classes/programs.hpp"
#include "cli/case_flags.hpp"
#include "cli/commands.hpp"
#include "cli/game_flags.hpp"
#include "cli/output.hpp"
#include "cli/terminal.hpp"
#include "runner/policy.hpp"
#include "text/encoding.hpp"

namespace candy {
namespace {

constexpr std::size_t max_jobs = 128;
constexpr int max_seconds = 3600;
constexpr std::size_t max_megabytes = 1 << 20;

Seconds parse_seconds(std::string_view text) {
  double seconds = 0;
  const char* const end = std::from_chars(text.begin(), text.end(), seconds).ptr;
  if (end == text.end() && seconds > 0 && seconds <= max_seconds) return Seconds(seconds);
  refuse("--time-limit: " + quote(text) + " is not a number of seconds above 0 and up to " +
         grouped(max_seconds));
}

void protect_files(const FlagValue& output, const Paths& files) {
  for (const std::filesystem::path& file : files) protect_input(output, file, "name another file");
}

void write_headings(const Gradebook& gradebook, const std::string& format, Output& output) {
  // Excel reads a file without the mark in the local code page.
  if (format == "csv" && output.is_file()) output.write(byte_order_mark);
  output.write(gradebook.headings());
}

/// Of the one file, or else of the command.
Grade sole_grade(const Marker& marker, const Strings& file, const Strings& command,
                 const std::optional<Root>& root) {
  Progress progress(std::chrono::seconds(0));
  const Write show = [&](std::string_view text) { progress.show(text); };
  if (file.empty()) {
    return {join(command, " "),
            marker.machine.check(command, marker.limits, marker.settings, show)};
  }
  const auto check = [&] { return marker.check(read_program(file[0], root), show); };
  return {file[0], within({printable_path(file[0])}, check)};
}

Exit print_report(const Grade& grade, const Marker& marker, const std::string& format,
                  Output& output) {
  const Spec& game = marker.limits.game;
  const Report& report = grade.report;
  if (format == "csv") {
    const Gradebook gradebook(format, game, {});
    write_headings(gradebook, format, output);
    output.write(gradebook.row(grade));
  } else if (format == "json") {
    output.write(json_object(report_members(report, game)) + '\n');
    if (report.failure && report.failure->ran_out_of_time) remark(unfinished_shrinking);
  } else {
    std::string title = headline(report);
    if (output.width()) title = coloured(title, report.logic == Logic::right);
    output.write(report_text(report, title, game, marker.settings));
  }
  output.finish();
  if (report.verdict == Verdict::not_checked) return Exit::trouble;
  return report.verdict == Verdict::accepted ? Exit::done : Exit::wrong;
}

/// Each row is written at once, so that it survives an interruption.
Exit print_gradebook(const std::vector<Submission>& submissions, Intake& intake,
                     const Marker& marker, const std::string& format, Output& output) {
  const Gradebook gradebook(format, marker.limits.game, expected_grades(submissions, intake));
  write_headings(gradebook, format, output);
  std::map<Verdict, std::size_t> verdicts;
  for (std::size_t count = 0; const Submission& submission : submissions) {
    ++count;
    const std::string name =
        submission.pupil.empty() ? intake.as_shown(submission.path) : submission.pupil;
    const std::string place =
        grouped(count) + " of " + grouped(submissions.size()) + ", " + printable(name) + ": ";
    Progress progress(std::chrono::seconds(0));
    const Write show = [&](std::string_view text) { progress.show(place + std::string(text)); };
    const Grade grade = marker.grade(submission, intake, show);
    output.write(gradebook.row(grade));
    output.flush();
    ++verdicts[grade.report.verdict];
  }
  output.finish();
  intake.tell_of_skipped();
  const std::size_t accepted = verdicts[Verdict::accepted];
  const std::size_t unchecked = verdicts[Verdict::not_checked];
  const std::size_t rejected = submissions.size() - accepted - unchecked;
  remark(grouped(accepted) + " accepted, " + grouped(rejected) + " rejected, " +
         grouped(unchecked) + (unchecked == 1 ? " needs a look" : " need a look"));
  if (unchecked > 0) return Exit::trouble;
  return rejected > 0 ? Exit::wrong : Exit::done;
}

}  // namespace

Exit check_command(CommandLine& line) {
  const Strings& operands = line.operands(
      "PROGRAM",
      "A file in C, C++, Java, Python, JavaScript,\nTypeScript, Go or Rust, or an "
      "executable; several,\na folder or an archive, for a class; or any\ncommand after --");
  const Strings& command = line.after_dashes();
  const GameFlags game_flags{line};
  const CaseFlags cases{line, "How many cases to run (default 500)"};
  const FlagValue& time =
      line.value("--time-limit", "SECONDS",
                 "Time for each run (default 2, or the\ngame's judge's if that is more)");
  const FlagValue& memory =
      line.value("--memory-limit", "MIB", "Memory for each run (default: the judge's,\nor 1024)");
  const FlagValue& jobs = line.value("--jobs", "N", "Runs at once (default: one for each core)");
  const FlagValue& function =
      line.value("--function", "NAME", "Judge the logic through this function");
  const FlagValue& root_folder =
      line.value("--root", "FOLDER",
                 "Where a program may find its helpers\n(default: the named folder, or its own)");
  const bool& per_pupil = line.toggle("--per-pupil", "One row for each pupil in a folder or ZIP");
  const bool& loose = line.toggle("--loose", "Accept right logic in any layout");
  const bool& ignore_case = line.toggle("--ignore-case", "Accept answers in any letter case");
  const bool& unconfined = line.toggle("--unconfined", "Run programs with all of your rights");
  const std::string& format = line.formats({"text", "json", "csv"});
  const FlagValue& path = line.output();
  line.read({"candy check mine.cpp", "candy check mine.py --game leetcode-1103 --max people=50",
             "candy check class.zip --per-pupil --loose --format csv -o marks.csv",
             "candy check --max 1e9 -- ruby mine.rb"});

  if (operands.empty() == command.empty()) {
    refuse("check needs one program: a file, as in candy check mine.cpp, or a command after --");
  }
  const Spec game = game_flags.chosen(path);
  const Limits limits = cases.limits(game);
  JudgeSettings settings = machine_settings(game, !unconfined);
  settings.sampling = cases.sampling(usual_cases);
  if (time) settings.run.time = parse_seconds(*time);
  if (memory) settings.run.megabytes = chosen_number("--memory-limit", memory, 1, max_megabytes);
  settings.jobs =
      chosen_number("--jobs", jobs, 1, max_jobs).value_or(std::min(usable_cores(), max_jobs));
  settings.ignore_case |= ignore_case;
  settings.loose = loose;
  settings.function = function.value_or("");
  settings.names_flags = true;
  settings.game_is_named = game_flags.name || game_flags.rules;
  require_cases(limits, settings.sampling);

  const bool is_one_folder =
      operands.size() == 1 && (is_folder(operands[0]) || is_archive(operands[0]));
  settings.is_in_class = is_one_folder || operands.size() > 1;
  if (per_pupil && !is_one_folder) refuse("--per-pupil needs the class's one folder or archive");
  if (root_folder && per_pupil) {
    refuse("--root does not go with --per-pupil, under which a pupil's own files are the root");
  }
  if (root_folder && !command.empty()) refuse("--root is for source files, and not for a command");
  const std::optional<Root> root = chosen_root(root_folder, operands);
  if (path) {
    protect_files(path, command.empty() ? work_in(operands, per_pupil, *path)
                                        : with_helpers(paths_among(command)));
  }

  Machine machine(!unconfined);
  const Marker marker = {machine, limits, settings};
  if (!settings.is_in_class) {
    Output output(path);
    return print_report(sole_grade(marker, operands, command, root), marker, format, output);
  }
  Intake intake(machine.workshop(), complain);
  const std::vector<Submission> submissions = per_pupil
                                                  ? pupils_submissions(operands[0], path, intake)
                                                  : single_programs(operands, root, intake);
  Output output(path);
  return print_gradebook(submissions, intake, marker, format, output);
}

}  // namespace candy
