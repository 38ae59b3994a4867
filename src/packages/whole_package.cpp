#include "packages/whole_package.hpp"

#include <fmt/format.h>

#include "classes/programs.hpp"
#include "derive/editorial.hpp"
#include "export/package.hpp"
#include "export/template.hpp"
#include "packages/filing.hpp"
#include "packages/packed_program.hpp"
#include "runner/machine.hpp"

namespace candy {
namespace {

constexpr const char* function_refusal = "this is a function, which a package's judge cannot run";

struct Entrant {
  PackedProgram packed;
  const Toolchain* toolchain = nullptr;
  std::optional<Group> failure{};  ///< The smallest that `check` found.
};

/// The package's time limit is the game's own, even if that is short.
JudgeSettings package_settings(const PackageOrder& order) {
  const Spec& game = order.limits.game;
  JudgeSettings settings = machine_settings(game, order.confined);
  if (game.contest.seconds) settings.run.time = Seconds(*game.contest.seconds);
  settings.jobs = order.jobs;
  return settings;
}

/// "site.js: run_time_error, slowest test 0.05 s". A program that `check` accepts gets the evidence
/// as well, and an accepted one that a slower judge might not accept gets a warning.
std::string filing_remark(const Entrant& entrant, const Filing& filing, Seconds limit) {
  const std::string time = filing.slowest ? fmt::format("{:.2f}", filing.slowest->count())
                                          : fmt::format("over {}", limit.count());
  std::string verdict =
      fmt::format("{}: {}, slowest test {} s", entrant.packed.name, filing.folder, time);
  if (filing.is_accepted() && filing.slowest > limit / 2) {
    return fmt::format(
        "{}. Warning: that is over half the limit of {} s, so a slower judge may reject it.",
        verdict, limit.count());
  }
  if (filing.is_accepted() || entrant.failure) return verdict;
  const std::string error = filing.run.succeeded() ? "" : error_name(filing.run);
  return fmt::format("{}. `candy check` accepts it, but run as on a plain judge it fails {}{}",
                     verdict, filing.test->name, error.empty() ? "." : ": " + error);
}

class Packer {
 public:
  explicit Packer(const PackageOrder& order)
      : order_(order), settings_(package_settings(order)), machine_(order.confined) {}

  Files pack() {
    for (const std::string& path : order_.programs) {
      within({printable_path(path)}, [&] { enter(path); });
    }
    tests_ = package_tests(order_.limits, order_.sampling, failures(), order_.remark);
    files_ = package_files(order_.limits, tests_, settings_.run.time.count());
    for (const auto& [name, entrant] : entrants_) file(entrant);
    if (!is_solved_) file_own_solution();
    if (is_solved_) return files_;
    refuse(std::string("a package needs an accepted program; name one after the folder") +
           (game().contest.function ? ", and not a function, which such a judge cannot run" : ""));
  }

 private:
  [[nodiscard]] const Spec& game() const { return order_.limits.game; }

  void enter(const std::string& path) {
    if (!holds_code(path)) refuse("a package needs a program's source file");
    const Solution program = read_program(path, order_.root);
    if (!outline_of(program.text, program.toolchain->syntax).has_main()) refuse(function_refusal);
    const Report report = machine_.check(program, order_.limits, settings_, order_.progress);
    Entrant entrant = {packed_program(program, helpers_to_copy(program), order_.remark),
                       program.toolchain};
    if (report.failure) entrant.failure = report.failure->trial.cases;
    while (entrants_.contains(entrant.packed.name)) entrant.packed.name.insert(0, "x");
    entrants_.emplace(entrant.packed.name, entrant);
  }

  /// A package is made to be published, so its maker hears of every file that goes in unnamed.
  Paths helpers_to_copy(const Solution& program) {
    const UsedFiles used = machine_.files_used_by(program);
    for (const Paths& barred : {used.outside, used.hidden}) {
      for (const std::filesystem::path& file : barred) order_.remark(barred_helper(program, file));
    }
    Strings names;
    for (const std::filesystem::path& helper : used.helpers) {
      names.push_back(printable_path(way_to_helper(program, helper)));
    }
    if (!names.empty()) {
      order_.remark(printable_path(program.file.native()) + " is copied with " +
                    join(names, ", ", " and ") + '.');
    }
    return used.helpers;
  }

  [[nodiscard]] std::map<std::string, Group> failures() const {
    std::map<std::string, Group> found;
    for (const auto& [name, entrant] : entrants_) {
      if (entrant.failure) found[name] = *entrant.failure;
    }
    return found;
  }

  /// It is the package's copy that runs, away from all else that lay beside the original.
  Filing try_on_tests(const Entrant& entrant) {
    const PackedProgram& packed = entrant.packed;
    order_.progress("filing " + packed.name);
    const ScratchFolder folder(machine_.workspace());
    for (const auto& [file, text] : packed.files) {
      machine_.workspace().write(folder.path() / packed.path_of(file), text);
    }
    const Solution copy = {.file = folder.path() / packed.path_of(packed.main),
                           .text = packed.files.at(packed.main),
                           .toolchain = entrant.toolchain,
                           .root = Root(folder.path(), Root::Kind::pupils)};
    Filing filing = filing_of(*machine_.build_plain(copy, game(), settings_), tests_, settings_);
    const bool ignores_input = filing.run.succeeded() && !filing.run.read_input;
    if (game().contest.function && ignores_input) refuse(function_refusal);
    if (filing.is_accepted() && entrant.failure) {
      refuse("it passes every test of the package, but `candy check` saw it fail");
    }
    return filing;
  }

  void file(const Entrant& entrant) {
    const PackedProgram& packed = entrant.packed;
    const Filing filing = within({packed.name}, [&] { return try_on_tests(entrant); });
    for (const auto& [file, text] : packed.files) {
      files_[fmt::format("submissions/{}/{}", filing.folder, packed.path_of(file))] = text;
    }
    // A judge that stopped at the first fault would find this program in the wrong folder.
    if (filing.has_other_fault_first) {
      files_["data/testdata.yaml"] = filled_template("testdata.yaml", {});
    }
    is_solved_ = is_solved_ || filing.is_accepted();
    order_.remark(filing_remark(entrant, filing, settings_.run.time));
  }

  /// That of a site which asks for a function is no whole program.
  void file_own_solution() {
    const std::string text(solution(game(), "python"));
    if (text.empty() || game().contest.function) return;
    file({{"own-solution.py", {{"", text}}, ""}, &python_toolchain});
  }

  const PackageOrder& order_;
  JudgeSettings settings_;
  Machine machine_;
  std::map<std::string, Entrant> entrants_;
  std::vector<PackageTest> tests_;
  Files files_;
  bool is_solved_ = false;
};

}  // namespace

void check_package_name(const std::string& name) {
  if (name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789") != std::string::npos) {
    refuse("a package's name may hold only a to z and digits, unlike " + quote(name));
  }
}

Files whole_package(const PackageOrder& order) { return Packer(order).pack(); }

}  // namespace candy
