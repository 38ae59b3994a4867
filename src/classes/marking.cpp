#include "classes/marking.hpp"

#include "classes/feedback.hpp"
#include "classes/notebook.hpp"
#include "classes/programs.hpp"
#include "classes/work.hpp"

namespace candy {
namespace {

Report not_checked(const std::string& cause) {
  return {.verdict = Verdict::not_checked, .hint = cause};
}

Report unbuilt(const std::string& gist, std::string_view message) {
  return {
      .verdict = Verdict::compile_error, .hint = gist, .feedback = feedback_on_unbuilt(message)};
}

Report report_on(const Marker& marker, const std::filesystem::path& file,
                 const std::optional<Root>& root, const Write& progress) try {
  return marker.check(read_program(file, root), progress);
} catch (const CompileError& error) {
  return unbuilt(error.gist, error.what());
} catch (const std::invalid_argument& error) {
  return unbuilt(error.what(), error.what());
} catch (const std::runtime_error& error) {
  return not_checked(error.what());  // A missing compiler is not the pupil's fault.
}

bool is_better(const Report& report, const Report& other) {
  const auto rank = [](const Report& of) {
    // One that was not checked may be right, so no rejected draft goes before it. The last case
    // that ran is the one that failed. Among programs that pass equally many, one whose answers
    // could be read is a solution.
    const std::size_t passed = std::max<std::size_t>(of.cases, 1) - 1;
    return std::tuple(of.verdict == Verdict::accepted, of.verdict == Verdict::not_checked,
                      of.logic == Logic::right, passed, of.logic == Logic::wrong);
  };
  return rank(report) > rank(other);
}

/// The best of one or more grades, which says how the others did.
Grade best_of(std::vector<Grade> grades) {
  constexpr std::size_t most_named = 5;
  std::ranges::stable_sort(grades, is_better, &Grade::report);
  Strings others;
  for (const Grade& other : std::span(grades).subspan(1)) {
    if (others.size() == most_named) {
      others.push_back(grouped(grades.size() - 1 - most_named) + " more");
      break;
    }
    const std::string name = std::filesystem::path(other.file).filename();
    others.push_back(printable_path(name) + " (" + verdict_key(other.report.verdict) + ")");
  }
  if (!others.empty()) grades[0].others = "Also handed in: " + join(others, ", ", " and ") + '.';
  return grades[0];
}

Grade pupils_grade(const Marker& marker, const Submission& submission, Intake& intake,
                   const Write& progress) {
  const PupilsWork work(submission, intake);
  intake.note_skipped(work.files());
  std::vector<Grade> grades;
  for (const auto& [path, cause] : work.troubles()) grades.push_back({path, not_checked(cause)});
  for (const PupilsWork::Candidate& program : work.programs()) {
    Report report = report_on(marker, program.file, program.root, progress);
    report.feedback = fit_to_send(report.feedback, program.root);
    grades.push_back({program.original, std::move(report)});
  }
  if (grades.empty()) return {submission.path, not_checked(lack_of_program(work.files()))};
  return best_of(std::move(grades));
}

Grade grade_of(const Marker& marker, const Submission& submission, Intake& intake,
               const Write& progress) {
  const std::filesystem::path& path = submission.path;
  if (!submission.trouble.empty()) return {path, not_checked(submission.trouble)};
  if (submission.pupil.empty()) return {path, report_on(marker, path, submission.root, progress)};
  return pupils_grade(marker, submission, intake, progress);
}

}  // namespace

Report Marker::check(const Solution& solution, const Write& progress) const {
  if (!is_notebook(solution.file)) return machine.check(solution, limits, settings, progress);
  try {
    Report report = machine.check(solution, limits, settings, progress);
    if (!report.failure || report.logic == Logic::right) return report;
    const Trial& trial = report.failure->trial;
    require_no_ipython(trial.run.errors);
    if (!trial.run.succeeded() || report.logic == Logic::unknown) require_all_code(solution.text);
    return report;
  } catch (const CompileError& error) {
    require_no_ipython(error.gist);
    throw;
  }
}

Grade Marker::grade(const Submission& submission, Intake& intake, const Write& progress) const {
  Grade grade = grade_of(*this, submission, intake, progress);
  grade.file = intake.as_shown(grade.file);
  grade.report.hint = intake.as_shown(grade.report.hint);
  grade.pupil = submission.pupil;
  grade.id = submission.id;
  return grade;
}

std::vector<Grade> expected_grades(const std::vector<Submission>& submissions,
                                   const Intake& intake) {
  std::vector<Grade> grades;
  for (const Submission& submission : submissions) {
    grades.push_back({intake.as_shown(submission.path), {}, submission.pupil, submission.id});
    for (const auto& [path, name] : submission.files()) {
      if (holds_code(name) || is_archive(path)) grades.push_back({intake.as_shown(path), {}});
    }
  }
  return grades;
}

}  // namespace candy
