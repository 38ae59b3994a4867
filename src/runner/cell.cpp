#include "runner/cell.hpp"

#include "runner/policy.hpp"

namespace candy {

void Cell::allow(const Paths& places, const std::filesystem::path& program) {
  for (const std::filesystem::path& place : places) {
    std::error_code missing;
    const std::filesystem::path real = canonical(place, missing);
    if (!missing && !is_within(program.parent_path(), real)) readable.push_back(real);
  }
}

Launch Cell::launch(const Strings& command, const std::filesystem::path& scratch,
                    Paths writable) const {
  // A leak is no error on any judge, and freed memory that is held back would count as used.
  Strings settings = {"ASAN_OPTIONS=detect_leaks=0:quarantine_size_mb=16"};
  if (!is_confined) {
    const Strings own = Launch::own_environment();
    settings.insert(settings.end(), own.begin(), own.end());
  }
  settings.insert(settings.end(), variables.begin(), variables.end());
  settings.push_back("TMPDIR=" + scratch.string());
  if (!is_confined) {
    return {command, without_repeated_names(settings), scratch, judges_stack_megabytes};
  }

  settings.push_back("HOME=" + scratch.string());
  writable.push_back(scratch);
  writable.emplace_back("/dev/null");
  return {.command = command,
          .environment = without_repeated_names(settings),
          .folder = scratch,
          .stack_megabytes = judges_stack_megabytes,
          .scratch = scratch,
          .confinement = std::make_shared<const Confinement>(Access{readable, writable})};
}

}  // namespace candy
