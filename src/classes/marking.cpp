#include "classes/marking.hpp"

#include "classes/notebook.hpp"
#include "classes/programs.hpp"
#include "system/files.hpp"
#include "system/workspace.hpp"

namespace candy {
namespace {

Report not_checked(const std::string& cause) {
  return {.verdict = Verdict::not_checked, .hint = cause};
}

/// A program to check: where it lies, what the gradebook calls it, and its root.
struct Candidate {
  std::filesystem::path file;
  std::string name;
  std::optional<Root> root;
};

Report report_on_candidate(const Marker& marker, const Candidate& program,
                           const Write& progress) try {
  return marker.check(read_program(program.file, program.root), progress);
} catch (const CompileError& error) {
  return {.verdict = Verdict::compile_error, .hint = error.gist};
} catch (const std::invalid_argument& error) {
  return {.verdict = Verdict::compile_error, .hint = error.what()};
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

/// Copies a pupil's loose files into a folder, away from the classmates' and under the pupil's own
/// names. Returns the programs among the copies, and adds a grade for each source that it could not
/// copy.
std::vector<Candidate> gather(const std::vector<Upload>& uploads,
                              const std::filesystem::path& folder, std::vector<Grade>& grades) {
  std::map<std::filesystem::path, std::string> originals;
  Paths copies;
  for (const auto& [path, name] : uploads) {
    const bool is_taken = originals.contains(folder / name);
    const std::filesystem::path copy = folder / (is_taken ? path.filename().string() : name);
    std::error_code error;
    if (copy_file(path, copy, error)) {
      originals[copy] = path;
      copies.push_back(copy);
    } else if (holds_code(name)) {
      grades.push_back({path, not_checked("It cannot be read: " + error.message() + '.')});
    }
  }
  std::vector<Candidate> programs;
  const Root root(folder, Root::Kind::pupils);
  for (const std::filesystem::path& copy : programs_among(copies, folder, root)) {
    programs.push_back({copy, originals[copy], root});
  }
  return programs;
}

Grade pupils_grade(const Marker& marker, const Submission& submission, const Write& progress) {
  std::vector<Grade> grades;
  const ScratchFolder scratch(marker.machine.workspace());
  std::vector<Candidate> programs = gather(submission.loose_files, scratch.path(), grades);
  for (const auto& [folder, listing] : submission.folders) {
    const Root root(folder, Root::Kind::pupils);
    for (const std::filesystem::path& file : programs_among(listing.files, folder, root)) {
      programs.push_back({file, file, root});
    }
    for (const auto& [path, cause] : listing.unreadable) {
      grades.push_back({path, not_checked(cause)});
    }
  }
  for (const Candidate& program : programs) {
    grades.push_back({program.name, report_on_candidate(marker, program, progress)});
  }
  if (grades.empty()) return {submission.path, not_checked(lack_of_program(submission.files()))};
  return best_of(std::move(grades));
}

}  // namespace

Report Marker::check(const Solution& solution, const Write& progress) const {
  if (!is_notebook(solution.file)) return machine.check(solution, limits, settings, progress);
  try {
    const Report report = machine.check(solution, limits, settings, progress);
    return naming_cells(report, solution.text);
  } catch (const CompileError& error) {
    throw naming_cells(error, solution.text);
  }
}

Grade Marker::grade(const Submission& submission, const Write& progress) const {
  const std::filesystem::path& path = submission.path;
  if (!submission.trouble.empty()) return {path, not_checked(submission.trouble)};
  if (submission.pupil.empty())
    return {path, report_on_candidate(*this, {path, path, submission.root}, progress)};
  Grade grade = pupils_grade(*this, submission, progress);
  grade.pupil = submission.pupil;
  grade.id = submission.id;
  return grade;
}

std::vector<Grade> expected_grades(const std::vector<Submission>& submissions) {
  std::vector<Grade> grades;
  for (const Submission& submission : submissions) {
    grades.push_back({submission.path, {}, submission.pupil, submission.id});
    for (const auto& [path, name] : submission.files()) {
      if (holds_code(name)) grades.push_back({path, {}});
    }
  }
  return grades;
}

}  // namespace candy
