// A program to judge, as it lies on this machine.
#pragma once

#include "languages/toolchain.hpp"
#include "runner/root.hpp"

namespace candy {

struct Solution {
  std::filesystem::path file;
  std::string text{};                    ///< What is run, even if the file holds something else.
  const Toolchain* toolchain = nullptr;  ///< None for an executable.
  Root root{absolute(file).parent_path()};

  /// If `text` was made from the file, this turns errors about it into errors about the file.
  std::string (*reword)(std::string_view errors, std::string_view text) = nullptr;
};

/// The name that a file was meant to have: a.py for a.py.txt, as Notepad saves it.
std::string meant_name(const std::filesystem::path& file);

/// The text of a source file. Refuses one that is too large.
std::string read_source(const std::filesystem::path& file);

/// Refuses all but a source or an executable.
Solution read_solution(const std::string& path);

}  // namespace candy
