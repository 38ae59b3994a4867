#include "runner/control.hpp"

#include "runner/built_program.hpp"
#include "runner/failed_run.hpp"

namespace candy {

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
