// The one folder from which a program may take other files.
#pragma once

#include <optional>

#include "system/files.hpp"
#include "text/words.hpp"

namespace candy {

class Root {
 public:
  enum class Kind {
    usual,   ///< The folder that the command names, or else the source's own.
    chosen,  ///< By --root.
    pupils   ///< It holds one pupil's files and nothing else, so a program may read them all.
  };

  explicit Root(const std::filesystem::path& folder, Kind kind = Kind::usual);

  [[nodiscard]] const std::filesystem::path& folder() const { return folder_; }
  [[nodiscard]] Kind kind() const { return kind_; }

  /// Both go by where a file really lies, with every link followed.
  [[nodiscard]] bool holds(const std::filesystem::path& file) const;
  [[nodiscard]] bool hides(const std::filesystem::path& file) const;

 private:
  std::filesystem::path folder_;
  Kind kind_;
};

/// The root that --root names, if it is given. Refuses one that lacks any of the `programs`.
std::optional<Root> chosen_root(const std::optional<std::string>& folder, const Strings& programs);

}  // namespace candy
