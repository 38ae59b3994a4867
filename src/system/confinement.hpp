// Confining a process with Landlock and seccomp, which need no privileges and no set-up.
#pragma once

#include <memory>

#include "system/files.hpp"
#include "system/system_calls.hpp"

namespace candy {

/// The files and folders that a process may use, each with all that is below it.
struct Access {
  Paths readable{};
  Paths writable{};
};

/// The version of Landlock that this kernel offers, or 0 if it cannot confine a process.
int landlock_version();

/// A process under it has only its Access, no network, no privileges, and no hold on any process
/// outside.
class Confinement {
 public:
  /// Paths that do not exist are passed over. Tests ask for an older `version` than the kernel's.
  explicit Confinement(const Access& access, int version = landlock_version());

  /// What a child of a Launcher needs to confine itself.
  struct Entrance {
    int rules;
    SystemCallFilter filter;

    /// False, with errno set, if it fails. A child of vfork may call it.
    bool enter();
  };

  [[nodiscard]] Entrance entrance() const;

 private:
  void allow(const std::filesystem::path& path, std::uint64_t rights);

  bool scopes_signals_;
  Descriptor rules_;
  std::vector<std::shared_ptr<const Descriptor>> held_places_;
};

}  // namespace candy
