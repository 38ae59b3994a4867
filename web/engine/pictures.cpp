#include "pictures.hpp"

#include <algorithm>

#include "show/chart.hpp"
#include "show/map.hpp"

namespace candy::page {
namespace {

constexpr std::size_t map_most = 20;

double width_in(const Json& request, double most) {
  return std::clamp(request.at("width").get<double>(), 340.0, most);
}

Json with_axes(Picture picture) {
  const auto ends = [](const Axis& axis) { return Json{{"from", axis.from}, {"to", axis.to}}; };
  picture.has_heading = false;
  return {{"svg", to_svg(picture)},
          {"x", ends(picture.x)},
          {"y", ends(picture.y)},
          {"margin", picture.margin}};
}

}  // namespace

Json draw_chart(const Json& request) {
  const Playout& play = chosen_play(request);
  const double width = width_in(request, 1100);
  const Stretch moves = shown_moves(play);
  const Picture picture = chart_picture(play, moves, width);
  Json chart = with_axes(picture);
  for (const Integer& move : marked_moves(play, moves)) {
    chart["dots"].push_back({{"move", move.str()}, {"x", picture.x.pixel(move)}});
  }
  return chart;
}

Json draw_map(const Json& request) {
  const Spec& game = chosen_game(request);
  if (!game.has_winner || game.inputs.size() != 2) return nullptr;
  const double width = width_in(request, 440);
  Picture picture = map_picture(map_winners(game, map_most), width - Picture::left - 8);
  picture.width = width;
  Json map = with_axes(picture);
  map["most"] = map_most;
  return map;
}

}  // namespace candy::page
