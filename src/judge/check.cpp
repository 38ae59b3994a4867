#include "judge/check.hpp"

#include <algorithm>

#include "judge/hints.hpp"

namespace candy {

Report check_program(const Judge& judge, const std::vector<Case>& cases, const Draw& draw,
                     const Write& progress) {
  const std::vector<Group> groups = group_cases(judge.limits.game, cases);
  std::optional<Judge::Failure> failure = judge.first_failure(groups, [&](std::size_t started) {
    progress("run " + grouped(started + 1) + " of " + grouped(groups.size()));
    return true;
  });
  if (!failure) return {.cases = cases.size()};

  std::size_t tried = 0;
  for (std::size_t group = 0; group <= failure->group; ++group) tried += groups[group].size();
  const Shrunk shrunk = shrink(judge, std::move(failure->trial), draw, shrinking_budget, progress);
  progress("looking for a cause");
  return {std::min(tried, cases.size()), shrunk, find_hint(judge, shrunk)};
}

}  // namespace candy
