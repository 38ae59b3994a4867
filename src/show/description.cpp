#include "show/description.hpp"

#include <utility>

#include <fmt/format.h>

#include "game/story.hpp"
#include "text/wrapping.hpp"

namespace candy {

std::string limits_in_words(const std::vector<Input>& inputs) {
  Strings parts;
  Strings names;
  for (std::size_t i = 0; i < inputs.size(); ++i) {
    const Input& input = inputs[i];
    names.push_back(input.name);
    const bool next_is_alike = i + 1 < inputs.size() && inputs[i + 1].least == input.least &&
                               inputs[i + 1].most == input.most;
    if (next_is_alike) continue;
    parts.push_back(fmt::format("{} from {} to {}", join(names, ", ", " and "),
                                compact(input.least), compact(input.most)));
    names.clear();
  }
  return join(parts, ", ");
}

std::string limits_in_words(const Spec& game) {
  return limits_in_words(game.inputs) + (game.condition.empty() ? "" : ", with " + game.condition);
}

std::string layout_in_words(const Spec& game) {
  const std::string inputs = join(game.input_names(), ", ", " and ");
  const Contest& contest = game.contest;
  const std::string read =
      contest.most_cases > 0 ? fmt::format("the number of cases (at most {}), then {} for each",
                                           contest.most_cases, inputs)
                             : inputs + (contest.until_end ? " from each line until the input ends"
                                                           : " from one line");
  return fmt::format("read {}, and print {}{}", read, contest.numbered ? R"("Case #k: " and )" : "",
                     game.question);
}

std::string description(const Spec& game, const std::string& source) {
  std::string text = (game.is_published() ? game.name + ": " : "") + game.title + '\n';
  const auto add = [&](std::string_view label, const std::string& words) {
    text += wrapped(words, fmt::format("  {:8}", label));
  };
  for (std::string_view label = "rules"; const std::string& paragraph : own_story(game)) {
    add(std::exchange(label, ""), paragraph);
  }
  add("inputs", join(game.input_names(), " "));
  add("limits", limits_in_words(game));
  add("answer", game.question);
  add("judge", layout_in_words(game));
  if (game.contest.function) {
    add("", "or, as on LeetCode, write the function " + game.contest.function->name);
  }
  if (!game.samples.empty()) {
    add("sample", game.samples[0].input + " gives " + game.samples[0].answer);
  }
  if (!source.empty()) add("source", source);
  return text;
}

}  // namespace candy
