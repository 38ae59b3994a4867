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
  std::vector<Upload> uploads;  ///< Those of the last attempt. A stray entry has none.
};

/// Who is in a class.
struct Roll {
  std::vector<Pupil> pupils;       ///< In order of name.
  std::string_view platform{};     ///< If it is empty, each entry is a pupil.
  bool has_doubtful_name = false;  ///< All bear one name, which may be the assignment's.
  Paths unexplained{};             ///< Without a platform, the entries that do not nearly make one.
  std::filesystem::path wrapper{};  ///< Where the class lies, if not directly in its download.
  Strings remarks{};
};

/// Whom these entries of one folder belong to.
Roll roll_of(const Paths& entries);

}  // namespace candy
