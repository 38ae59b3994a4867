// What there is to mark: a submission for each row of the gradebook.
#pragma once

#include "classes/listing.hpp"
#include "classes/platforms.hpp"

namespace candy {

struct PupilsFolder {
  std::filesystem::path path;
  Listing listing;
};

/// One pupil's files or, where there are no pupils, one program.
struct Submission {
  std::filesystem::path path;  ///< The program, or what stands for the pupil's files as a whole.
  std::string trouble{};       ///< Why that offers nothing to check, if this is known already.
  std::optional<Root> root{};  ///< The program's, unless that is its own folder.

  std::string pupil{};
  std::string id{};
  std::vector<PupilsFolder> folders{};
  std::vector<Upload> loose_files{};  ///< These lie among the classmates'.

  /// All of a pupil's files.
  [[nodiscard]] std::vector<Upload> files() const;
};

/// Those of a class's download. A gradebook in it is no pupil, and nor is a file that the new one
/// is about to be written to, which is the `output` or else standard output.
std::vector<Submission> pupils_submissions(const std::filesystem::path& folder,
                                           const std::optional<std::string>& output,
                                           const Write& tell);

/// The files that are named, and the programs in and below the folders.
std::vector<Submission> single_programs(const Strings& paths,
                                        const std::optional<Root>& chosen_root, const Write& tell);

/// What an `output` must not replace. In a class's download that is all that was handed in, and
/// elsewhere the files that are named, the sources in the folders, and their helpers.
Paths work_in(const Strings& paths, bool is_class, const std::string& output);

/// Why these files, among which there is no program, cannot be checked.
std::string lack_of_program(const std::vector<Upload>& files);

}  // namespace candy
