#include "runner/machine.hpp"

#include <mutex>

#include "diagnose/check.hpp"
#include "runner/built_program.hpp"
#include "runner/policy.hpp"
#include "system/process.hpp"
#include "system/threads.hpp"

namespace candy {
namespace {

using Builder = std::function<std::unique_ptr<Program>(const Entry&)>;

class ThreadedHost : public Host {
 public:
  ThreadedHost(Builder builder, const Write& progress)
      : builder_(std::move(builder)), progress_(progress) {}

  std::unique_ptr<Program> build(const Entry& entry) override {
    Host::show_progress("building");
    return builder_(entry);
  }

  Seconds now() override { return std::chrono::steady_clock::now().time_since_epoch(); }

  void show_progress(std::string_view text, std::size_t /*done*/, std::size_t /*all*/) override {
    const std::scoped_lock lock(progress_mutex_);
    progress_(text);
  }

  void for_each(std::size_t count, std::size_t at_once,
                const std::function<bool(std::size_t)>& step) override {
    for_each_in_threads(count, at_once, step);
  }

 private:
  Builder builder_;
  const Write& progress_;
  std::mutex progress_mutex_;
};

/// HackerRank's programs write their answer to the file that this variable names.
Cell with_output_path(Cell cell) {
  cell.variables.push_back("OUTPUT_PATH=" + std::string(output_file));
  return cell;
}

/// A command may be in any language, and may read what it names and the current folder.
Cell cell_for(const Strings& command, Cell cell) {
  if (!cell.is_confined) return cell;
  for (const Toolchain* const toolchain : toolchains) {
    append(cell.readable, places_of(*toolchain));
    cell.variables = cell.variables + chosen_variables(toolchain->variables);
  }
  if (const auto program = find_program(command[0])) {
    append(cell.readable, installation_of(*program));
  }
  append(cell.readable, named_by(command + Strings{"."}));
  return cell;
}

/// Whether a run may have failed for want of a file.
bool misses_a_file(const Run& run, const Toolchain& toolchain) {
  const Language& language = language_for(toolchain.syntax);
  return language.shows(run.errors, Symptom::missing_library) ||
         language.shows(run.errors, Symptom::denial);
}

}  // namespace

JudgeSettings machine_settings(const Spec& game, bool confined) {
  JudgeSettings settings = usual_settings(game);
  settings.confined = confined;
  if (confined && !settings.run.megabytes) settings.run.megabytes = usual_megabytes;
  return settings;
}

Report Machine::check(const Strings& command, const Limits& limits, const JudgeSettings& settings,
                      const Write& progress) {
  const Cell cell = with_output_path(cell_for(command, workshop_.cell));
  ThreadedHost host([&](const Entry&) { return built_program(workspace(), {command}, cell); },
                    progress);
  return check_solution(limits, settings, {}, host);
}

Report Machine::check(const Solution& solution, const Limits& limits, const JudgeSettings& settings,
                      const Write& progress) {
  if (solution.toolchain == nullptr) {
    // With a folder in front, its name is not looked up in PATH.
    return check(Strings{"." / solution.file}, limits, settings, progress);
  }
  const UsedFiles used = files_used_by(solution);
  const auto require_none = [&](const Paths& barred) {
    if (barred.empty() || !workshop_.cell.is_confined) return;
    throw std::runtime_error(barred_helper(solution, barred[0]));
  };
  require_none(used.hidden);
  // A file outside may only share its name with a module, so it counts only once it is missed.
  try {
    Report report = check_source(solution, used.helpers, limits, settings, progress);
    if (!report.failure) return report;
    const Run& run = report.failure->trial.run;
    if (misses_a_file(run, *solution.toolchain)) require_none(used.outside);
    if (!run.succeeded() && !run.read_input) {
      controls_.require_working(*solution.toolchain, limits.game, settings.run);
    }
    return report;
  } catch (const CompileError&) {
    require_none(used.outside);
    controls_.require_working(*solution.toolchain, limits.game, settings.run);
    throw;
  }
}

Report Machine::check_source(const Solution& solution, const Paths& helpers, const Limits& limits,
                             const JudgeSettings& settings, const Write& progress) {
  const auto bench = std::make_shared<Workbench>(workshop_, solution, helpers);
  const Outline& outline = bench->source().outline;
  const auto check_with = [&](Commands (*how)(const Build&)) {
    const Builder builder = [&](const Entry& entry) {
      const auto [commands, cell] = bench->build(how, entry, limits.game, settings.run);
      return built_program(workspace(), commands, with_output_path(cell), bench);
    };
    ThreadedHost host(builder, progress);
    return check_solution(limits, settings, outline, host);
  };
  Report report = check_with(solution.toolchain->build);
  const OlderVersion* const older = solution.toolchain->older;
  if (older == nullptr || !report.failure) return report;
  if (older->is_shown_by(report.failure->trial.run.errors)) return check_with(older->build);
  if (!older->is_suggested_by(outline)) return report;
  try {
    const Report second_chance = check_with(older->build);
    return second_chance.failure ? report : second_chance;
  } catch (const std::exception&) {
    return report;  // This machine lacks that version, or the source does not compile in it.
  }
}

std::unique_ptr<Program> Machine::build_plain(const Solution& solution, const Spec& game,
                                              const JudgeSettings& settings) {
  const auto bench =
      std::make_shared<Workbench>(workshop_, solution, files_used_by(solution).helpers);
  const Entry plain = {.variant = Entry::Variant::plain};
  const auto [commands, cell] = bench->build(solution.toolchain->build, plain, game, settings.run);
  return built_program(workspace(), commands, cell, bench);
}

}  // namespace candy
