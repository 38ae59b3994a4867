// Where a command's result goes.
#pragma once

#include "cli/command_line.hpp"
#include "cli/exit.hpp"
#include "system/draft.hpp"

namespace candy {

/// Standard output, or the file of -o, which changes only in finish().
class Output {
 public:
  explicit Output(const std::optional<std::string>& path);

  void write(std::string_view text);
  [[nodiscard]] Write writer();
  void flush();
  void finish();

  [[nodiscard]] int descriptor() const;
  [[nodiscard]] bool is_file() const { return file_.has_value(); }

  /// Nothing, unless this goes to a terminal.
  [[nodiscard]] std::optional<std::size_t> width() const;

 private:
  void send(std::string_view text) const;

  std::string name_ = "standard output";
  std::string waiting_;
  std::optional<Draft> file_;
};

/// Writes all of a command's result, to this file or else to standard output.
Exit print(std::string_view text, const FlagValue& path = std::nullopt);

/// Refuses an `output` that names the input at `path`.
void protect_input(const FlagValue& output, const std::string& path, const std::string& mend);

/// Whether --format, or else the name of the output, asks for a picture.
bool wants_svg(const std::string& format, const FlagValue& output);

}  // namespace candy
