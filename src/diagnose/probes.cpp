#include "diagnose/probes.hpp"

#include <map>

#include "cases/cases.hpp"
#include "cases/random.hpp"

namespace candy {
namespace {

std::map<std::string, Group> by_answer(const Limits& limits) {
  Group cases = values_of(draw_cases(limits, {.cases = 8 * probe_count}));
  Random(1).shuffle(cases);
  std::map<std::string, Group> groups;
  for (const Values& values : cases) groups[limits.play(values)->answer()].push_back(values);
  return groups;
}

}  // namespace

Group probe_cases(const Limits& limits) {
  Limits small = limits.spanning(probe_span);
  for (Input& input : small.inputs) input.least = std::min(input.least + 1, input.most);
  std::map<std::string, Group> groups = by_answer(small);
  if (groups.size() < 2) groups = by_answer(limits);
  std::vector<Group> turns;
  turns.reserve(groups.size());
  for (auto& [answer, cases] : groups) turns.push_back(std::move(cases));
  Random(1).shuffle(turns);
  Group probes;
  for (std::size_t round = 0; round < probe_count; ++round) {
    for (const Group& cases : turns) {
      if (round < cases.size() && probes.size() < probe_count) probes.push_back(cases[round]);
    }
  }
  return probes;
}

Group smallest_cases(const Limits& limits, std::size_t count) {
  Group cases = values_of(draw_cases(limits, {.cases = 8 * probe_count}));
  cases.resize(std::min(count, cases.size()));
  return cases;
}

std::set<std::string> answer_words(const Limits& limits) {
  std::set<std::string> words;
  for (const auto& [answer, cases] : by_answer(limits)) {
    if (!std::ranges::all_of(split_words(answer), is_plain_number)) words.insert(answer);
  }
  return words;
}

}  // namespace candy
