// Finding the class in a download, past what wraps it and what the teacher has left in it.
#pragma once

#include "classes/intake.hpp"

namespace candy {

struct Download {
  Roll roll;
  std::filesystem::path wrapper{};  ///< Where the class lies, if not at the top.
  Paths spent_archives{};           ///< These are no pupils, since their files lie beside them.
};

/// The class in a folder or an archive. A gradebook in it is no pupil, and nor is a file that the
/// new one is about to be written to, which is the `output` or else standard output.
Download read_download(const std::filesystem::path& download,
                       const std::optional<std::string>& output, Intake& intake);

/// Whether a file holds marks: those of an earlier run, or those that standard output is given.
bool is_for_marks(const std::filesystem::path& file);

/// A file that -o names may be a pupil's, which must not be lost, unless it is of a table's kind
/// and lies directly in the class's folder.
bool is_output_in(const std::filesystem::path& folder, const std::filesystem::path& file,
                  const std::optional<std::string>& output);

}  // namespace candy
