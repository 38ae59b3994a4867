// What there is to mark: a submission for each row of the gradebook.
#pragma once

#include "classes/intake.hpp"
#include "classes/listing.hpp"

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

  /// All of a pupil's files, with each archive as one.
  [[nodiscard]] std::vector<Upload> files() const;
};

/// Those of a class's download. Refuses one in which it cannot be told whose files are whose.
std::vector<Submission> pupils_submissions(const std::filesystem::path& download,
                                           const std::optional<std::string>& output,
                                           Intake& intake);

/// The files that are named, and the programs in and below the folders and the archives.
std::vector<Submission> single_programs(const Strings& paths,
                                        const std::optional<Root>& chosen_root, Intake& intake);

/// What an `output` must not replace. In a class's download that is all that was handed in, and
/// elsewhere the files that are named, the sources in the folders, and their helpers.
Paths work_in(const Strings& paths, bool is_class, const std::string& output);

/// The files in and below a folder that is one pupil's alone.
Listing pupils_listing(const std::filesystem::path& folder, const Intake& intake);

/// Why these files, among which there is no program, cannot be checked.
std::string lack_of_program(const std::vector<Upload>& files);

/// The same for an archive, from the error that opening it gave.
std::string unopened_archive(const std::runtime_error& error);

}  // namespace candy
