#include "judge/sweep.hpp"

#include <utility>

namespace candy {
namespace {

/// The runs that cover `cases`, smallest first, and then those that repeat some of them.
std::vector<Group> runs_for(const Judge& judge, const Group& cases) {
  constexpr std::size_t calls_in_a_run = 250;
  const Spec& game = judge.limits.game;
  std::vector<Group> runs;
  const auto add_all = [&](const auto& room) {
    runs.emplace_back();
    for (const Values& values : cases) {
      if (runs.back().size() >= room()) runs.emplace_back();
      runs.back().push_back(values);
    }
  };
  // A failure that is passed over would hide the rest of its run.
  if (judge.passes_over) {
    add_all([] { return std::size_t{1}; });
    return runs;
  }
  if (judge.way.calls()) {
    add_all([] { return calls_in_a_run; });
    constexpr std::size_t falling_calls = 16;
    if (!judge.way.reader) runs.push_back(falling(cases, std::min(falling_calls, cases.size())));
    return runs;
  }
  // A reader marks only the last answer of a run, so it needs each case alone.
  if (!judge.way.feed.many || judge.way.reader) add_all([] { return std::size_t{1}; });
  if (!judge.way.feed.many) return runs;
  // Runs double, so a small failure is found in a small run.
  const std::size_t first = runs.size();
  add_all([&] {
    return std::min(std::size_t{1} << std::min<std::size_t>(runs.size() - first - 1, 20),
                    cases_in_a_run(game));
  });
  const bool is_full = judge.settings.sampling.cases >= usual_cases;
  runs.push_back(
      falling(cases, std::min(cases_in_a_run(game), is_full ? max_cases : cases.size())));
  return runs;
}

struct Sweeper {
  const Judge& judge;
  const Group& cases;
  std::vector<Group> runs;
  std::optional<Seconds> deadline;
  Judge fresh = judge.with(judge.warmth == Warmth::warm ? Warmth::warm : Warmth::fresh);
  Values longest = longest_game(judge.limits.game, cases);
  std::vector<char> passed = std::vector<char>(runs.size());  // Not bits: steps write at once.
  bool has_jumped = deadline.has_value();
  std::size_t at_once = judge.settings.jobs;
  std::size_t next = 0;
  std::size_t counted = 0;  // The cases of the runs before `next`.

  Sweep result() {
    for (std::optional<Trial> stop = next_stop(); stop; stop = next_stop()) {
      const bool was_slow = !stop->failed() || stop->verdict == Verdict::time_limit;
      const bool is_shared = shares_blame(*stop);
      if (is_shared) restart_at_last_call(*stop);
      std::optional<Trial> failure = is_shared ? std::nullopt : confirmed(*stop);
      if (!is_shared && !failure) passed[next] = 1;
      if (!failure && was_slow && !std::exchange(has_jumped, true)) failure = hardest_timeout();
      if (failure) {
        const std::size_t count = std::min(counted + failure->cases.size(), cases.size());
        const std::size_t before = std::min(judge.way.calls() ? count - 1 : counted, count);
        if (before == 0) return {count, std::move(failure)};
        return {count, std::move(failure), std::ranges::max(cases[before - 1])};
      }
    }
    return {cases.size()};
  }

  [[nodiscard]] bool is_slow(const Trial& trial) const {
    const auto calls = static_cast<double>(judge.way.calls() ? trial.cases.size() : 1);
    return !has_jumped && trial.run.time / calls > judge.settings.run.time / 16;
  }

  /// Runs on from `next`, up to the first run that fails or is slow, and leaves `next` there.
  std::optional<Trial> next_stop() {
    // Time and memory show in the largest cases, so these are never passed warm.
    constexpr std::size_t fresh_runs = 6;
    // A program that is slow from the start, as one that pauses is, may first show what it can do.
    constexpr std::size_t patient_runs = 8;
    std::vector<std::optional<Trial>> stops(runs.size());
    judge.host.for_each(runs.size() - next, at_once, [&](std::size_t step) {
      const std::size_t at = next + step;
      if (passed[at] != 0) return true;
      if (deadline && judge.host.now() >= *deadline) return false;
      if (!deadline) {
        judge.host.show_progress("run " + grouped(at + 1) + " of " + grouped(runs.size()), at,
                                 runs.size());
      }
      const bool is_large = at + fresh_runs >= runs.size() || runs[at].back() == longest;
      Trial trial = (is_large ? fresh : judge).run(runs[at]);
      const bool may_jump = judge.way.calls() || at >= patient_runs;
      if (trial.failed() || (may_jump && is_slow(trial))) stops[at] = std::move(trial);
      passed[at] = stops[at] ? 0 : 1;
      return !stops[at];
    });
    while (next < runs.size() && passed[next] != 0) counted += runs[next++].size();
    return next < runs.size() ? std::move(stops[next]) : std::nullopt;
  }

  /// The failure, if a trial is one after a timeout has been run again, alone.
  std::optional<Trial> confirmed(Trial trial) {
    if (trial.verdict == Verdict::time_limit && !deadline) {
      judge.host.show_progress("confirming a timeout");
      trial = fresh.run(trial.cases);
      if (!trial.failed()) at_once = (at_once + 3) / 4;  // The machine is too busy.
    }
    return trial.failed() ? std::optional(std::move(trial)) : std::nullopt;
  }

  /// Whether a call may have failed only because of those before it in its run. The limits are for
  /// each call, and only a function in a site's own form has to bear being called again.
  [[nodiscard]] bool shares_blame(const Trial& trial) const {
    return judge.way.calls() && trial.failed() && trial.cases.size() > 1 &&
           (judge.way.reader || !trial.is_mistake());
  }

  void restart_at_last_call(const Trial& trial) {
    Group& run = runs[next];
    run.erase(run.begin(), run.begin() + std::ssize(trial.cases) - 1);
    counted += trial.cases.size() - 1;
  }

  /// After one slow pass, many more would come before a timeout, so the hardest run is tried early.
  std::optional<Trial> hardest_timeout() {
    Trial hardest = fresh.run(judge.way.feed.many ? runs.back() : Group{longest});
    return hardest.verdict == Verdict::time_limit ? confirmed(std::move(hardest)) : std::nullopt;
  }
};

}  // namespace

Sweep sweep(Judge judge, const Group& cases, std::optional<Seconds> deadline) {
  if (cases.empty()) return {};
  constexpr std::size_t runs_worth_warming = 16;
  if (!deadline) judge.warmth = Warmth::fresh;
  std::vector<Group> runs = runs_for(judge, cases);
  if (!deadline && runs.size() > runs_worth_warming) judge.try_warming(cases);
  return Sweeper{judge, cases, std::move(runs), deadline}.result();
}

}  // namespace candy
