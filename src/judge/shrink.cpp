#include "judge/shrink.hpp"

#include <set>

namespace candy {
namespace {

constexpr Seconds shrinking_budget{30};

/// For a wrong answer or an error: drops cases from the run, and then bisects on several ways to
/// lower the values that are left.
struct Shrinker {
  const Judge& judge;
  Shrunk best;
  Seconds start;
  std::set<Group> passed{};
  std::uint64_t redraws = 0;
  bool is_exact = false;

  /// Rough steps come first, since they gain the most for each run.
  Shrunk smallest() {
    do {
      descend();
    } while (finds_smaller_failure());
    is_exact = true;
    for (Group before; before != cases();) {
      before = cases();
      descend();
    }
    return best;
  }

  /// A run that needs more cases than this fails for their number, and not for their values.
  static constexpr std::size_t few_cases = 16;

  [[nodiscard]] const Group& cases() const { return best.trial.cases; }

  /// The last third of the budget is kept for the exact steps.
  [[nodiscard]] Seconds deadline() const {
    return start + shrinking_budget * (is_exact ? 3 : 2) / 3;
  }

  bool has_time() {
    judge.host.show_progress("shrinking " + printable(spaced(cases().back())));
    const bool in_time = judge.host.now() < deadline();
    if (!in_time) best.ran_out_of_time = true;
    return in_time;
  }

  /// Keeps a trial that fails. A timeout would say less than the failure at hand, and so would an
  /// answer that cannot be told.
  bool keeps(Trial trial) {
    const bool says_less =
        trial.verdict == Verdict::time_limit || (trial.is_unclear && !best.trial.is_unclear);
    if (!trial.failed() || says_less) return false;
    best.trial = std::move(trial);
    return true;
  }

  bool fails(const Group& candidate) {
    if (candidate == cases()) return true;
    if (passed.contains(candidate) || !has_time() || !judge.limits.allows(candidate)) {
      return false;
    }
    Trial trial = judge.run(candidate);
    if (!trial.failed()) best.slowest_pass = std::max(best.slowest_pass, {trial.run.time});
    if (keeps(std::move(trial))) return true;
    passed.insert(candidate);
    return false;
  }

  /// Looks for the least k up to `high` whose candidate fails: first for its bit length, then for
  /// its value, exactly or to within 25%.
  template <typename Candidate>
  void bisect(Integer high, bool exactly, const Candidate& candidate) {
    if (high == 0 || fails(candidate(0))) return;
    for (Integer low = 0; high - low > 1 && (exactly || 4 * high > 5 * low);) {
      const Integer middle =
          high > 4 * (low + 1) ? square_root((low + 1) * high) : (low + high) / 2;
      if (fails(candidate(middle))) {
        high = middle;
      } else {
        low = middle;
      }
    }
  }

  void drop_cases() {
    if (fails({cases().back()})) return;
    const Group all = cases();
    bisect(all.size() - 1, true, [&](const Integer& last) {
      return Group(all.begin(), all.begin() + static_cast<std::ptrdiff_t>(to_size(last)) + 1);
    });
    if (fails({cases().back()})) return;
    if (cases().size() > few_cases) fails(Group(cases().size(), std::ranges::min(all, smaller)));
    for (std::ptrdiff_t chunk = std::ssize(cases()) / 2; chunk > 0; chunk /= 2) {
      if (cases().size() / static_cast<std::size_t>(chunk) > few_cases) return;
      for (std::ptrdiff_t at = 0; at + chunk < std::ssize(cases());) {
        Group rest = cases();
        rest.erase(rest.begin() + at, rest.begin() + at + chunk);
        if (!fails(rest)) at += chunk;
      }
    }
  }

  /// A case before a step lowers it.
  struct Before {
    Values values;
    Integer least = std::ranges::min(values);
    Integer most = std::ranges::max(values);
  };

  /// Bisects on one way to lower a case: `lowered(k, i)` is its value i, unchanged at k = `high`.
  /// Afterwards `before` is the case as it then stands.
  template <typename Lowered>
  void lower(std::size_t place, Before& before, const Integer& high, bool exactly,
             const Lowered& lowered) {
    const auto candidate = [&](const Integer& k) {
      Group group = cases();
      for (std::size_t i = 0; i < before.values.size(); ++i) {
        group[place][i] = std::max(lowered(k, i), judge.limits.inputs[i].least);
      }
      return group;
    };
    // Where the next k down passes, this is already a boundary.
    if (is_exact && (high == 0 || !fails(candidate(high - 1)))) return;
    bisect(is_exact ? high - 1 : high, exactly, candidate);
    before = {cases()[place]};
  }

  void lower_values(std::size_t place) {
    Before before = {cases()[place]};
    const auto excess = [&](std::size_t i) { return before.values[i] - before.least; };
    const auto closer_together = [&](const Integer& k, std::size_t i) {
      return before.least + excess(i) * k / (before.most - before.least);
    };
    // Rounding and overflow begin at the powers of two.
    const auto down_to_power = [&](const Integer& k, std::size_t i) {
      return std::min(before.least, power(2, to_size(k))) + excess(i);
    };
    const auto subtracted = [&](const Integer& k, std::size_t i) { return k + excess(i); };
    const auto scaled = [&](const Integer& k, std::size_t i) {
      return before.values[i] * k / before.most;
    };

    lower(place, before, before.most - before.least, is_exact, closer_together);
    lower(place, before, bit_length(before.least), true, down_to_power);
    lower(place, before, before.least, is_exact, subtracted);
    lower(place, before, before.most, is_exact, scaled);
    for (std::size_t one = 0; one < before.values.size(); ++one) {
      lower(place, before, before.values[one], is_exact,
            [&](const Integer& k, std::size_t i) { return i == one ? k : before.values[i]; });
    }
    if (!is_exact) return;
    Group sorted = cases();
    std::ranges::sort(sorted[place]);
    fails(sorted);
  }

