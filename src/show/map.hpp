// Who wins from every small start of a game with two inputs.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "game/spec.hpp"

namespace candy {

inline constexpr std::size_t max_map_start = 200;

struct WinnerMap {
  Game game;
  Words meanings;                 ///< Of each glyph: the two winners, endless, and in error.
  std::vector<std::string> rows;  ///< rows[y][x] is the glyph of the start x, y.
};

WinnerMap map_winners(const Game& game, std::size_t most);

std::string map_text(const WinnerMap& map);
std::string map_svg(const WinnerMap& map);

}  // namespace candy
