#include "runner/failed_run.hpp"

#include "diagnose/report.hpp"

namespace candy {

std::string cause_of_failure(const Run& run) {
  if (run.end == Run::End::out_of_time) return "it takes longer than the time limit";
  if (run.end == Run::End::out_of_memory) return "it needs more than the memory limit";
  if (std::string name = error_name(run); !name.empty()) return name;
  // Java tells on standard output why it cannot start.
  const Strings lines = printable_lines(trim(run.errors + run.output), 200);
  if (!lines.empty()) return lines[0];
  return "it prints nothing, and its exit code is " + std::to_string(run.status);
}

}  // namespace candy
