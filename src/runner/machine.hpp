// Judging solutions on this machine, with processes, threads and the real clock.
#pragma once

#include "diagnose/report.hpp"
#include "runner/control.hpp"
#include "runner/helpers.hpp"
#include "runner/workbench.hpp"

namespace candy {

/// The usual settings for a game, and for confined runs a limit on memory if it has none.
JudgeSettings machine_settings(const Spec& game, bool confined);

/// There is one at a time. Its checks refuse a source that does not compile. Any other trouble,
/// such as a broken compiler or a helper that is barred, is a std::runtime_error.
class Machine {
 public:
  explicit Machine(bool confined) : workshop_(confined) {}

  Report check(const Solution& solution, const Limits& limits, const JudgeSettings& settings,
               const Write& progress);
  Report check(const Strings& command, const Limits& limits, const JudgeSettings& settings,
               const Write& progress);

  /// A whole source, as a judge that makes no allowance for any site builds and runs it.
  std::unique_ptr<Program> build_plain(const Solution& solution, const Spec& game,
                                       const JudgeSettings& settings);

  UsedFiles files_used_by(const Solution& solution) { return finder_.files_used_by(solution); }
  Workshop& workshop() { return workshop_; }
  Workspace& workspace() { return workshop_.workspace; }

 private:
  Report check_source(const Solution& solution, const Paths& helpers, const Limits& limits,
                      const JudgeSettings& settings, const Write& progress);

  Workshop workshop_;
  Controls controls_{workshop_};
  HelperFinder finder_;
};

}  // namespace candy
