#include "system/confinement.hpp"

#include <linux/capability.h>
#include <linux/landlock.h>
#include <linux/seccomp.h>
#include <sys/prctl.h>
#include <sys/stat.h>
#include <sys/syscall.h>

#include <algorithm>
#include <cerrno>
#include <map>
#include <mutex>

namespace candy {
namespace {

// Debian 12's header stops at Landlock's second version, so the later names stand here.
constexpr std::uint64_t right_to_move = 1 << 13;      // Since version 2.
constexpr std::uint64_t right_to_truncate = 1 << 14;  // Since version 3.
constexpr std::uint64_t scope_of_signals = 1 << 1;
constexpr int version_with_scopes = 6;

struct Ruleset {
  std::uint64_t file_rights;
  std::uint64_t network_rights;  // The filter of system calls denies all sockets.
  std::uint64_t scopes;
};

constexpr std::uint64_t rights_to_read =
    LANDLOCK_ACCESS_FS_EXECUTE | LANDLOCK_ACCESS_FS_READ_FILE | LANDLOCK_ACCESS_FS_READ_DIR;
constexpr std::uint64_t rights_of_a_file = LANDLOCK_ACCESS_FS_EXECUTE |
                                           LANDLOCK_ACCESS_FS_READ_FILE |
                                           LANDLOCK_ACCESS_FS_WRITE_FILE | right_to_truncate;

std::uint64_t all_rights(int version) {
  constexpr std::uint64_t first_rights = right_to_move - 1;
  return first_rights | (version >= 2 ? right_to_move : 0) | (version >= 3 ? right_to_truncate : 0);
}

/// Root keeps only the right to pass by the modes of what Landlock lets it read, since a toolchain
/// or a program may lie in another user's home. Docker grants only the wider right that covers
/// writing too, and Landlock bounds that just the same.
bool drop_capabilities() {
  __user_cap_header_struct header = {_LINUX_CAPABILITY_VERSION_3, 0};
  std::array<__user_cap_data_struct, _LINUX_CAPABILITY_U32S_3> sets{};
  if (syscall(SYS_capget, &header, sets.data()) != 0) return false;
  const std::uint32_t narrow = sets[0].permitted & (1U << CAP_DAC_READ_SEARCH);
  const std::uint32_t kept = narrow != 0 ? narrow : sets[0].permitted & (1U << CAP_DAC_OVERRIDE);
  sets = {{{kept, kept, 0}}};
  return syscall(SYS_capset, &header, sets.data()) == 0;
}

/// A rule is tied to an inode, and 9p, through which WSL2 shows Windows' disks, makes a new one for
/// a place each time that it has been let go. It may pass for its server's kind of file system, so
/// every place off the system's own disk is held open. All confinements share one descriptor for
/// it.
std::shared_ptr<const Descriptor> held_open(const Descriptor& place, const struct stat& status) {
  static const dev_t system_disk = [] {
    struct stat root {};
    return stat("/", &root) == 0 ? root.st_dev : 0;
  }();
  if (status.st_dev == system_disk) return nullptr;
  static std::mutex mutex;
  static std::map<std::pair<dev_t, ino_t>, std::weak_ptr<const Descriptor>> open_places;
  const std::scoped_lock lock(mutex);
  std::erase_if(open_places, [](const auto& entry) { return entry.second.expired(); });
  std::weak_ptr<const Descriptor>& known = open_places[{status.st_dev, status.st_ino}];
  std::shared_ptr<const Descriptor> held = known.lock();
  if (!held) held = std::make_shared<const Descriptor>(fcntl(place.get(), F_DUPFD_CLOEXEC, 0));
  known = held;
  return held;
}

}  // namespace

int landlock_version() {
  const bool has_filters =
      prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, nullptr) < 0 && errno == EFAULT;
  const long version =
      syscall(SYS_landlock_create_ruleset, nullptr, 0, LANDLOCK_CREATE_RULESET_VERSION);
  return has_filters ? std::max(static_cast<int>(version), 0) : 0;
}

Confinement::Confinement(const Access& access, int version)
    : scopes_signals_(version >= version_with_scopes) {
  const Ruleset ruleset = {all_rights(version), 0, scopes_signals_ ? scope_of_signals : 0};
  rules_.reset(static_cast<int>(syscall(SYS_landlock_create_ruleset, &ruleset, sizeof ruleset, 0)));
  if (rules_.get() < 0) throw_system_error("cannot confine a program");
  for (const std::filesystem::path& path : access.readable) allow(path, rights_to_read);
  for (const std::filesystem::path& path : access.writable) allow(path, ruleset.file_rights);
}

void Confinement::allow(const std::filesystem::path& path, std::uint64_t rights) {
  const Descriptor place(open(path.c_str(), O_PATH | O_CLOEXEC));
  struct stat status {};
  if (fstat(place.get(), &status) != 0) return;
  const landlock_path_beneath_attr rule = {
      S_ISDIR(status.st_mode) ? rights : rights & rights_of_a_file, place.get()};
  // A pipe takes no rule, and needs none.
  if (syscall(SYS_landlock_add_rule, rules_.get(), LANDLOCK_RULE_PATH_BENEATH, &rule, 0) != 0 &&
      errno != EBADFD) {
    throw_system_error("cannot confine a program");
  }
  if (auto held = held_open(place, status)) held_places_.push_back(std::move(held));
}

Confinement::Entrance Confinement::entrance() const {
  return {rules_.get(), SystemCallFilter::of_a_run(scopes_signals_)};
}

bool Confinement::Entrance::enter() {
  return filter.load() && drop_capabilities() && syscall(SYS_landlock_restrict_self, rules, 0) == 0;
}

}  // namespace candy
