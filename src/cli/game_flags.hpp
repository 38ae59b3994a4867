// The flags that choose a game, its inputs, and what is printed of its result.
#pragma once

#include "cli/command_line.hpp"
#include "game/playout.hpp"

namespace candy {

/// A published game, or a game file, which the command's `output` must not replace.
Spec find_game(const std::string& name, const FlagValue& output);

struct GameFlags {
  CommandLine& line;
  const FlagValue& name =
      line.value("--game", "NAME", "Play a published game (see `candy games`) or a .toml file");
  const FlagValue& rules =
      line.value("--rules", "ROUND", "Play your own round, repeated", "--game");
  const bool& pay_rest = line.toggle("--pay-rest", "The failing move hands over what is left");

  [[nodiscard]] Spec chosen(const FlagValue& output = std::nullopt) const;
};

struct ValueFlags {
  CommandLine& line;
  const Strings& words =
      line.operands("VALUES...", "The inputs, in order or by name; else read from a pipe");

  /// The values given, or else those on standard input, or else those of `otherwise`.
  [[nodiscard]] Values chosen(const Spec& game, const std::string& otherwise = "") const;
};

struct PrintFlag {
  CommandLine& line;
  const FlagValue& names = line.value("--print", "FIELDS",
                                      "Any of answer, winner, loser, move, completed, needs,\n"
                                      "piles and the inputs' names, separated by commas");

  [[nodiscard]] std::optional<Fields> chosen(const Spec& game) const;
};

}  // namespace candy
