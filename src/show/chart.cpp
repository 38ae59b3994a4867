#include "show/chart.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "show/samples.hpp"
#include "show/sentences.hpp"

namespace candy {
namespace {

constexpr std::size_t most_samples = 100;
constexpr std::size_t separate_piles = 12;
constexpr double band_opacity = 0.2;

/// How one line differs from the rest, in more than its colour.
struct Pen {
  std::string colour;
  std::string_view dashes;
  std::string_view marker;  ///< A path from the point that it marks.

  [[nodiscard]] std::string line(const std::string& path) const {
    return fmt::format(R"(<path class="{}" fill="none" stroke="currentColor" stroke-width="2" )"
                       R"(stroke-linejoin="round" stroke-dasharray="{}" d="{}"/>)",
                       colour, dashes, path);
  }

  [[nodiscard]] std::string area(const std::string& path, double opacity) const {
    return fmt::format(R"(<path class="{}" fill="currentColor" opacity="{}" d="{}"/>)", colour,
                       opacity, path);
  }
};

Pen pen_of_pile(std::size_t pile) {
  constexpr std::array<std::string_view, 3> dashes = {"none", "8 4", "10 3 2 3"};
  constexpr std::array<std::string_view, 4> markers = {
      "m-4 0a4 4 0 1 0 8 0a4 4 0 1 0-8 0z", "m-4-4h8v8h-8z", "m0-5l5 9h-10z", "m0-5l5 5-5 5-5-5z"};
  return {fmt::format("c{}", pile % svg_colours), dashes[pile % 3], markers[pile % 4]};
}

/// One line of the chart. It is kept only as exactly as it can be drawn, so huge numbers take no
/// more memory.
struct Curve {
  struct Point {
    double x;
    Integer value;  ///< In the chart's unit.
  };

  /// The lowest and the highest points, which differ only for a band.
  using Edges = std::vector<std::pair<Point, Point>>;

  std::string name;
  Pen pen;
  Edges at_moves{};     ///< At evenly spaced moves.
  Edges over_rounds{};  ///< Over about a round from each of those.
  Integer zigzag{};     ///< The widest of those, among the rounds in which it both rises and falls.

