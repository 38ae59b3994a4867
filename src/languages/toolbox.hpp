// What a language's build asks of the machine: its tools, and a place for files.
#pragma once

#include "system/run.hpp"

namespace candy {

struct Tool {
  std::string_view name;     ///< On the PATH.
  std::string_view install;  ///< What to install if it is not.

  /// Arguments, with commas between them, that make it print where it is installed: first its
  /// program or its folder, then anything else that it reads. What is on the PATH may be only a
  /// version manager's script. If there is a `label`, the answer follows that.
  std::string_view question{};
  std::string_view label{};
  std::string_view prompt{};  ///< A NAME=value without which it would not answer.

  std::string_view variable{};  ///< One such as CXX, which may hold a command to use in its place.
};

/// One serves all the builds of one solution.
struct Toolbox {
  virtual ~Toolbox() = default;

  /// The command that starts a tool. It is empty if the machine lacks the tool.
  virtual Strings find(const Tool& tool) = 0;

  /// What a tool that is there, but does not work, said when it was asked where it is.
  virtual std::string complaint_of(const Tool& tool) = 0;

  /// Runs a tool, whether it succeeds or not, with these more variables. A command that has been
  /// run before gets the same result at once.
  virtual Run run(const Strings& command, const Strings& variables) = 0;

  /// These return paths. Tools may write to all of them, and programs may read all but the cache,
  /// which lasts for all solutions.
  virtual std::string common_folder() = 0;
  virtual std::string new_folder() = 0;
  virtual std::string new_executable() = 0;
  virtual std::string cache() = 0;

  /// If not, tools and programs have the user's home, with its settings and its caches.
  [[nodiscard]] virtual bool is_confined() const = 0;

  virtual void write(const std::string& path, std::string_view text) = 0;
  virtual bool has_file(const std::string& path) = 0;

  /// From now on, messages say `theirs` in place of `ours`.
  virtual void disguise(const std::string& ours, const std::string& theirs) = 0;

  /// A message in its disguises, with paths that start from the program's folder.
  virtual std::string as_shown(std::string message) = 0;
};

}  // namespace candy
