// How learning platforms name what they put in a class's download.
#pragma once

#include "system/files.hpp"
#include "text/words.hpp"

namespace candy {

/// A file or a folder that a pupil handed in.
struct Upload {
  std::filesystem::path path;
  std::string name;  ///< What the pupil called it.
};

/// The files, each under its own name.
std::vector<Upload> as_uploads(const Paths& files);

struct Pupil {
  std::string name;
  std::string id;               ///< The platform's, if it has one.
  std::filesystem::path entry;  ///< One of the pupil's entries in the download.
  std::vector<Upload> uploads;  ///< Those of the last attempt.

  /// Whether this is only an entry that does not fit the others' platform.
  [[nodiscard]] bool is_stray() const { return uploads.empty(); }
};

/// Who is in a class.
struct Roll {
  std::vector<Pupil> pupils{};     ///< In order of name.
  std::string_view platform{};     ///< If it is empty, each entry is a pupil.
  bool has_doubtful_name = false;  ///< All bear one name, which may be the assignment's.

  /// Without the strays.
  [[nodiscard]] std::size_t size() const;

  /// "a download from Moodle, with 30 pupils".
  [[nodiscard]] std::string in_words() const;
};

/// Whom these entries of one folder belong to. At least half must fit a platform for it to count.
Roll roll_of(const Paths& entries);

}  // namespace candy
