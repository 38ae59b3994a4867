// Reading and writing files, with errors that name the file and the cause.
#pragma once

#include <filesystem>
#include <span>
#include <vector>

#include "system/descriptor.hpp"

namespace candy {

using Paths = std::vector<std::filesystem::path>;

inline void append(Paths& all, const Paths& more) {
  all.insert(all.end(), more.begin(), more.end());
}

std::string read_file(const std::filesystem::path& path);
void write_file(const std::filesystem::path& path, std::string_view text);

bool is_folder(const std::filesystem::path& path);

/// An absolute path with every link followed, as far as it exists and may be looked at.
std::filesystem::path real_path(const std::filesystem::path& path);

/// What a folder holds, in order of name. Nothing, if it cannot be read.
Paths entries_of(const std::filesystem::path& folder);

/// Removes all that it can at and below `path`, even from folders that were made with no rights.
void remove_tree(const std::filesystem::path& path);

/// Whether `path` is `folder` or lies below it, going by their names alone.
bool is_within(const std::filesystem::path& path, const std::filesystem::path& folder);

/// Whether what is written to a descriptor lands in this regular file, or in that of "-".
bool is_written_to(const std::string& path, int descriptor);

/// A file to read, or standard input for "-".
class InputFile {
 public:
  explicit InputFile(const std::string& path);

  /// Waits for some bytes, and says how many came: 0 at the end.
  std::size_t read(std::span<char> buffer);

  [[nodiscard]] bool would_block() const;
  [[nodiscard]] bool is_terminal() const { return isatty(file_.get()) != 0; }
  [[nodiscard]] const std::string& name() const { return name_; }

 private:
  std::string name_;
  Descriptor file_;
};

}  // namespace candy
