#include "show/contest.hpp"

#include "game/values.hpp"
#include "show/fields.hpp"

namespace candy {
namespace {

const JudgeLayout& layout_of(const Play& play) { return spec_of(course_of(play).game).layout; }

}  // namespace

std::string contest_input(std::span<const Play> cases) {
  std::string text = layout_of(cases[0]).most_cases > 0 ? std::to_string(cases.size()) + '\n' : "";
  for (const Play& play : cases) text += spaced(course_of(play).inputs) + '\n';
  return text;
}

std::string contest_line(const Play& play, std::size_t number) {
  const std::string label =
      layout_of(play).numbered ? "Case #" + std::to_string(number) + ": " : "";
  return label + text_of(Field{}, play) + '\n';
}

std::string contest_output(std::span<const Play> cases) {
  std::string text;
  for (std::size_t i = 0; i < cases.size(); ++i) text += contest_line(cases[i], i + 1);
  return text;
}

}  // namespace candy
