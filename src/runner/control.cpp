#include "runner/control.hpp"

#include "diagnose/report.hpp"
#include "runner/built_program.hpp"

namespace candy {
namespace {

std::string cause_of_failure(const Run& run) {
  if (run.end == Run::End::out_of_time) return "it takes longer than the time limit";
  if (run.end == Run::End::out_of_memory) return "it needs more than the memory limit";
  if (std::string name = error_name(run); !name.empty()) return name;
  // Java tells on standard output why it cannot start.
  const Strings lines = printable_lines(trim(run.errors + run.output), 200);
  if (!lines.empty()) return lines[0];
  return "it prints nothing, and its exit code is " + std::to_string(run.status);
}

}  // namespace

void Controls::require_working(const Toolchain& toolchain, const Spec& game,
                               const RunLimits& limits) {
  if (!faults_.contains(&toolchain)) faults_[&toolchain] = fault_of(toolchain, game, limits);
  if (const std::optional<std::string>& fault = faults_[&toolchain]) {
    throw std::runtime_error("on this machine even a trivial " +
                             split_words(toolchain.extensions)[0] + " program fails: " + *fault);
  }
}

std::optional<std::string> Controls::fault_of(const Toolchain& toolchain, const Spec& game,
                                              const RunLimits& limits) try {
  const ScratchFolder folder(workshop_.workspace);
  const Solution control = {folder.path() / ("control" + split_words(toolchain.extensions)[0]),
                            std::string(toolchain.control), &toolchain};
  workshop_.workspace.write(control.file, control.text);
  const auto bench = std::make_shared<Workbench>(workshop_, control, Paths{});
  const auto [commands, cell] = bench->build(toolchain.build, {}, game, limits);
  const Run run = built_program(workshop_.workspace, commands, cell, bench)->run("", limits);
  if (run.succeeded() && trim(run.output) == "ready") return std::nullopt;
  return cause_of_failure(run);
} catch (const CompileError& error) {
  return error.gist;
} catch (const std::runtime_error& error) {
  return error.what();
}

}  // namespace candy
