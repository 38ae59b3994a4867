// What a running program uses, as /proc tells it: time, memory, processes and files.
#pragma once

#include <sys/types.h>

#include <filesystem>
#include <map>

#include "system/run.hpp"

namespace candy {

/// The number of every process on the machine.
std::vector<pid_t> all_processes();

/// Watches the processes of one session, from its making on.
class Usage {
 public:
  explicit Usage(pid_t session) : session_(session) {}

  void measure();

  /// The time that the session would have taken on an idle machine. Its threads run side by side,
  /// so this is the wall time less the longest that one of them waited for a core. But it is never
  /// less than all their work would take on all the cores.
  [[nodiscard]] Seconds time() const;
  [[nodiscard]] Seconds wall_time() const { return Clock::now() - start_; }

  /// Forgets the time so far.
  void restart();

  // As last measured.
  [[nodiscard]] std::size_t processes() const { return processes_.size(); }
  [[nodiscard]] std::size_t threads() const { return threads_; }
  [[nodiscard]] bool holds_more_than(std::size_t megabytes) const;

  /// Whether all its threads sleep now, and it has worked for little of its time.
  [[nodiscard]] bool is_asleep() const;

 private:
  using Clock = std::chrono::steady_clock;

  struct Times {
    std::chrono::nanoseconds running{};
    std::chrono::nanoseconds waiting{};
  };

  struct Thread {
    Times before{};
    Times now{};
  };

  [[nodiscard]] Seconds work() const;

  pid_t session_;
  Clock::time_point start_ = Clock::now();
  std::map<std::string, Thread> seen_;
  Strings processes_;  // Their folders in /proc.
  std::size_t threads_ = 0;
  std::size_t resident_bytes_ = 0;
};

/// Whether a folder holds at least this much, or more than this many entries.
bool is_full(const std::filesystem::path& folder, std::size_t megabytes, std::size_t files);

}  // namespace candy
