#include "diagnose/more_input.hpp"

#include <set>
#include <span>

#include "diagnose/study.hpp"

namespace candy {
namespace {

constexpr std::size_t compared_cases = 8;

/// It ends as `enough_to_quit` does, for a program that takes it for another game.
constexpr std::string_view other_values = "7\n2\n0\n0\n0\n0";

/// Runs a case with each of two sets of made-up values.
struct Comparison {
  Judge usual;
  Judge other = usual;
  std::size_t other_count = 1;

  Comparison(const Judge& judge, const Layout& layout) : usual(for_probes(judge)) {
    Feed& feed = usual.way.feed;
    if (feed.last_line.empty()) feed.last_line = enough_to_quit;
    other.way.feed.last_line = other_values;
    // A line before the values is ours too, unless the answers show that it is what was wanted.
    const bool adds_count = feed.count && !contest_feed(judge.limits.game).count;
    if (adds_count && !layout.is_convincing()) other_count = 2;
  }

  [[nodiscard]] std::pair<Trial, Trial> on(const Values& values) const {
    return {usual.run({values}), other.run(Group(other_count, values))};
  }
};

}  // namespace

// What follows the first difference is a farewell or another game if it is the same whatever the
// case. If it is not, the case was answered only after the made-up values were read.
bool more_input_changes_answers(const Judge& judge, const Layout& layout) {
  if (judge.way.calls()) return false;
  const Comparison comparison(judge, layout);
  const std::span probes(layout.probes);
  std::set<std::string> endings;
  for (const Trial& probe : probes.first(std::min(compared_cases, probes.size()))) {
    const auto [usual, other] = comparison.on(probe.cases[0]);
    if (usual.was_stopped() || other.verdict == Verdict::time_limit) return false;
    // An output that holds a time, or a random number, differs for no reason of ours.
    if (usual.got != other.got && usual.got != comparison.usual.run(probe.cases).got) return false;
    endings.emplace(std::ranges::mismatch(usual.got, other.got).in1, usual.got.end());
  }
  return endings.size() > 1;
}

bool heeds_more_input(Judge judge, const Layout& layout, const Trial& failure) {
  if (failure.verdict == Verdict::wrong_answer) return more_input_changes_answers(judge, layout);
  // One that answers the small cases without more values does not crash or hang for lack of them.
  if (judge.way.calls() || (layout.is_read && judge.way.feed.last_line.empty())) return false;
  if (failure.verdict == Verdict::time_limit) judge.allowed.time /= impatience;
  const auto [usual, other] = Comparison(judge, layout).on(failure.cases.back());
  // One that waits for a word that we do not know never ends, but is seen to read on.
  const bool reads_on = failure.was_stopped() && !usual.got.starts_with(other.got) &&
                        !other.got.starts_with(usual.got);
  return reads_on || usual.ended_normally() || other.ended_normally();
}

}  // namespace candy
