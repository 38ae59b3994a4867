#include "system/spawn.hpp"

#include <sched.h>
#include <sys/resource.h>
#include <sys/wait.h>

#include <cerrno>
#include <cstdlib>
#include <fstream>
#include <map>
#include <sstream>

#include "system/launcher.hpp"
#include "text/quoting.hpp"

namespace candy {
namespace {

std::vector<char*> c_strings(const Strings& words) {
  std::vector<char*> pointers;
  for (const std::string& word : words) pointers.push_back(const_cast<char*>(word.c_str()));
  pointers.push_back(nullptr);
  return pointers;
}

/// All that the child needs is made beforehand. It borrows this process's memory until it runs its
/// program, and so may make only system calls.
struct Child {
  const Launch& launch;
  Streams streams;
  std::string file = find_program(launch.command[0]).value_or("");
  std::vector<char*> arguments = c_strings(launch.command);
  std::vector<char*> environment = c_strings(launch.environment);
  std::optional<Confinement::Entrance> entrance =
      launch.confinement ? std::optional(launch.confinement->entrance()) : std::nullopt;
  volatile int error = 0;

  [[noreturn]] void become_program() {
    setsid();
    set_limits();
    const bool is_ready = (launch.folder.empty() || chdir(launch.folder.c_str()) == 0) &&
                          (!entrance || entrance->enter()) && take_streams();
    if (is_ready) execve(file.c_str(), arguments.data(), environment.data());
    error = errno;
    _exit(127);
  }

  void set_limits() const {
    const rlimit none{};
    setrlimit(RLIMIT_CORE, &none);
    if (launch.stack_megabytes) {
      rlimit stack{};
      getrlimit(RLIMIT_STACK, &stack);
      stack.rlim_cur = std::min<rlim_t>(*launch.stack_megabytes << 20, stack.rlim_max);
      setrlimit(RLIMIT_STACK, &stack);
    }
    const rlimit file_size = {launch.file_megabytes << 20, launch.file_megabytes << 20};
    if (entrance) setrlimit(RLIMIT_FSIZE, &file_size);
  }

  bool take_streams() {
    // A stream may stand where another belongs, so all first move out of the way.
    constexpr int count = std::tuple_size_v<Streams>;
    for (int& stream : streams) stream = fcntl(stream, F_DUPFD_CLOEXEC, count);
    for (int target = 0; const int stream : streams) {
      close(target);
      if (stream >= 0 && dup2(stream, target) < 0) return false;
      ++target;
    }
    // What the user's shell has left open would be a way round the confinement.
    if (entrance) closefrom(count);
    return true;
  }
};

[[gnu::noinline]] pid_t start_child(Child& child) {
  // posix_spawn has no place to confine the child, and fork would copy the page tables for each
  // run.
  const pid_t id = vfork();             // NOLINT(clang-analyzer-security.insecureAPI.vfork)
  if (id == 0) child.become_program();  // NOLINT(clang-analyzer-unix.Vfork)
  if (id < 0) child.error = errno;
  return id;
}

pid_t start_confined(Child& child) {
  thread_local Launcher launcher;
  pid_t id = -1;
  launcher.run([&] { id = start_child(child); });
  return id;
}

[[noreturn]] void fail_to_start(const std::string& name, const std::string& file, int error) {
  std::string first_line;
  if (error == ENOENT) std::getline(std::ifstream(file), first_line);
  const bool is_crlf = first_line.starts_with("#!") && first_line.ends_with('\r');
  throw std::runtime_error("cannot start " + printable_path(name) + ": " +
                           (is_crlf ? "its #! line ends in CRLF; save it with LF line endings"
                                    : std::generic_category().message(error)));
}

}  // namespace

Strings Launch::own_environment() {
  Strings settings;
  for (char** next = environ; *next != nullptr; ++next) settings.emplace_back(*next);
  return settings;
}

std::string variable(std::string_view name) {
  const char* const value = std::getenv(std::string(name).c_str());
  return value == nullptr ? "" : value;
}

std::string name_of_setting(const std::string& setting) {
  return setting.substr(0, setting.find('='));
}

Strings without_repeated_names(const Strings& settings) {
  std::map<std::string, std::string> by_name;
  for (const std::string& setting : settings) by_name[name_of_setting(setting)] = setting;
  Strings kept;
  for (const auto& [name, setting] : by_name) kept.push_back(setting);
  return kept;
}

Paths folders_in(std::string_view list) {
  Paths folders;
  std::istringstream parts{std::string(list)};
  for (std::string part; std::getline(parts, part, ':');) {
    if (part.starts_with('/')) folders.emplace_back(part);
  }
  return folders;
}

std::optional<std::filesystem::path> find_program(const std::string& name) {
  std::error_code missing;
  if (contains(name, '/')) return std::filesystem::absolute(name, missing);
  const std::string path = variable("PATH");
  for (const std::filesystem::path& folder : folders_in(path.empty() ? "/usr/bin:/bin" : path)) {
    const std::filesystem::path file = folder / name;
    if (is_regular_file(file, missing) && access(file.c_str(), X_OK) == 0) return file;
  }
  return std::nullopt;
}

pid_t spawn(const Launch& launch, Streams streams) {
  Child child = {launch, streams};
  const pid_t id = launch.confinement ? start_confined(child) : start_child(child);
  if (child.error == 0) return id;
  if (id > 0) waitpid(id, nullptr, 0);
  fail_to_start(launch.command[0], child.file, child.error);
}

std::size_t usable_cores() {
  cpu_set_t cores;
  if (sched_getaffinity(0, sizeof cores, &cores) != 0) return 1;
  return static_cast<std::size_t>(CPU_COUNT(&cores));
}

}  // namespace candy
