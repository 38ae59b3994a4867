#include "diagnose/series.hpp"

#include "diagnose/evidence.hpp"
#include "diagnose/more_input.hpp"

namespace candy {
namespace {

/// Why a failed run may show no fault of the solution's, as far as the run itself tells.
std::optional<Hint> doubt_in(const Subject& subject, const Way& way, const Trial& trial) {
  if (!trial.is_mistake()) return std::nullopt;
  if (const auto error = subject.denial_in(trial)) return hint::Denied{*error};
  const auto ends_with = [&](Symptom symptom) {
    return !trial.ended_normally() && subject.language.shows(trial.run.errors, symptom);
  };
  if (ends_with(Symptom::missing_library)) return hint::MissingLibrary{};
  if (ends_with(Symptom::end_of_input) && !way.calls() && !subject.second_buffer()) {
    return hint::WantsOtherInput{.is_more = true};
  }
  if (trial.is_unclear && trial.verdict == Verdict::wrong_answer) return hint::Unreadable{};
  return std::nullopt;
}

}  // namespace

Series series_of(const Subject& subject, const Judge& judge, const Group& cases, const Sweep& swept,
                 const Layout* layout) {
  if (!swept.failure) return Passed{swept.cases};
  const Trial& first = *swept.failure;
  const std::optional<Hint> doubt = doubt_in(subject, judge.way, first);

  // To refuse the lowest input is a fault, in whatever manner it is done.
  const bool is_of_machine = doubt && (std::holds_alternative<hint::Denied>(*doubt) ||
                                       std::holds_alternative<hint::MissingLibrary>(*doubt));
  const bool passes_probes = layout == nullptr || layout->right == layout->probes.size();
  if (!is_of_machine && passes_probes) {
    if (const auto above = right_above_lower_limit(judge, first)) {
      Evidence evidence = examine(subject, judge, swept, cases);
      evidence.above_lower_limit = above;
      return Failed{swept.cases, std::move(evidence)};
    }
  }

  // A case that shows nothing must not hide one that does.
  Judge searching = judge;
  if (doubt) {
    searching.passes_over = [&](const Trial& one) {
      return doubt_in(subject, judge.way, one).has_value();
    };
  }
  const Sweep found = doubt ? sweep(searching, cases) : swept;
  if (layout != nullptr && heeds_more_input(judge, *layout, found.failure.value_or(first))) {
    return Untold{swept.cases, hint::WantsOtherInput{.is_more = true}, first};
  }
  if (!found.failure) return Untold{swept.cases, doubt.value(), first};

  Evidence evidence = examine(subject, searching, found, cases);
  if (doubt) evidence.passed_up_to.reset();
  if (layout != nullptr && !layout->is_read) evidence.unread_probes = layout->probes;
  return Failed{found.cases, std::move(evidence)};
}

}  // namespace candy