  /// A zigzag that is narrower than a line is drawn as one.
  [[nodiscard]] bool is_band(const Axis& y) const { return zigzag * 100 > y.most; }
};

std::vector<Curve> series_of(const Playout& play) {
  const Strings names = shown_names(play);
  std::vector<Curve> series;
  for (std::size_t pile = 0; pile < std::min(names.size(), separate_piles + 1); ++pile) {
    series.push_back({printable(names[pile], 20), pen_of_pile(pile)});
  }
  if (names.size() > series.size()) {
    series.back() = {fmt::format("{} others, least to most", names.size() - separate_piles),
                     {"", "none", ""}};
  }
  series.push_back({goal_of(play) ? "the goal" : "due on the next move", {"", "2 4", ""}});
  return series;
}

/// One band for each of the series.
std::vector<Band> bands_of_series(const Playout& play, const Stretch& stretch) {
  std::vector<Band> found = bands(play, stretch);
  if (const std::optional<Integer> goal = goal_of(play)) found.back() = {*goal, stretch.first};
  while (found.size() > separate_piles + 2) {
    const auto last_pile = found.end() - 2;
    Band& others = found[separate_piles];
    others.include(last_pile->least, last_pile->least_at);
    others.include(last_pile->most, last_pile->most_at);
    others.rises = false;  // Many piles are a band, but no zigzag.
    found.erase(last_pile);
  }
  return found;
}

/// Each sample costs a pass over the round, so a very long round gets fewer.
std::size_t sample_count(const Playout& play) {
  return std::clamp<std::size_t>(200'000 / play.round.size(), 4, most_samples);
}

/// The moves at which the lines have their corners, evenly spaced.
std::vector<Integer> corner_moves(const Playout& play, const Stretch& moves) {
  const Integer length = moves.last - moves.first;
  const Integer steps = std::clamp<Integer>(length, 1, sample_count(play));
  std::vector<Integer> corners;
  for (Integer i = 0; i <= steps; i += 1) corners.push_back(moves.first + length * i / steps);
  return corners;
}

/// Which of so many corners have a marker.
std::vector<std::size_t> marked_corners(std::size_t corners) {
  const std::size_t last = corners - 1;
  const std::size_t steps = last <= longest_unsampled ? last : 10;
  std::vector<std::size_t> marked;
  for (std::size_t i = 0; i <= steps; ++i) marked.push_back(last * i / steps);
  return marked;
}

/// Every corner and every marker is a value that is held after that very move.
std::string draw(const Curve& series, const Axis& y) {
  const auto place = [&](const Curve::Point& point) {
    return fmt::format("{:.1f} {:.1f}", point.x, y.pixel(point.value));
  };
  Strings lower;
  Strings upper;
  for (const auto& [low, high] : series.is_band(y) ? series.over_rounds : series.at_moves) {
    lower.push_back(place(low));
    upper.push_back(place(high));
  }
  std::string svg = series.pen.line("M" + join(upper, " "));
  if (lower != upper) {
    std::ranges::reverse(lower);
    svg += series.pen.line("M" + join(lower, " ")) +
           series.pen.area("M" + join(upper, " ") + " " + join(lower, " "), band_opacity);
  }
  std::string markers;
  for (const std::size_t corner : marked_corners(series.at_moves.size())) {
    markers += "M" + place(series.at_moves[corner].first) + std::string(series.pen.marker);
  }
  return svg + (series.pen.marker.empty() ? "" : series.pen.area(markers, 1)) + '\n';
}

std::string cross(double x, double y) {
  return fmt::format(R"(<path stroke="currentColor" stroke-width="3" )"
                     R"(d="M{:.1f} {:.1f}m-6-6l12 12m0-12l-12 12"/>)",
                     x, y);
}

}  // namespace

Picture chart_picture(const Playout& play, const Stretch& moves, double width) {
  Picture picture = {
      .width = width,
      .title = printable(play.game->label()) + ": " + start_in_words(play, brief),
      .subtitle = ending(play, brief).sentence(),
      .x = {moves.first == 0 ? "move" : "moves after move " + brief(moves.first),
            moves.last - moves.first, Picture::left + 16, width - 40},
      .y = {play.game->unit.many, 1, Picture::top + 280, Picture::top},
  };
  const Integer unit = std::ranges::max(play.piles_after(moves.first)) / 1'000'000'000 + 1;
  std::vector<Curve> series = series_of(play);
  const auto measure = [&](const Stretch& stretch, Curve::Edges Curve::*edges) {
    const std::vector<Band> found = bands_of_series(play, stretch);
    for (std::size_t i = 0; i < series.size(); ++i) {
      const Band& band = found[i];
      picture.y.most = std::max(picture.y.most, band.most);
      const Integer zigzag = band.rises && band.falls ? (band.most - band.least) / unit : 0;
      series[i].zigzag = std::max(series[i].zigzag, zigzag);
      const Curve::Point low = {picture.x.pixel(band.least_at - moves.first), band.least / unit};
      const Curve::Point high = {picture.x.pixel(band.most_at - moves.first), band.most / unit};
      (series[i].*edges).emplace_back(low, high);
    }
  };
  for (const Integer& move : corner_moves(play, moves)) measure({move, move}, &Curve::at_moves);
  each_sample(play, moves, sample_count(play),
              [&](const Stretch& part) { measure(part, &Curve::over_rounds); });

  const Axis y = {"", picture.y.most / unit, picture.y.from, picture.y.to};
  for (const Curve& one : series) {
    picture.drawing += draw(one, y);
    const std::string marker = one.pen.area("M0 0" + std::string(one.pen.marker), 1);
    picture.legend.push_back({one.pen.line("M-14 0h28") + marker, one.name});
  }
  if (std::ranges::any_of(series, [&](const Curve& one) { return one.is_band(y); })) {
    const std::string band = Pen{}.area("M-14-6h28v12h-28z", band_opacity);
    picture.legend.push_back({band, "a zigzag between the band's edges"});
  }
  if (moves.last == play.end && !goal_of(play) && !last_move_is_idle(play)) {
    const double height = picture.y.pixel(shown_due(play, moves.last));
    picture.drawing += cross(picture.x.pixel(picture.x.most), height);
    picture.legend.push_back({cross(0, 0), "the move that fails"});
  }
  return picture;
}

std::string chart_svg(const Playout& play, const Stretch& moves) {
  return to_svg(chart_picture(play, moves, 720));
}

std::vector<Integer> marked_moves(const Playout& play, const Stretch& moves) {
  const std::vector<Integer> corners = corner_moves(play, moves);
  std::vector<Integer> marked;
  for (const std::size_t corner : marked_corners(corners.size())) marked.push_back(corners[corner]);
  return marked;
}

}  // namespace candy
