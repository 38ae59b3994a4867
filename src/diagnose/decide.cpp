#include "diagnose/decide.hpp"

namespace candy {
namespace {

/// What a series says, if any layout will do.
struct SeriesFinding {
  const Subject& subject;
  const Observations& seen;

  Finding operator()(const Passed& passed) const {
    Finding finding = {Verdict::accepted, Logic::right, passed.cases};
    if (!std::ranges::equal(seen.limits, subject.limits.inputs, {}, &Input::most, &Input::most)) {
      finding.hints = {hint::OnlyExactNumbers{}};
    }
    return finding;
  }

  Finding operator()(const Failed& failed) const {
    const Evidence& evidence = failed.evidence;
    return {evidence.shrunk.trial.verdict, is_of_logic(evidence) ? Logic::wrong : Logic::unknown,
            failed.cases, evidence.shrunk, hints_for(subject, seen.way, evidence)};
  }

  Finding operator()(const Untold& untold) const {
    Finding finding = {Verdict::not_checked, Logic::unknown, untold.cases, {}, {untold.why}};
    if (untold.run) finding.failure = Shrunk{*untold.run};
    return finding;
  }

  /// A fault is one of the logic if that got its input, and then crashed or gave a wrong answer.
  [[nodiscard]] bool is_of_logic(const Evidence& evidence) const {
    const Trial& trial = evidence.shrunk.trial;
    if (!trial.is_mistake() || trial.is_unclear || is_excused(subject, evidence)) return false;
    if (seen.way.calls()) return true;
    return trial.run.read_input && (evidence.unread_probes.empty() || !trial.ended_normally() ||
                                    subject.is_answered_by(trial));
  }
};

/// The run on which a judge rejects a solution that was approached in another way, if it gets to
/// run at all.
const Trial* rejected_run(const Approach& approach) {
  if (const auto* const own = std::get_if<InOwnLayout>(&approach)) return &own->rejected;
  if (const auto* const call = std::get_if<ThroughFunction>(&approach)) return &call->rejected;
  return nullptr;
}

/// Puts a judge's verdict in place of one that rests on no fault of the logic.
void judge_strictly(Finding& finding, const Observations& seen) {
  if (seen.needs_windows || std::holds_alternative<WithoutMain>(seen.approach)) {
    finding.verdict = Verdict::compile_error;
    finding.failure.reset();
    return;
  }
  if (const Trial* const rejected = rejected_run(seen.approach)) finding.failure = {*rejected};
  if (finding.failure) finding.verdict = finding.failure->trial.verdict;
}

std::vector<LayoutFault> faults_of(const Subject& subject, const Observations& seen,
                                   const Trial* shown) {
  using enum LayoutFault::Kind;
  std::vector<LayoutFault> faults;
  if (const auto* const own = std::get_if<InOwnLayout>(&seen.approach)) {
    faults = layout_faults(subject, own->layout, own->rejected, shown);
  } else if (std::holds_alternative<ThroughFunction>(seen.approach)) {
    faults = {{subject.settings.function.empty() ? ignores_input : is_run_whole}};
  } else if (std::holds_alternative<WithoutMain>(seen.approach)) {
    faults = {{no_main}};
  }
  if (seen.needs_windows) faults.insert(faults.begin(), {needs_windows});
  return faults;
}

/// Whether a solution prints something for the game's input, but never one of the game's answers.
bool may_solve_another_game(const Subject& subject, const Observations& seen,
                            const Finding& finding) {
  const auto* const own = std::get_if<InOwnLayout>(&seen.approach);
  const bool has_answered =
      finding.logic == Logic::wrong || (own != nullptr && own->layout.is_read);
  const bool wants_more =
      !seen.way.feed.last_line.empty() || has_hint<hint::WantsOtherInput>(finding.hints);
  if (!finding.failure || has_answered || wants_more) return false;
  const Trial& trial = finding.failure->trial;
  const Strings said = split_words(trial.got, ".,:!");
  return trial.verdict == Verdict::wrong_answer && !said.empty() &&
         std::ranges::find_first_of(said, subject.words) == said.end();
}

}  // namespace

Finding decide(const Subject& subject, const Observations& seen) {
  const JudgeSettings& settings = subject.settings;
  Finding finding = std::visit(SeriesFinding{subject, seen}, seen.series);
  if (!settings.game_is_named && !settings.is_in_class &&
      may_solve_another_game(subject, seen, finding)) {
    finding.hints.emplace_back(hint::GameNotNamed{});
  }

  // A teacher's marks must not depend on what we deny.
  const bool is_denied_in_class = settings.is_in_class && has_hint<hint::Denied>(finding.hints);
  const bool is_strict = !settings.loose && !is_denied_in_class;
  if (is_strict && !std::holds_alternative<Failed>(seen.series)) judge_strictly(finding, seen);

  const auto faults = faults_of(subject, seen, finding.failure ? &finding.failure->trial : nullptr);
  finding.has_own_layout = !faults.empty();
  // The layout of a program that wants other input was only a guess of ours.
  const bool was_guessed = has_hint<hint::WantsOtherInput>(finding.hints);
  if (finding.logic == Logic::right || (is_strict && !was_guessed)) finding.faults = faults;
  finding.has_site_form = seen.way.calls() && (std::holds_alternative<AsJudged>(seen.approach) ||
                                               std::holds_alternative<InOwnLayout>(seen.approach));
  finding.limits = seen.limits;
  if (finding.has_own_layout && !std::holds_alternative<Untold>(seen.series)) {
    finding.function = seen.way.entry.function;
  }
  return finding;
}

}  // namespace candy
