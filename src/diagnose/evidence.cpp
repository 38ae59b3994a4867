#include "diagnose/evidence.hpp"

#include "diagnose/probes.hpp"
#include "diagnose/suspects.hpp"

namespace candy {
namespace {

/// The failing run again, as the variant that its language finds worth trying.
std::optional<Retry> retried(const Subject& subject, Judge judge, const Trial& failure) try {
  if (subject.language.retry_as == nullptr) return std::nullopt;
  const auto variant = subject.language.retry_as(subject.source, subject.game, failure.run);
  if (!variant) return std::nullopt;
  judge.way.entry.variant = *variant;
  judge.program = judge.host.build(judge.way.entry);
  const Trial again = judge.run(failure.cases);
  return Retry{again.run, !again.failed()};
} catch (const std::exception&) {
  return std::nullopt;  // This machine cannot build it so, and the verdict does not depend on that.
}

/// An overflow goes on failing near its edge, while rounding fails only here and there.
bool fails_nearby(const Judge& judge, const Values& values) {
  Group nearby(3, values);
  for (std::size_t i = 0; i < values.size(); ++i) {
    // The steps are unequal, so that an exact fit does not stay one.
    nearby[0][i] += values[i] / (7 + i);
    nearby[1][i] += values[i] / (6 + values.size() - i);
    nearby[2][i] = std::max(values[i], std::ranges::max(values) - 1);
  }
  std::erase_if(nearby,
                [&](const Values& one) { return one == values || !judge.limits.play(one); });
  const auto fails = [&](const Values& one) { return judge.run({one}).failed(); };
  return nearby.empty() || std::ranges::any_of(nearby, fails);
}

/// Some small cases of every answer, the smallest, the failure's neighbours, and more of each kind
/// that it is of.
Group cases_around(const Values& failed, const Limits& limits, const Limits& small) {
  constexpr std::size_t of_a_kind = 10;
  const Group pool = values_of(draw_cases(small, {.cases = 300}));
  Group cases = probe_cases(limits);
  for (const Values& one : smallest_cases(small, of_a_kind)) cases.push_back(one);
  Values diagonal = failed;
  for (std::size_t i = 0; i < failed.size(); ++i) {
    diagonal[i] += 1;
    for (const int step : {1, -1}) {
      Values neighbour = failed;
      neighbour[i] += step;
      cases.push_back(neighbour);
    }
  }
  cases.push_back(diagonal);
  for (const StartKind& kind : start_kinds()) {
    if (!kind.holds(*small.play(failed))) continue;
    const std::size_t enough = cases.size() + of_a_kind;
    for (const Values& one : pool) {
      if (cases.size() < enough && kind.holds(*small.play(one))) cases.push_back(one);
    }
  }
  std::ranges::sort(cases);
  cases.erase(std::ranges::unique(cases).begin(), cases.end());
  std::erase_if(cases, [&](const Values& one) { return one == failed || !limits.play(one); });
  return cases;
}

/// Those cases, and then the failure. There are none unless it is small too, and each ends
/// normally.
Trials run_small_cases(Judge judge, const Trial& failure) {
  const Limits small = judge.limits.spanning(200);
  if (!small.play(failure.cases[0])) return {};
  judge.try_warming(failure.cases);
  if (judge.warmth == Warmth::screened) judge.warmth = Warmth::warm;
  const Group cases = cases_around(failure.cases[0], judge.limits, small);
  const auto is_plain = [](const Trial& one) { return one.ended_normally() && !one.is_unclear; };
  Trials trials(cases.size());
  judge.host.for_each(cases.size(), judge.settings.jobs, [&](std::size_t i) {
    trials[i] = judge.run({cases[i]});
    return is_plain(trials[i]);
  });
  if (!std::ranges::all_of(trials, is_plain)) return {};
  trials.push_back(failure);
  return trials;
}

std::optional<Integer> largest_passed_below(const Trial& failure, const Sweep& swept,
                                            const Group& cases) {
  if (!swept.largest_passed) return std::nullopt;
  const Integer most = std::min(*swept.largest_passed, largest_value(failure.cases) - 1);
  std::optional<Integer> largest;
  for (const Values& values : cases) {
    const Integer value = std::ranges::max(values);
    if (value <= most) largest = value;
  }
  return largest;
}

}  // namespace

Evidence examine(const Subject& subject, const Judge& judge, const Sweep& swept,
                 const Group& cases) {
  Evidence evidence = {shrink(judge, swept)};
  const Trial& failure = evidence.shrunk.trial;
  judge.host.show_progress("looking for a cause");
  evidence.passed_up_to = largest_passed_below(failure, swept, cases);
  evidence.warnings = judge.program->warnings();
  if (!failure.is_mistake()) return evidence;
  evidence.retry = retried(subject, judge, failure);
  if (failure.cases.size() > 1) {
    evidence.last_passes_alone = !judge.run({failure.cases.back()}).failed();
    return evidence;
  }
  const std::optional<NearEdge> near = edge_near(largest_value(failure.cases), subject.language);
  if (near && !near->edge.rounds) evidence.passes_nearby = !fails_nearby(judge, failure.cases[0]);
  if (failure.verdict == Verdict::wrong_answer) {
    evidence.small_cases = run_small_cases(judge, failure);
  }
  return evidence;
}

std::optional<hint::RightAboveLowerLimit> right_above_lower_limit(const Judge& judge,
                                                                  const Trial& failure) {
  if (failure.cases.size() > 1 && !judge.way.calls()) return std::nullopt;
  const Values& values = failure.cases.back();
  const Values lowest = judge.limits.corner(&Input::least);
  const auto at_limit = std::ranges::mismatch(values, lowest, std::not_equal_to{}).in1;
  const Limits small = judge.limits.spanning(probe_span);
  if (at_limit == values.end() || !small.play(values)) return std::nullopt;
  hint::RightAboveLowerLimit above = {{}, *at_limit + 1, std::nullopt};
  Limits raised = judge.limits;
  for (Input& input : raised.inputs) {
    if (input.least != *at_limit || input.most == input.least) continue;
    input.least = above.least;
    above.inputs.push_back(input.name);
  }
  const Group cases = values_of(draw_cases(raised, judge.settings.sampling));
  if (above.inputs.empty() || cases.empty()) return std::nullopt;
  const Sweep swept = sweep(judge, cases);
  if (!swept.failure) return above;
  above.right_up_to = largest_passed_below(*swept.failure, swept, cases);
  const bool is_late = above.right_up_to && !small.play(swept.failure->cases.back());
  return is_late ? std::optional(above) : std::nullopt;
}

}  // namespace candy
