// Telling a program's fault from the machine's, by a trivial right program that is built and run in
// the same way.
#pragma once

#include "runner/workbench.hpp"

namespace candy {

/// Each language's control runs once, and only when it is asked for.
class Controls {
 public:
  explicit Controls(Workshop& workshop) : workshop_(workshop) {}

  /// Throws a std::runtime_error, with the control's own error, if that fails.
  void require_working(const Toolchain& toolchain, const Spec& game, const RunLimits& limits);

 private:
  /// Why it fails, if it does.
  std::optional<std::string> fault_of(const Toolchain& toolchain, const Spec& game,
                                      const RunLimits& limits);

  Workshop& workshop_;
  std::map<const Toolchain*, std::optional<std::string>> faults_;
};

}  // namespace candy
