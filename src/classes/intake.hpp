// Taking in what was handed in: its archives are opened, and the teacher hears of what is skipped.
#pragma once

#include <deque>

#include "classes/archives.hpp"
#include "classes/platforms.hpp"

namespace candy {

/// Folders that hold unpacked archives, and are removed with this.
using Shelf = std::deque<ScratchFolder>;

class Intake {
 public:
  Intake(Workshop& workshop, Write tell) : workshop_(workshop), tell_(std::move(tell)) {}

  [[nodiscard]] Workspace& workspace() { return workshop_.workspace; }

  /// These return the folder that stands for the archive, or throw as unpack() does. That of a
  /// download lasts as long as this.
  std::filesystem::path open(const std::filesystem::path& archive, Shelf& shelf, Allowance& left,
                             const Strings& unwanted = {});
  std::filesystem::path open_download(const std::filesystem::path& archive,
                                      Allowance allowance = downloads_allowance);

  /// `text`, with each archive's name in place of the folder that stands for it.
  [[nodiscard]] std::string as_shown(std::string text) const;

  void tell(std::string_view remark) const { tell_(as_shown(std::string(remark))); }
  [[nodiscard]] Write teller() const;

  /// Notes those of the files that are no sources. One line later tells of them all.
  void note_skipped(const std::vector<Upload>& files);
  void tell_of_skipped() const;

 private:
  struct Namesakes {
    std::filesystem::path first;
    std::size_t count = 0;
  };

  Workshop& workshop_;
  Write tell_;
  Shelf downloads_;
  std::map<std::string, std::string> archive_names_;  // By their folders.
  std::map<std::string, Namesakes> skipped_;
};

}  // namespace candy
