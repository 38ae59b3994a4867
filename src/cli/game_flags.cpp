#include "cli/game_flags.hpp"

#include "catalog/game_file.hpp"
#include "catalog/published.hpp"
#include "cli/output.hpp"
#include "cli/terminal.hpp"
#include "game/values.hpp"
#include "system/files.hpp"
#include "text/file_names.hpp"
#include "text/source.hpp"

namespace candy {
namespace {

/// All the text of a file, or of standard input unless that is a terminal.
std::string text_in(const std::string& path) {
  InputFile input(path);
  if (input.is_terminal()) return "";
  TextSource source([&](std::span<char> buffer) { return input.read(buffer); });
  return within({input.name()}, [&] { return std::string(source.all()); });
}

/// The command that the user may have meant, as the end of an error.
std::string other_command(const Strings& words, std::string_view text) {
  std::error_code unreadable;
  if (words.size() == 1 && std::filesystem::is_regular_file(text, unreadable)) {
    return "; for a file, use candy check or candy batch";
  }
  return contains(trim(text), '\n') ? "; for many games, use candy batch" : "";
}

}  // namespace

Spec find_game(const std::string& name, const FlagValue& output) {
  if (!has_extension(name, ".toml") && !contains(name, '/')) return published_game(name);
  protect_input(output, name, "name another file");
  Spec game = read_game_file(text_in(name), printable_path(name));
  for (const std::string& warning : game.warnings) complain(warning);
  return game;
}

Spec GameFlags::chosen(const FlagValue& output) const {
  Spec game =
      rules ? own_rules(*rules) : find_game(name.value_or(std::string(default_game)), output);
  if (pay_rest) game.pays_rest = true;
  return game;
}

Values ValueFlags::chosen(const Spec& game, const std::string& otherwise) const {
  std::string text = words.empty() ? text_in("-") : join(words, " ");
  if (words.empty() && trim(text).empty()) text = otherwise;
  try {
    return read_values(game, text);
  } catch (const std::invalid_argument& error) {
    refuse(error.what() + other_command(words, text));
  }
}

std::optional<Fields> PrintFlag::chosen(const Spec& game) const {
  if (!names) return std::nullopt;
  const Strings words = split_words(*names, ",");
  if (words.empty()) refuse("--print needs a field, such as winner");
  return within({"--print"}, [&] { return parse_fields(game, words); });
}

}  // namespace candy
