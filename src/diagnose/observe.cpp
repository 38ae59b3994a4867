#include "diagnose/observe.hpp"

#include "diagnose/faults.hpp"
#include "diagnose/functions.hpp"
#include "diagnose/series.hpp"
#include "diagnose/study.hpp"

namespace candy {
namespace {

/// A program that gets this far has its layout right.
constexpr std::size_t cases_that_prove_layout = 64;

/// One way into the solution, with the cases to run.
struct Bench {
  const Subject& subject;
  Judge judge;
  Group cases = values_of(require_cases(judge.limits, subject.settings.sampling));

  [[nodiscard]] Observations seen(Approach approach, Series series) const {
    return {std::move(approach), std::move(series), judge.way, judge.limits.inputs,
            judge.program->needs_windows()};
  }

  [[nodiscard]] Observations as_judged(const Sweep& swept, const Layout* layout = nullptr) const {
    return seen(AsJudged{}, series_of(subject, judge, cases, swept, layout));
  }

  [[nodiscard]] Observations in_layout(Approach approach, const Study& found) const {
    const Bench own = {subject, candy::in_layout(judge, found), cases};
    const Sweep swept = sweep(own.judge, cases);
    return own.seen(std::move(approach),
                    series_of(subject, own.judge, cases, swept, &found.layout.value()));
  }

  /// Whether a failure may come from how the solution is fed or read. A function has no input to
  /// misread, and a program that has passed a case is not waiting for more of it.
  [[nodiscard]] bool may_be_layout(const Sweep& swept) const {
    if (!swept.failure) return false;
    const Trial& failure = *swept.failure;
    const bool calls = judge.way.calls();
    const std::size_t passed = swept.cases - (calls ? 1 : failure.cases.size());
    if (passed >= cases_that_prove_layout) return false;
    if (subject.language.shows(failure.run.errors, Symptom::stack_overflow)) return false;
    if (calls) return failure.verdict == Verdict::wrong_answer;
    return !failure.was_stopped() || passed == 0;
  }

  /// Follows up a judge's rejection, in the layout that was `found` if that is another.
  [[nodiscard]] Observations followed_up(const Sweep& swept, const Study& found) const {
    const Trial& rejected = swept.failure.value();
    if (!found.layout) {
      const bool is_unfed = rejected.run.read_input || subject.language.is_misfed(rejected.run);
      if (!is_unfed || subject.second_buffer()) return as_judged(swept);
      return seen(AsJudged{},
                  Untold{swept.cases, hint::WantsOtherInput{.is_more = false}, rejected});
    }
    const Layout& layout = *found.layout;
    const bool is_unread = !layout.is_read && !layout.way.calls() && rejected.is_mistake() &&
                           !subject.is_answered_by(rejected);
    if (!is_unread && layout_faults(subject, layout, rejected, nullptr).empty()) {
      return as_judged(swept, &layout);
    }
    return in_layout(InOwnLayout{rejected, layout}, found);
  }

  [[nodiscard]] Observations as_its_site_would() const {
    const Sweep swept = sweep(judge, cases);
    return may_be_layout(swept) ? followed_up(swept, study(subject, judge, false))
                                : as_judged(swept);
  }

  /// For a function that no judge would call. Its failure is the solution's only if the rest of the
  /// program cannot make up for it: by setting a variable, or by a step before or after the call.
  /// A function that needs such a step is hardly ever right without it.
  [[nodiscard]] Observations in_its_own_way(const Approach& approach) const {
    const Study found = study(subject, judge, false);
    Observations result = in_layout(approach, found);
    const Failed* const failed = std::get_if<Failed>(&result.series);
    const std::string& function = judge.way.entry.function;
    if (failed == nullptr || !is_called(subject.source, function)) return result;
    const Trial failure = failed->evidence.shrunk.trial;
    const bool needs_a_step = failure.is_mistake() && subject.settings.function.empty() &&
                              4 * found.layout->right < found.layout->probes.size();
    if (needs_a_step || shares_variables(subject)) {
      result.series = Untold{failed->cases, hint::NotAlone{function}, failure};
    }
    return result;
  }
};

/// Of a function with the usual numbers and with big ones, the one to report. It is blamed only for
/// what neither kind mends.
const Observations& fairer(const Observations& usual, const Observations& big,
                           const BigIntegers& kinds) {
  // How far it got: the largest value of a wrong answer, the cases, and whether the kind suits it.
  const auto progress = [&](const Observations& seen) {
    const std::size_t cases = std::visit([](const auto& one) { return one.cases; }, seen.series);
    const Failed* const failed = std::get_if<Failed>(&seen.series);
    const Trial trial = failed != nullptr ? failed->evidence.shrunk.trial : Trial{};
    const bool is_misanswered = trial.verdict == Verdict::wrong_answer;
    return std::tuple(is_misanswered ? largest_value(trial.cases) : Integer(-1), cases,
                      !error_says(trial.run.errors, kinds.mismatch));
  };
  if (std::holds_alternative<Passed>(big.series)) return big;
  if (std::holds_alternative<Passed>(usual.series)) {
    return std::get<0>(progress(big)) > kinds.largest_exact ? big : usual;
  }
  return progress(big) > progress(usual) ? big : usual;
}

struct Observer {
  const Subject& subject;
  Host& host;
  const Outline& source = subject.source;
  std::optional<Entry> site = site_function(subject);
  std::vector<Entry> functions = likely_functions(subject);

