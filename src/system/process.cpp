#include "system/process.hpp"

#include <poll.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/wait.h>

#include <cerrno>
#include <csignal>
#include <mutex>

namespace candy {
namespace {

constexpr std::size_t kept_error_bytes = 1 << 15;  // At each end.

/// Measuring takes a walk through /proc, and most runs are over before the first.
constexpr std::chrono::milliseconds between_measures{20};

/// Appends some of what is waiting, and says whether there was any.
bool read_into(std::string& text, Descriptor& from) {
  if (from.get() < 0) return false;
  std::array<char, 1 << 16> buffer;
  const ssize_t size = read(from.get(), buffer.data(), buffer.size());
  if (size > 0) text.append(buffer.data(), static_cast<std::size_t>(size));
  if (size == 0) from.reset();
  return size > 0;
}

struct stat status_of(const Descriptor& file) {
  struct stat status {};
  fstat(file.get(), &status);
  return status;
}

std::size_t size_of(const Descriptor& file) {
  return static_cast<std::size_t>(status_of(file).st_size);
}

bool is_over(std::size_t bytes, const RunLimits& limits) {
  return limits.megabytes && bytes > *limits.megabytes << 20;
}

}  // namespace

Process::Process(Workspace& workspace, Launch launch, Kind kind)
    : workspace_(workspace),
      launch_(std::move(launch)),
      input_(memfd_create("input", MFD_CLOEXEC)),
      output_file_(memfd_create("output", MFD_CLOEXEC)) {
  if (input_.get() < 0 || output_file_.get() < 0) {
    throw_system_error("cannot prepare a program's input");
  }
  if (kind == Kind::server) fcntl(control_.emplace().replies.reading.get(), F_SETFL, O_NONBLOCK);
  for (const Pipe* pipe : {&output_, &errors_}) fcntl(pipe->reading.get(), F_SETFL, O_NONBLOCK);
}

void Process::start() {
  const Uninterrupted step;
  id_ = spawn(launch_, {input_.get(), output_.writing.get(), errors_.writing.get(),
                        control_ ? control_->asks.reading.get() : -1,
                        control_ ? control_->replies.writing.get() : -1, output_file_.get()});
  usage_ = Usage(id_);
  workspace_.keeper_->replace(0, id_);
  for (Pipe* pipe : {&output_, &errors_}) pipe->writing.reset();
  exit_alarm_.reset(static_cast<int>(syscall(SYS_pidfd_open, id_, 0)));
}

void Process::offer(std::string_view input) const {
  const bool is_filled = ftruncate(output_file_.get(), 0) == 0 && ftruncate(input_.get(), 0) == 0 &&
                         pwrite(input_.get(), input.data(), input.size(), 0) == std::ssize(input);
  if (!is_filled) throw_system_error("cannot prepare a program's input");
  lseek(input_.get(), 0, SEEK_SET);
  // A read moves the offset or, if the program opens /dev/stdin anew, the time of access.
  const std::array<timespec, 2> never{};
  futimens(input_.get(), never.data());
}

Run Process::run(std::string_view input, const RunLimits& limits) {
  const std::shared_lock running(workspace_.running_);
  offer(input);
  if (!is_running()) {
    start();
    constexpr Seconds time_to_get_ready{20};
    if (control_) wait({.time = time_to_get_ready, .megabytes = limits.megabytes});
  }
  if (control_) {
    usage_.restart();
    if (!is_running() || write(control_->asks.writing.get(), "?", 1) != 1) {
      stop();
      return {.status = 1};
    }
  }
  Run run = wait(limits);
  run.read_input = lseek(input_.get(), 0, SEEK_CUR) > 0 || status_of(input_).st_atime > 0;
  if (const std::size_t size = std::min(size_of(output_file_), limits.output); size > 0) {
    run.output.resize(size);
    if (pread(output_file_.get(), run.output.data(), size, 0) < 0) {
      throw_system_error("cannot read a program's output");
    }
  }
  return run;
}

Run Process::wait(const RunLimits& limits) {
  Run run;
  std::optional<Run::End> passed;
  Seconds next_measure = std::min<Seconds>(between_measures, limits.time);
  for (bool is_done = false; !is_done && !passed;) {
    is_done = listen(run, limits);
    if (const Seconds before = usage_.wall_time(); before >= next_measure) {
      usage_.measure();
      if (!is_done) passed = passed_limit(limits);
      // An unpacker's folder can take long to walk through, and must not keep us walking.
      const Seconds after = usage_.wall_time();
      next_measure = after + std::max<Seconds>(between_measures, after - before);
    }
    if (std::max(run.output.size(), size_of(output_file_)) > limits.output) {
      passed = Run::End::too_much_output;
    }
  }
  run.time = usage_.time();
  if (!passed && has_filled_scratch()) passed = Run::End::too_much_written;
  run.end = passed.value_or(run.end);
  run.was_asleep = run.end == Run::End::out_of_time && usage_.is_asleep();
  const bool serves_on = control_ && !passed && !has_ended(run);
  if (!serves_on && is_over(stop(), limits)) run.end = Run::End::out_of_memory;
  return run;
}

bool Process::listen(Run& run, const RunLimits& limits) {
  std::array<pollfd, 4> watched = {{{output_.reading.get(), POLLIN, 0},
                                    {errors_.reading.get(), POLLIN, 0},
                                    {exit_alarm_.get(), POLLIN, 0},
                                    {control_ ? control_->replies.reading.get() : -1, POLLIN, 0}}};
  poll(watched.data(), watched.size(), exit_alarm_.get() < 0 ? 1 : 10);
  // Asked before reading, so that all that it wrote is in the pipes by now.
  const bool is_done = has_replied(run) || has_ended(run);
  bool has_more = read_into(run.output, output_.reading);
  while (is_done && has_more && run.output.size() <= limits.output) {
    has_more = read_into(run.output, output_.reading);
  }
  read_into(run.errors, errors_.reading);
  // Some programs name an error before its stack frames, and some after them.
  if (run.errors.size() > 2 * kept_error_bytes) {
    run.errors.replace(kept_error_bytes, run.errors.size() - 2 * kept_error_bytes, "\n");
  }
  return is_done;
}

bool Process::has_ended(Run& run) const {
  siginfo_t info{};
  waitid(P_PID, static_cast<id_t>(id_), &info, WEXITED | WNOHANG | WNOWAIT);
  if (info.si_pid == 0) return false;
  run.end = info.si_code == CLD_EXITED ? Run::End::exited : Run::End::signalled;
  run.status = info.si_status;
  const char* const name = run.end == Run::End::signalled ? sigdescr_np(run.status) : nullptr;
  run.signal = name == nullptr ? "" : name;
  return true;
}

bool Process::has_replied(Run& run) const {
  char status = '0';
  if (!control_ || read(control_->replies.reading.get(), &status, 1) != 1) return false;
  run.status = status - '0';
  return true;
}

std::optional<Run::End> Process::passed_limit(const RunLimits& limits) const {
  const bool is_crowded = usage_.processes() > most_processes || usage_.threads() > most_threads;
  if (launch_.confinement && is_crowded) return Run::End::too_many_processes;
  if (has_filled_scratch()) return Run::End::too_much_written;
  if (limits.megabytes && usage_.holds_more_than(*limits.megabytes)) return Run::End::out_of_memory;
  if (usage_.time() > limits.time) return Run::End::out_of_time;
  return std::nullopt;
}

bool Process::has_filled_scratch() const {
  return launch_.confinement && is_full(launch_.scratch, launch_.file_megabytes, launch_.files);
}

std::size_t Process::stop() {
  // The child is reaped last, since until then no other process can get its group's number.
  if (!is_running()) return 0;
  kill(-id_, SIGKILL);
  workspace_.keeper_->replace(id_, 0);
  rusage child{};
  while (wait4(id_, nullptr, 0, &child) < 0 && errno == EINTR) continue;
  // Its orphans come to this process. Once they are gone, nothing writes in its folder.
  while (waitpid(-id_, nullptr, 0) > 0) continue;
  id_ = 0;
  // A spawned child's peak includes this process's, so only a higher one says anything.
  rusage own{};
  getrusage(RUSAGE_SELF, &own);
  return child.ru_maxrss > own.ru_maxrss ? static_cast<std::size_t>(child.ru_maxrss) << 10 : 0;
}

}  // namespace candy
