// What the command line says, as plain text. Each command reads the parts that it offers.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>

#include "game/text.hpp"

namespace candy {

enum class Exit : int { done = 0, wrong = 1, trouble = 2 };

struct Options {
  Exit (*command)(const Options&) = nullptr;
  Words operands;
  Words after_dashes;

  std::optional<std::string> game;
  std::optional<std::string> rules;
  bool pay_rest = false;

  std::string format;
  std::optional<std::string> output;
  std::optional<std::string> print;
  std::optional<std::string> moves;
  std::optional<std::string> map_size;

  std::optional<std::string> columns;
  std::optional<std::string> compare;
  bool append = false;
  bool judge = false;
  bool keep_going = false;

  Words least;
  Words most;
  std::optional<std::string> cases;
  std::optional<std::string> seed;
  std::optional<std::string> jobs;
  std::optional<std::string> time_limit;
  bool ignore_case = false;
};

/// Reads the arguments after the program's name. For --help and --version it prints the text and
/// returns nothing.
std::optional<Options> parse_flags(Words arguments);

}  // namespace candy