  void descend() {
    drop_cases();
    if (cases().size() > few_cases) return;
    for (std::size_t place = 0; place < cases().size() && has_time(); ++place) lower_values(place);
  }

  /// Bisection stalls where failures are sparse, as with rounding. Fresh hazards below the best
  /// failure jump over the gaps.
  bool finds_smaller_failure() {
    if (cases().size() > few_cases || !has_time()) return false;
    constexpr std::size_t cases_for_single_runs = 200;
    const bool runs_singly = judge.way.reader || judge.passes_over;
    const std::size_t count =
        std::max(runs_singly ? 0 : cases_in_a_run(judge.limits.game), cases_for_single_runs);
    const Limits lower = judge.limits.up_to(largest_value(cases()) * 3 / 4);
    Group fresh = values_of(draw_cases(lower, {count, judge.settings.sampling.seed + ++redraws}));
    const Values largest = std::ranges::max(cases(), smaller);
    std::erase_if(fresh, [&](const Values& values) { return !smaller(values, largest); });
    std::optional<Trial> found = sweep(judge, fresh, deadline()).failure;
    return found && keeps(std::move(*found));
  }
};

/// A timeout is shrunk from below, since a pass is cheap and a failure is not. The input grows
/// until a run fails, and that ends the search.
struct TimeoutShrinker {
  const Judge& judge;
  Shrunk best;
  std::optional<Integer> floor;  // The largest value that has passed.
  Seconds limit = judge.settings.run.time;
  Seconds start = judge.host.now();
  Seconds last_time{};

  Shrunk smallest() {
    const Group all = best.trial.cases;
    const Values longest = longest_game(judge.limits.game, all);
    if (all.size() == 1) {
      raise_values(longest);
      return best;
    }
    if (raise_values(longest) || fails({longest}) || fails({all.back()})) return best;
    // One case may hang, or it may be all of them together that take too long.
    for (std::size_t i = 0; i < all.size() && spent() < limit; ++i) {
      if (fails({all[i]})) return best;
    }
    raise(1, all.size(), [&](const Integer& size) {
      return Group(all.begin(), all.begin() + static_cast<std::ptrdiff_t>(to_size(size)));
    });
    return best;
  }

  [[nodiscard]] Seconds spent() const { return judge.host.now() - start; }

  /// Runs a candidate, and keeps it if it fails.
  bool fails(const Group& candidate) {
    last_time = {};
    if (spent() > 2.5 * limit) best.ran_out_of_time = true;
    if (best.ran_out_of_time || !judge.limits.allows(candidate)) return false;
    judge.host.show_progress("shrinking a timeout");
    Trial trial = judge.run(candidate);
    last_time = trial.run.time;
    if (trial.verdict != Verdict::time_limit) {
      if (!trial.failed()) best.slowest_pass = std::max(best.slowest_pass, {last_time});
      return false;
    }
    best.trial = std::move(trial);
    return true;
  }

  /// Scales a case down, and raises it again from the largest value that has passed.
  bool raise_values(const Values& top) {
    const Integer most = std::ranges::max(top);
    if (!floor) return false;
    return raise(std::min(*floor, most - 1), most, [&](const Integer& k) {
      Values values;
      for (std::size_t i = 0; i < top.size(); ++i) {
        values.push_back(std::max(top[i] * k / most, judge.limits.inputs[i].least));
      }
      return Group{values};
    });
  }

  /// Tries ever larger k below `high`. If the time grows at least as the root of k does, it doubles
  /// when k is quadrupled, so all the passes together take about two limits.
  template <typename Candidate>
  bool raise(Integer k, const Integer& high, const Candidate& candidate) {
    while (k > 0 && k < high && !best.ran_out_of_time) {
      if (fails(candidate(k))) return true;
      const bool is_near_a_hang = last_time < limit / 32 && high <= 64 * k;
      k += is_near_a_hang ? k / 5 + 1 : last_time > limit / 2 ? k : 3 * k;
    }
    return false;
  }
};

}  // namespace

Shrunk shrink(const Judge& judge, const Sweep& swept) {
  const Judge fresh = judge.with(Warmth::fresh);
  if (swept.failure->verdict == Verdict::time_limit) {
    return TimeoutShrinker{fresh, {*swept.failure}, swept.largest_passed}.smallest();
  }
  const Seconds start = judge.host.now();
  const Shrunk first = {*swept.failure, false,
                        swept.largest_passed ? std::optional(Seconds()) : std::nullopt};
  if (swept.failure->run.end == Run::End::exited) {
    // The search may run warm, as long as its result also fails fresh.
    Shrunk found = Shrinker{judge.with(Warmth::warm), first, start}.smallest();
    if (!found.trial.is_warm) return found;
    const Verdict verdict = found.trial.verdict;
    found.trial = fresh.run(found.trial.cases);
    if (found.trial.verdict == verdict) return found;
  }
  return Shrinker{fresh, first, start}.smallest();
}

}  // namespace candy
