#include "system/usage.hpp"

#include <dirent.h>

#include <fstream>
#include <memory>

#include "system/spawn.hpp"

namespace candy {
namespace {

/// The entries of one of /proc's folders that are numbers. This is asked many times a second, and
/// std::filesystem would take several times as long.
Strings numbered_entries(const std::string& folder) {
  Strings names;
  const std::unique_ptr<DIR, int (*)(DIR*)> list(opendir(folder.c_str()), closedir);
  while (const dirent* const entry = list ? readdir(list.get()) : nullptr) {
    if (is_digit(entry->d_name[0])) names.emplace_back(entry->d_name);
  }
  return names;
}

/// The first two numbers in a file, if it is still there.
std::optional<std::array<std::int64_t, 2>> two_numbers_in(const std::string& path) {
  std::array<std::int64_t, 2> numbers{};
  if (std::ifstream(path) >> numbers[0] >> numbers[1]) return numbers;
  return std::nullopt;
}

std::size_t resident_bytes_of(const std::string& process) {
  const auto pages = two_numbers_in(process + "/statm");
  return pages ? static_cast<std::size_t>((*pages)[1] * getpagesize()) : 0;
}

}  // namespace

std::vector<pid_t> all_processes() {
  std::vector<pid_t> ids;
  for (const std::string& name : numbered_entries("/proc")) ids.push_back(std::stoi(name));
  return ids;
}

void Usage::measure() {
  processes_.clear();
  threads_ = 0;
  resident_bytes_ = 0;
  for (const pid_t id : all_processes()) {
    if (getsid(id) != session_) continue;
    const std::string folder = "/proc/" + std::to_string(id);
    processes_.push_back(folder);
    resident_bytes_ += resident_bytes_of(folder);
    const std::string tasks = folder + "/task/";
    for (const std::string& thread : numbered_entries(tasks)) {
      ++threads_;
      if (const auto times = two_numbers_in(tasks + thread + "/schedstat")) {
        seen_[thread].now = {std::chrono::nanoseconds((*times)[0]),
                             std::chrono::nanoseconds((*times)[1])};
      }
    }
  }
}

bool Usage::holds_more_than(std::size_t megabytes) const {
  if (resident_bytes_ <= megabytes << 20) return false;
  // That sum counts a page once for each process that shares it. Their shares take longer to ask.
  std::size_t kilobytes = 0;
  for (const std::string& folder : processes_) {
    std::ifstream file(folder + "/smaps_rollup");
    std::string word;
    while (file >> word && word != "Pss:") continue;
    std::size_t share = 0;
    // One that hides its share, and has not just ended, gets no benefit of the doubt.
    if (!(file >> share) && resident_bytes_of(folder) > 0) return true;
    kilobytes += share;
  }
  return kilobytes > megabytes << 10;
}

bool Usage::is_asleep() const {
  for (const std::string& folder : processes_) {
    const std::string tasks = folder + "/task/";
    for (const std::string& thread : numbered_entries(tasks)) {
      // The state follows the thread's name, which is in brackets and may hold any character.
      std::string status;
      std::getline(std::ifstream(tasks + thread + "/stat"), status);
      if (!status.substr(status.rfind(')') + 1).starts_with(" S")) return false;
    }
  }
  return 2 * work() < time();
}

Seconds Usage::work() const {
  Seconds sum{};
  for (const auto& [id, thread] : seen_) sum += thread.now.running - thread.before.running;
  return sum;
}

Seconds Usage::time() const {
  static const auto cores = static_cast<double>(usable_cores());
  Seconds longest_wait{};
  for (const auto& [id, thread] : seen_) {
    longest_wait = std::max<Seconds>(longest_wait, thread.now.waiting - thread.before.waiting);
  }
  const Seconds wall = wall_time();
  return std::min(wall, std::max(wall - longest_wait, work() / cores));
}

void Usage::restart() {
  start_ = Clock::now();
  for (auto& [id, thread] : seen_) thread.before = thread.now;
}

bool is_full(const std::filesystem::path& folder, std::size_t megabytes, std::size_t files) {
  using std::filesystem::directory_options;
  std::uintmax_t bytes = 0;
  std::size_t entries = 0;
  std::error_code gone;
  for (std::filesystem::recursive_directory_iterator at(
           folder, directory_options::skip_permission_denied, gone);
       at != end(at) && entries <= files; at.increment(gone)) {
    ++entries;
    const std::uintmax_t size = at->is_symlink(gone) ? 0 : at->file_size(gone);
    if (!gone) bytes += size;
  }
  return entries > files || bytes >= megabytes << 20;
}

}  // namespace candy
