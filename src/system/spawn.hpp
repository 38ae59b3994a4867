// Starting a child process: in a session of its own, without a shell, and perhaps confined.
#pragma once

#include <sys/types.h>

#include <memory>

#include "system/confinement.hpp"
#include "system/run.hpp"

namespace candy {

struct Launch {
  Strings command;
  Strings environment = own_environment();
  std::filesystem::path folder{};  ///< Where it runs, if not in this process's folder.
  std::optional<std::size_t> stack_megabytes{};

  // These hold only under a confinement.
  std::filesystem::path scratch{};  ///< Where it writes, and how much may be there.
  std::size_t file_megabytes = most_file_megabytes;
  std::size_t files = most_files;
  std::shared_ptr<const Confinement> confinement{};

  /// This process's variables, each as NAME=value.
  static Strings own_environment();
};

/// The value of one of this process's variables. It is empty if there is none.
std::string variable(std::string_view name);

/// "NAME" for "NAME=value".
std::string name_of_setting(const std::string& setting);

/// Of the settings that have one name, the last.
Strings without_repeated_names(const Strings& settings);

/// The folders of a list such as PATH, without the empty and the relative ones. Those would mean
/// whatever folder the user is in, which may be one that was handed in.
Paths folders_in(std::string_view list);

/// The file that a command's first word names, if there is one on the PATH.
std::optional<std::filesystem::path> find_program(const std::string& name);

/// The child's descriptors from 0 on, where -1 leaves one closed. Throws if it cannot be started.
using Streams = std::array<int, 6>;
pid_t spawn(const Launch& launch, Streams streams);

/// How many cores this process may run on.
std::size_t usable_cores();

}  // namespace candy
