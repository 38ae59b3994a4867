// One build of a solution: what a language's file is given, and what it gives back.
#pragma once

#include <span>

#include "embedded/drivers.hpp"
#include "game/spec.hpp"
#include "languages/toolbox.hpp"
#include "solution/source.hpp"
#include "text/file_names.hpp"

namespace candy {

struct Commands {
  Strings fresh;
  Strings warm{};      ///< Starts a server for warm runs, if the language has one.
  Strings warnings{};  ///< Prints the compiler's warnings, if it has useful ones.

  /// Each marks a line of standard error that is about our code, and not the solution's.
  Strings our_frames{};

  bool needs_windows = false;  ///< Whether it builds only with our imitation of that.
};

/// The libraries that some sites supply, and the phrases after which a compiler names one it lacks.
struct SiteLibraries {
  Strings names{};
  Strings phrases{};
};

struct Build {
  const Source& source;
  std::span<const Source> helpers;
  const Entry& entry;
  const Spec& game;
  const RunLimits& limits;
  Toolbox& box;

  [[nodiscard]] bool calls() const { return entry.form == Entry::Form::function; }
  [[nodiscard]] bool is_plain() const { return entry.variant == Entry::Variant::plain; }

  /// Where the source lies, with a slash at the end.
  [[nodiscard]] std::string source_folder() const;

  /// The command that starts a tool. If there is none, the error says what to install.
  [[nodiscard]] Strings tool(const Tool& tool) const;

  /// Both write a file, and return its path. A driver lies apart from any of the user's files.
  [[nodiscard]] std::string written(const std::string& path, std::string_view text) const;
  [[nodiscard]] std::string driver(std::string_view name, std::string_view text) const;

  [[nodiscard]] Run attempt(const Strings& command) const { return box.run(command, {}); }

  /// Whether a failed run, or one of `others` after it, builds the source after all.
  [[nodiscard]] bool is_built(const Run& run, const std::vector<Strings>& others) const;

  /// Throws a CompileError with the tool's command and message, or a std::runtime_error if the
  /// fault is this machine's.
  [[noreturn]] void reject(const Strings& command, const Run& run,
                           const SiteLibraries& libraries = {}) const;
};

/// The folder of every driver that lies apart has this in its path.
inline constexpr std::string_view driver_folder = "candy-driver/";

/// A file of drivers/. It is found as the code is compiled, so the page holds only those it uses.
consteval std::string_view driver_text(std::string_view name) {
  return std::ranges::find(embedded::drivers, name, [](const auto& file) { return file.first; })
      ->second;
}

/// A function's name after its owners', such as "Solution.arrangeCoins".
std::string callee(const Entry& entry, std::string_view separator);

/// `pattern` for each of a game's inputs, with its index for "{}": "in[0], in[1]".
std::string arguments_for(const Spec& game, std::string_view pattern);

}  // namespace candy
