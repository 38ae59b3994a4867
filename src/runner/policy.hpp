// What a confined process may read and see, beyond its own sources. A toolchain adds its part.
#pragma once

#include "languages/toolchain.hpp"
#include "system/files.hpp"

namespace candy {

inline constexpr std::string_view system_folders =
    "/usr/bin /usr/sbin /usr/lib /usr/lib32 /usr/lib64 /usr/libexec /usr/include /usr/share "
    "/bin /sbin /lib /lib32 /lib64 /usr/local/bin /usr/local/lib /usr/local/lib64 "
    "/usr/local/libexec /usr/local/include /usr/local/share "
    "/dev/zero /dev/random /dev/urandom "
    // Sanitizers and runtimes look here for their own memory and cores. The kernel hides another
    // process's memory, environment and files.
    "/proc /sys/devices/system/cpu /sys/fs/cgroup /sys/kernel/mm";

/// Of this folder, only what every user may read. Root could read the secrets in it too.
inline constexpr std::string_view settings_folder = "/etc";

/// What a program at PREFIX/bin/NAME reads of PREFIX, as patterns.
inline constexpr std::string_view installation_parts =
    "bin lib lib32 lib64 libexec include share conf release pyvenv.cfg *-linux-*";

/// But not this, which holds a user's own data.
inline constexpr std::string_view private_parts = "*/.local/share";

/// Homebrew, Nix and Guix give each library a folder of its own, so a program in one of their
/// stores reads all of it.
inline constexpr std::string_view package_stores = "*/Cellar */nix/store */gnu/store";

/// The user's variables that every process sees.
inline constexpr std::string_view common_variables = "PATH LD_LIBRARY_PATH";

/// These are the same on every machine. Node will not start if it is denied OpenSSL's settings,
/// which may lie anywhere.
inline constexpr std::string_view fixed_variables =
    "LANG=C.UTF-8 LC_ALL=C.UTF-8 TZ=UTC OPENSSL_CONF=/dev/null";

/// For a run whose game states no limit, and for a compiler.
inline constexpr std::size_t usual_megabytes = 1024;
inline constexpr std::size_t compiler_megabytes = 4096;
inline constexpr std::size_t compiler_file_megabytes = 1024;

/// What Codeforces gives. It holds without confinement too.
inline constexpr std::size_t judges_stack_megabytes = 256;

/// Whether a name fits one of these patterns, which have blanks between them.
bool fits_any(const std::string& name, std::string_view patterns);

/// Whether a folder is the user's home or lies above it.
bool holds_home(const std::filesystem::path& folder);

/// The system's own files.
Paths system_places();

/// A program with what it needs, and the same for any interpreter that its first line names.
Paths installation_of(const std::filesystem::path& program);

/// The programs on the PATH, and the places that a toolchain's variables and its own list name.
Paths places_of(const Toolchain& toolchain);

/// What may be a path in a command's words, as in --file=a.py and in sh -c "python3 a.py".
Paths paths_among(const Strings& command);

/// The files and folders that those name, but never the home.
Paths named_by(const Strings& command);

/// Those of this process's variables that fit the patterns, as NAME=value.
Strings chosen_variables(std::string_view patterns);

}  // namespace candy
