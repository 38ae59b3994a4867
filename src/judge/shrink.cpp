#include "judge/shrink.hpp"

#include <algorithm>
#include <set>

#include "game/arithmetic.hpp"
#include "game/values.hpp"

namespace candy {
namespace {

class Shrinker {
 public:
  Shrinker(const Judge& judge, Trial failure, Seconds budget, const Write& progress)
      : judge_(judge), best_{std::move(failure)}, budget_(budget), progress_(progress) {}

  Shrunk smallest(const Draw& draw) {
    do {
      descend();
    } while (!is_slow() && finds_smaller_failure(draw));
    return best_;
  }

 private:
  [[nodiscard]] const Group& cases() const { return best_.trial.cases; }

  /// Each failing run then costs the whole time limit, so the search settles for less.
  [[nodiscard]] bool is_slow() const { return best_.trial.verdict == Verdict::time_limit; }

  bool has_time() {
    progress_("shrinking " + printable(spaced(cases().back())));
    best_.ran_out_of_time = Clock::now() - start_ > budget_;
    return !best_.ran_out_of_time;
  }

  /// Runs a candidate, and keeps it if it fails.
  bool fails(const Group& candidate) {
    if (candidate == cases()) return true;
    const auto allowed = [&](const Values& values) {
      return judge_.limits.play(values).has_value();
    };
    if (passed_.contains(candidate) || !std::ranges::all_of(candidate, allowed) || !has_time()) {
      return false;
    }
    Trial trial = judge_.run(candidate);
    if (trial.verdict != Verdict::accepted) {
      best_.trial = std::move(trial);
      return true;
    }
    passed_.insert(candidate);
    best_.slowest_pass = std::max(best_.slowest_pass, trial.run.time);
    return false;
  }

  /// Looks for the least k up to `high` whose candidate fails: first its bit length, then its
  /// value.
  template <typename Candidate>
  void bisect(Integer high, const Candidate& candidate) {
    if (fails(candidate(0))) return;
    for (Integer low = 0; high - low > 1 && !best_.ran_out_of_time;) {
      if (is_slow() && 4 * high <= 5 * low) return;
      const Integer middle =
          high > 4 * (low + 1) ? square_root((low + 1) * high) : (low + high) / 2;
      (fails(candidate(middle)) ? high : low) = middle;
    }
  }

  void drop_cases() {
    if (fails({cases().back()})) return;
    const Group all = cases();
    bisect(all.size() - 1, [&](const Integer& last) {
      return Group(all.begin(), all.begin() + last.to_int64().value() + 1);
    });
    if (fails({cases().back()})) return;
    for (std::ptrdiff_t chunk = std::ssize(cases()) / 2; chunk > 0; chunk /= 2) {
      for (std::ptrdiff_t at = 0; at + chunk < std::ssize(cases());) {
        Group rest = cases();
        rest.erase(rest.begin() + at, rest.begin() + at + chunk);
        if (!fails(rest)) at += chunk;
      }
    }
  }

  /// Bisects on one way to lower a case. `lowered(k, top, old, i)` is how far value i is above its
  /// least, where it was `old`. At k = top, which `top` picks from the old ones, nothing changes.
  template <typename Top, typename Lowered>
  void lower(std::size_t place, const Top& top, const Lowered& lowered) {
    const Values least = judge_.limits.corner(&Input::least);
    Values excess = cases()[place];
    for (std::size_t i = 0; i < excess.size(); ++i) excess[i] -= least[i];
    const Integer high = top(excess);
    if (high == 0) return;
    bisect(high, [&](const Integer& k) {
      Group group = cases();
      for (std::size_t i = 0; i < excess.size(); ++i) {
        group[place][i] = least[i] + lowered(k, high, excess[i], i);
      }
      return group;
    });
  }

  void lower_values(std::size_t place) {
    using Number = const Integer&;
    const auto subtracted = [](Number k, Number top, Number old, std::size_t /*i*/) {
      return old - (top - k);
    };
    const auto scaled = [](Number k, Number top, Number old, std::size_t /*i*/) {
      return old * k / top;
    };
    lower(place, std::ranges::min, subtracted);
    lower(place, std::ranges::max, scaled);
    for (std::size_t one = 0; one < cases()[place].size(); ++one) {
      lower(
          place, [&](const Values& excess) { return excess[one]; },
          [&](Number k, Number /*top*/, Number old, std::size_t i) { return i == one ? k : old; });
    }
  }

  void descend() {
    for (Group before; before != cases() && !best_.ran_out_of_time;) {
      before = cases();
      drop_cases();
      for (std::size_t place = 0; place < cases().size(); ++place) lower_values(place);
      if (is_slow()) return;
    }
  }

  /// Bisection stalls where failures are sparse, as with rounding. Fresh hazards below the best
  /// failure jump over the gaps.
  bool finds_smaller_failure(const Draw& draw) {
    constexpr std::size_t cases_for_single_runs = 200;
    const Integer cap = largest_value(cases()) * 3 / 4;
    const Game& game = judge_.limits.game;
    const std::size_t count = std::max(spec_of(game).layout.most_cases, cases_for_single_runs);
    std::vector<Case> fresh = draw_cases(judge_.limits.up_to(cap), {count, draw.seed + ++redraws_});
    std::erase_if(fresh, [&](const Case& one) {
      return !smaller(one.values, std::ranges::max(cases(), smaller));
    });
    std::optional<Judge::Failure> found =
        judge_.first_failure(group_cases(game, fresh), [&](std::size_t) { return has_time(); });
    if (found) best_.trial = std::move(found->trial);
    return found.has_value();
  }

  const Judge& judge_;
  Shrunk best_;
  Seconds budget_;
  const Write& progress_;
  Clock::time_point start_ = Clock::now();
  std::set<Group> passed_;
  std::uint64_t redraws_ = 0;
};

}  // namespace

Shrunk shrink(const Judge& judge, Trial failure, const Draw& draw, Seconds budget,
              const Write& progress) {
  return Shrinker(judge, std::move(failure), budget, progress).smallest(draw);
}

Integer largest_value(const Group& cases) {
  return std::ranges::max(std::ranges::max(cases, smaller));
}

}  // namespace candy