  [[nodiscard]] Observations observations() const {
    if (site) {
      const std::optional<Bench> whole = own_program();
      return whole ? of_program(*whole) : of_site_function();
    }
    if (!source.has_main()) refuse_other_games(subject);
    if (source.has_main() || functions.empty()) return of_program(bench_for({}, subject.limits));
    return of_own_function(WithoutMain{});
  }

  [[nodiscard]] Bench bench_for(const Entry& entry, const Limits& limits) const {
    return {subject,
            {limits, subject.settings, host, host.build(entry), contest_way(subject.game, entry)}};
  }

  /// A source in the site's form may also be a program that builds and reads its input.
  [[nodiscard]] std::optional<Bench> own_program() const try {
    const bool is_chosen = !subject.settings.function.empty();
    if (is_chosen || !source.has_main() || site_ignores_main(subject, *site)) return std::nullopt;
    Bench whole = bench_for({}, subject.limits);
    if (!whole.judge.run({whole.cases[0]}).run.read_input) return std::nullopt;
    return whole;
  } catch (const CompileError&) {
    return std::nullopt;
  }

  [[nodiscard]] Observations of_program(const Bench& bench) const {
    const Sweep swept = sweep(bench.judge, bench.cases);
    if (!bench.may_be_layout(swept)) return bench.as_judged(swept);
    const Trial& rejected = *swept.failure;
    const Study found = study(subject, bench.judge, rejected.verdict == Verdict::time_limit);
    if (site && !found.follows_input) return of_site_function();
    if (!subject.settings.function.empty()) return of_own_function(ThroughFunction{rejected});
    if (has_own_values(found)) refuse_other_games(subject);
    if (has_own_values(found) && !functions.empty() && !fails_by_itself(rejected)) {
      Observations called = of_own_function(ThroughFunction{rejected});
      // In a program that reads its input, that function may be just the one that does so.
      if (!rejected.run.read_input || !std::holds_alternative<Untold>(called.series)) return called;
    }
    return bench.followed_up(swept, found);
  }

  /// Whether a program works on values of its own. One that stops before it reads, or reads and
  /// then always prints the same, may just be wrong, so it must show those values in a call.
  [[nodiscard]] bool has_own_values(const Study& found) const {
    const auto is_fixed = [&](const Entry& one) {
      return !source.fixed_arguments(one.function).empty();
    };
    return !found.follows_input &&
           (found.ends_without_reading || std::ranges::any_of(functions, is_fixed));
  }

  /// Whether such a program crashes or hangs as it would for its author. A missing `return` may do
  /// that with our compiler and not with theirs, and is supplied for a call.
  [[nodiscard]] bool fails_by_itself(const Trial& run) const {
    const auto forgets = [&](const Function& one) {
      return one.entry.function == functions[0].function && source.forgets_to_return(one);
    };
    return (run.was_stopped() || subject.crashes_by_itself(run)) &&
           std::ranges::none_of(source.functions, forgets);
  }

  [[nodiscard]] Observations of_site_function() const {
    return with_each_number(*site, &Bench::as_its_site_would);
  }

  [[nodiscard]] Observations of_own_function(const Approach& approach) const try {
    if (functions.size() > 1) {
      Strings names;
      for (const Entry& entry : functions) names.push_back(entry.function);
      return {approach, Untold{0, hint::SeveralFunctions{names}}};
    }
    return with_each_number(functions[0],
                            [&](const Bench& bench) { return bench.in_its_own_way(approach); });
  } catch (const CompileError&) {
    // If the whole program has run, it is our call that fails.
    if (std::holds_alternative<WithoutMain>(approach)) throw;
    return {approach, Untold{0, hint::NotAlone{functions[0].function}}};
  }

  /// Where a language has two kinds of number, a function gets what its own caller passes. Without
  /// one it is tried with the usual kind, as far as that is exact, and then with big integers.
  [[nodiscard]] Observations with_each_number(
      const Entry& entry, const std::function<Observations(const Bench&)>& observed) const {
    const std::optional<BigIntegers>& big = subject.language.big_integers;
    if (!big) return observed(bench_for(entry, subject.limits));
    Entry big_entry = entry;
    big_entry.variant = Entry::Variant::big_integers;
    const Strings own = source.fixed_arguments(entry.function);
    if (!own.empty() && own[0].ends_with(big->suffix)) {
      return observed(bench_for(big_entry, subject.limits));
    }
    const Limits exact = subject.limits.up_to(big->largest_exact);
    Observations usual = observed(bench_for(entry, exact));
    const Failed* const failed = std::get_if<Failed>(&usual.series);
    const bool has_hung = failed != nullptr && failed->evidence.shrunk.trial.was_stopped();
    const bool is_wide = exact.corner(&Input::most) != subject.limits.corner(&Input::most);
    const bool is_settled = !is_wide && (std::holds_alternative<Passed>(usual.series) || site);
    if (!own.empty() || has_hung || is_settled) return usual;
    return fairer(usual, observed(bench_for(big_entry, subject.limits)), *big);
  }
};

}  // namespace

Observations observe(const Subject& subject, Host& host) {
  return Observer{subject, host}.observations();
}

}  // namespace candy
