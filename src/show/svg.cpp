#include "show/svg.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "show/sentences.hpp"
#include "show/table.hpp"
#include "text/markup.hpp"

namespace candy {
namespace {

// The picture paints its own background, so it stays legible on a page of the other scheme.
constexpr std::string_view style = R"(<style>
svg{color:#1f2328;font:13px sans-serif}text{fill:currentColor}.page{fill:#fff}
.title{font-size:17px;font-weight:bold}.grid{stroke:currentColor;opacity:.15}
.c0{color:#0969da}.c1{color:#c75200}.c2{color:#1a7f37}.c3{color:#a333a0}.c4{color:#0b7f86}.c5{color:#8a6d00}
@media (prefers-color-scheme:dark){svg{color:#e6edf3}.page{fill:#0d1117}
.c0{color:#58a6ff}.c1{color:#ffa657}.c2{color:#56d364}.c3{color:#f08ae6}.c4{color:#4fd6de}.c5{color:#e3c84b}}
</style>
)";

constexpr double letter_width = 7.5;
constexpr int most_tick_steps = 8;

std::string svg_text(double x, double y, std::string_view attributes, std::string_view text) {
  return fmt::format("<text x=\"{:.1f}\" y=\"{:.1f}\"{}{}>{}</text>\n", x, y,
                     attributes.empty() ? "" : " ", attributes, xml_text(text));
}

/// Round numbers from 0 to `most`, with at most `steps` steps between them.
std::vector<Integer> ticks(const Integer& most, int steps) {
  const Integer unit = power(10, std::max<std::size_t>(digit_count(most), 2) - 2);
  Integer step;
  for (const int multiple : {1, 2, 5, 10, 20, 50}) {
    step = unit * multiple;
    if (step * steps >= most) break;
  }
  std::vector<Integer> values;
  for (Integer value = 0; value <= most; value += step) values.push_back(value);
  return values;
}

/// As many as have room for their labels side by side.
std::vector<Integer> ticks_across(const Axis& x) {
  constexpr double least_room = 45;
  for (int steps = most_tick_steps;; --steps) {
    std::vector<Integer> values = ticks(x.most, steps);
    double room = least_room;
    for (const Integer& tick : values) {
      room = std::max(room, letter_width * static_cast<double>(brief(tick).size() + 2));
    }
    if (steps == 1 || steps * room <= x.to - x.from) return values;
  }
}

std::string axes(const Picture& picture) {
  const Axis& x = picture.x;
  const Axis& y = picture.y;
  const double left = x.from - picture.margin;
  const double bottom = y.from + picture.margin;
  std::string grid;
  std::string labels;
  for (const Integer& tick : ticks_across(x)) {
    grid += fmt::format("M{:.1f} {:.1f}V{:.1f}", x.pixel(tick), bottom + 5, y.to);
    labels += svg_text(x.pixel(tick), bottom + 20, R"(text-anchor="middle")", brief(tick));
  }
  for (const Integer& tick : ticks(y.most, most_tick_steps)) {
    grid += fmt::format("M{:.1f} {:.1f}H{:.1f}", left - 5, y.pixel(tick), x.to);
    labels += svg_text(left - 8, y.pixel(tick) + 4, R"(text-anchor="end")", brief(tick));
  }
  return fmt::format("<path class=\"grid\" d=\"{}\"/>\n", grid) + labels +
         svg_text((x.from + x.to) / 2, bottom + 40, R"(text-anchor="middle")", x.label) +
         svg_text(-(y.from + y.to) / 2, 20, R"-(text-anchor="middle" transform="rotate(-90)")-",
                  y.label);
}

}  // namespace

double Axis::pixel(const Integer& value) const {
  constexpr int parts = 100'000;  // Dividing first keeps a value of any size within a double.
  const std::size_t share = to_size(value * parts / std::max<Integer>(most, 1));
  return from + (to - from) * static_cast<double>(share) / parts;
}

std::string to_svg(const Picture& picture) {
  constexpr double edge = 24;
  constexpr double line_height = 22;
  const double width = picture.width;
  const auto fitted = [&](const std::string& text, double letter) {
    return printable(text, static_cast<std::size_t>((width - 2 * edge) / letter));
  };
  std::string legend;
  double x = edge;
  double y = picture.y.from + picture.margin + 66;
  for (const auto& [symbol, words] : picture.legend) {
    const double room = 52 + letter_width * static_cast<double>(display_width(words));
    if (x > edge && x + room > width) {
      x = edge;
      y += line_height;
    }
    legend += fmt::format("<g transform=\"translate({} {})\">{}</g>\n", x + 14, y, symbol) +
              svg_text(x + 34, y + 4, "", words);
    x += room;
  }
  const double cropped = picture.has_heading ? 0 : Picture::top - 12;
  const std::string heading = svg_text(edge, 30, R"(class="title")", fitted(picture.title, 9.5)) +
                              svg_text(edge, 50, "", fitted(picture.subtitle, 7));
  return fmt::format(
      R"(<svg xmlns="http://www.w3.org/2000/svg" width="{0:.0f}" height="{1:.0f}" )"
      R"(viewBox="0 {4:.0f} {0:.0f} {1:.0f}" role="img">)"
      "\n<title>{2}</title>\n{3}<rect class=\"page\" width=\"100%\" height=\"100%\" rx=\"6\"/>\n"
      "{5}{6}{7}{8}</svg>\n",
      width, y + line_height - cropped, xml_text(printable(picture.title, 200)), style, cropped,
      picture.has_heading ? heading : "", axes(picture), picture.drawing, legend);
}

}  // namespace candy
