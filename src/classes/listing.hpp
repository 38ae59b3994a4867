// The files that people put in a folder, without those that their tools left there.
#pragma once

#include <map>

#include "runner/root.hpp"

namespace candy {

/// Whether a folder is one of Python's environments. A pupil's files may lie beside its parts.
bool is_environment(const std::filesystem::path& folder);

/// What lies directly in a folder, in order of name and without the clutter.
Paths contents_of(const std::filesystem::path& folder);

struct Listing {
  Paths files;                                              ///< In order of path.
  std::map<std::filesystem::path, std::string> unreadable;  ///< Folders, each with its cause.
};

/// Links are followed last, so that a file has its plain path, and never out of the root, to what
/// is hidden, upwards or to one folder twice. Each one that is not followed gets a warning.
Listing files_below(const std::filesystem::path& folder, const Root& root, const Write& warn);

}  // namespace candy
