#include "diagnose/faults.hpp"

namespace candy {
namespace {

std::vector<LayoutFault> input_faults(const Feed& feed, const Spec& game) {
  using enum LayoutFault::Kind;
  const Feed contest = contest_feed(game);
  std::vector<LayoutFault> faults;
  if (feed.count != contest.count) {
    faults.push_back({feed.count ? expects_count : skips_count});
  } else if (feed.many != contest.many) {
    faults.push_back({answers_first_only});
  }
  if (feed.reversed) faults.push_back({reads_in_reverse});
  if (feed.separator == ',') faults.push_back({expects_commas});
  if (feed.separator == '\n') faults.push_back({expects_lines});
  if (!feed.last_line.empty()) faults.push_back({asks_again});
  return faults;
}

/// A wrong value is no fault of form, and nor is a second answer or a list of another length.
bool has_bad_form(const Trial& trial, const Way& way, const Subject& subject) {
  if (!trial.ended_normally() && !way.ignores_exit_code) return false;
  if (subject.has_answer_form(trial.got, trial.expected)) return false;
  const Mark mark = way.reader(play_out(subject.game, trial.cases.back()), trial.got);
  if (trial.cases.size() > 1) return !way.calls() && mark != Mark::missing;
  const bool is_as_long = split_words(trial.got).size() == split_words(trial.expected).size();
  if (way.calls()) return mark == Mark::right && is_as_long;
  return mark == Mark::right || (mark == Mark::wrong && !is_as_long);
}

LayoutFault::Kind output_fault(const Trial& trial, const Spec& game) {
  using enum LayoutFault::Kind;
  if (same_tokens(trial.got, trial.expected, true)) return letter_case;
  if (game.contest.numbered && same_tokens("Case #1: " + trial.got, trial.expected, false)) {
    return no_case_numbers;
  }
  const std::size_t got = split_words(trial.got).size();
  const std::size_t wanted = split_words(trial.expected).size();
  if (got < wanted && trial.cases.size() > 1) return answers_run_together;
  return got > wanted ? prints_more : other_spelling;
}

}  // namespace

std::vector<LayoutFault> layout_faults(const Subject& subject, const Layout& layout,
                                       const Trial& rejected, const Trial* shown) {
  using enum LayoutFault::Kind;
  const Way& way = layout.way;
  if (way.reads_printed) return {{prints_answer}};
  std::vector<LayoutFault> faults;
  if (!way.calls()) faults = input_faults(way.feed, subject.game);
  if (way.entry.form == Entry::Form::typed) faults.push_back({needs_typing});
  if (!layout.is_read) return faults;
  if (way.ignores_exit_code) {
    const bool waits = subject.language.shows(layout.probes[0].run.errors, Symptom::end_of_input);
    faults.push_back({waits ? asks_again : ends_with_error});
  }

  // The best example is one that the user sees anyway.
  Trials examples;
  if (shown != nullptr && shown->input == way.feed.input(shown->cases)) examples.push_back(*shown);
  if (faults.empty() && !way.calls() && rejected.ended_normally()) examples.push_back(rejected);
  examples.insert(examples.end(), layout.probes.begin(), layout.probes.end());
  const auto bad = std::ranges::find_if(
      examples, [&](const Trial& one) { return has_bad_form(one, way, subject); });
  if (bad != examples.end()) {
    const bool is_hidden =
        shown != nullptr && (shown->input != bad->input || shown->got != bad->got);
    faults.push_back({output_fault(*bad, subject.game), *bad, is_hidden});
  }
  return faults;
}

}  // namespace candy
