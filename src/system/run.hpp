// One run of a program, and its limits, as plain data. The page uses these too.
#pragma once

#include <chrono>
#include <optional>

#include "text/words.hpp"

namespace candy {

using Seconds = std::chrono::duration<double>;

struct RunLimits {
  Seconds time{2};
  std::size_t output = std::size_t{8} << 20;
  std::optional<std::size_t> megabytes{};  ///< Of resident memory.
};

// A confined run has these limits too.
inline constexpr std::size_t most_file_megabytes = 64;
inline constexpr std::size_t most_files = 4096;
inline constexpr std::size_t most_processes = 128;
inline constexpr std::size_t most_threads = 2048;

struct Run {
  enum class End {
    exited,
    signalled,
    out_of_time,
    out_of_memory,
    too_much_output,
    too_much_written,
    too_many_processes
  };

  End end = End::exited;
  int status = 0;           ///< The exit code, or the signal.
  std::string signal{};     ///< The signal in words.
  std::string output{};     ///< As far as it got. It is the output file, if that was written.
  std::string errors{};     ///< Standard error. A long one may lack its middle.
  Strings files{};          ///< What it left in its scratch folder.
  bool read_input = true;   ///< Whether it touched its standard input at all.
  bool was_asleep = false;  ///< Whether it ran out of time by waiting, and not by working.
  Seconds time{};           ///< Without the time in which it waited for a core.

  [[nodiscard]] bool succeeded() const { return end == End::exited && status == 0; }
};

}  // namespace candy
