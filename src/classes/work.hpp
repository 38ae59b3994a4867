// One pupil's files, laid out away from the classmates', and the programs among them.
#pragma once

#include "classes/submissions.hpp"

namespace candy {

/// What it has copied and unpacked is removed with it.
class PupilsWork {
 public:
  struct Candidate {
    std::filesystem::path file;
    std::filesystem::path original;  ///< Of which it may be a copy.
    Root root;
    bool is_among_tests = false;
  };

  PupilsWork(const Submission& submission, Intake& intake);

  [[nodiscard]] const std::vector<Candidate>& programs() const { return programs_; }

  /// What may hold a program but cannot be read, with the cause.
  [[nodiscard]] const std::map<std::filesystem::path, std::string>& troubles() const {
    return troubles_;
  }

  /// All of the files, with those of an archive in its place.
  [[nodiscard]] const std::vector<Upload>& files() const { return files_; }

 private:
  /// What lies around some files.
  struct Nesting {
    int archives = 0;
    bool is_among_tests = false;
  };

  void add_loose_files(const std::vector<Upload>& uploads);
  void add_folder(const std::filesystem::path& folder, const Listing& listing, Nesting nesting);
  void add_archive(const Upload& archive, Nesting nesting);

  Intake& intake_;
  Shelf shelf_;
  Allowance left_ = pupils_allowance;
  std::size_t archives_ = 0;
  std::vector<Candidate> programs_;
  std::map<std::filesystem::path, std::string> troubles_;
  std::vector<Upload> files_;
};

}  // namespace candy
