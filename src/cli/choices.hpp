// From the text of the flags that several commands share to what they choose.
#pragma once

#include <cstddef>
#include <optional>
#include <string>

#include "cli/options.hpp"
#include "judge/cases.hpp"
#include "show/fields.hpp"

namespace candy {

Game chosen_game(const Options& options);

/// The game, played from the values given, or else from those on standard input.
Play chosen_play(const Options& options, const Game& game);

/// The fields of --print, if it is given.
std::optional<Fields> chosen_fields(const Options& options, const Game& game);

/// The game's limits, after --min and --max.
Limits chosen_limits(const Options& options);

/// Refuses an -o that names the input at `path`.
void protect_input(const Options& options, const std::string& path, const std::string& mend);

Draw chosen_draw(const Options& options, std::size_t unasked_cases);

/// The value of a flag that holds a whole number, if it is given.
std::optional<std::size_t> chosen_number(std::string_view flag,
                                         const std::optional<std::string>& text, std::size_t least,
                                         std::size_t most);

}  // namespace candy
