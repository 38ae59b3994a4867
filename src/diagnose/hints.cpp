// Each rule here looks for one cause, and says nothing unless the evidence supports it. What the
// runs show comes first. A compiler's warning comes next, and takes the place of what the runs only
// suggest.
#include "diagnose/hints.hpp"

#include "diagnose/functions.hpp"
#include "number/spelling.hpp"

namespace candy {
namespace {

/// No way of playing a game is slow for values up to this.
constexpr int tiny_value = 1000;

struct Clues {
  const Subject& subject;
  const Way& way;
  const Evidence& evidence;
  const Trial& trial = evidence.shrunk.trial;

  [[nodiscard]] bool show(Symptom symptom) const {
    return subject.language.shows(trial.run.errors, symptom);
  }
};

using Rule = std::optional<Hint> (*)(const Clues&);

std::optional<Hint> first_hint(const Clues& clues, std::initializer_list<Rule> rules) {
  for (const Rule rule : rules) {
    if (std::optional<Hint> found = rule(clues)) return found;
  }
  return std::nullopt;
}

// What the error says

std::optional<Advice> of_the_language(const Subject& subject, const Evidence& evidence) {
  const Trial& trial = evidence.shrunk.trial;
  if (subject.language.explain == nullptr || !trial.is_mistake()) return std::nullopt;
  return subject.language.explain(subject.source, trial.run, evidence.retry);
}

std::optional<Hint> overflowing_stack(const Clues& clues) {
  if (!clues.show(Symptom::stack_overflow)) return std::nullopt;
  return hint::StackOverflow{};
}

std::optional<Hint> trouble_with_files(const Clues& clues) {
  const Run& run = clues.trial.run;
  if (clues.show(Symptom::windows_shebang)) return hint::WindowsShebang{};
  if (!run.files.empty() && trim(clues.trial.got).empty() && !clues.trial.was_stopped()) {
    return hint::WroteFile{run.files[0]};
  }
  if (clues.show(Symptom::missing_file) && !run.read_input) return hint::MissingFile{};
  return std::nullopt;
}

std::optional<Hint> input_runs_out(const Clues& clues) {
  const std::optional<std::string> name = clues.subject.second_buffer();
  if (!name || !clues.subject.language.is_misfed(clues.trial.run)) return std::nullopt;
  return hint::SecondBuffer{*name};
}

std::optional<Hint> reads_command_line(const Clues& clues) {
  if (clues.way.calls() || clues.trial.run.read_input) return std::nullopt;
  const Outline& source = clues.subject.source;
  const std::string list(clues.subject.language.command_line);
  const auto has_index = [&](std::size_t at) { return all_digits(source.token(at + 2)); };
  if (std::ranges::none_of(source.places_of({list, "["}), has_index)) return std::nullopt;
  return hint::WantsArguments{};
}

// Where the failure begins

std::optional<Hint> only_at_lower_limit(const Clues& clues) {
  return clues.evidence.above_lower_limit;
}

std::optional<Hint> between_cases(const Clues& clues) {
  if (!clues.evidence.last_passes_alone) return std::nullopt;
  return hint::LeftOver{clues.trial.cases.size()};
}

std::optional<Hint> near_an_edge(const Clues& clues) {
  const Trial& trial = clues.trial;
  const std::optional<Seconds>& pass = clues.evidence.shrunk.slowest_pass;
  if (!pass || trial.cases.size() > 1 || trial.is_unclear) return std::nullopt;
  // A loop that is merely slow comes near the limit just below. One that wraps never ends at all.
  const bool wraps =
      trial.verdict == Verdict::time_limit && *pass * 10 <= clues.subject.settings.run.time;
  if (!trial.is_mistake() && !wraps) return std::nullopt;
  const Integer value = largest_value(trial.cases);
  const std::optional<NearEdge> near = edge_near(value, clues.subject.language);
  if (!near || clues.evidence.passes_nearby) return std::nullopt;
  return hint::TypeGivesOut{*near, value};
}

std::optional<Hint> sleeps(const Clues& clues) {
  if (!clues.trial.run.was_asleep) return std::nullopt;
  return hint::Asleep{clues.evidence.passed_up_to};
}

std::optional<Hint> does_not_finish(const Clues& clues) {
  const Trial& trial = clues.trial;
  if (!trial.was_stopped()) return std::nullopt;
  if (trial.cases.size() == 1 && largest_value(trial.cases) <= tiny_value) {
    if (trial.verdict == Verdict::memory_limit) return std::nullopt;
    return hint::EndlessLoop{};
  }
  const hint::TooLarge large = {
      .right_up_to = clues.evidence.passed_up_to,
      .slows_down = trial.verdict == Verdict::time_limit &&
                    clues.evidence.shrunk.slowest_pass > clues.subject.settings.run.time / 32};
  if (!large.right_up_to && !large.slows_down) return std::nullopt;
  return large;
}

// The answers

std::optional<Hint> prints_no_value(const Clues& clues) {
  if (clues.trial.verdict != Verdict::wrong_answer) return std::nullopt;
  const Strings words = split_words(clues.trial.got);
  const std::string_view nothing = clues.subject.language.no_value;
  // A program that prints its answer and then its function's result has a fault of layout.
  if (words.empty() || words.back() != nothing) return std::nullopt;
  const auto is_answer = [&](const std::string& word) {
    return clues.subject.words.contains(word) || is_plain_number(word);
  };
  if (std::ranges::any_of(words, is_answer)) return std::nullopt;
  return hint::NoValue{};
}

std::optional<Hint> stays_silent(const Clues& clues) {
  const Trial& trial = clues.trial;
  if (clues.way.calls() || !trial.ended_normally() || !trim(trial.got).empty()) return std::nullopt;
  const Strings said = split_words(trial.run.errors);
  if (!std::ranges::search(said, split_words(trial.expected)).empty()) return hint::OnlyOnStderr{};
  const Outline& source = clues.subject.source;
  const bool may_flush = clues.evidence.passed_up_to || source.mentions("flush Flush");
  for (const std::string& writer : clues.subject.language.output_buffers) {
    if (source.mentions(writer) && !may_flush) return hint::Unflushed{writer};
  }
  if (trial.run.read_input || !clues.subject.language.is_script) return std::nullopt;
  for (const Function& function : source.functions) {
    const std::string& name = function.entry.function;
    if (!is_called(source, name) && function.entry.owners.empty()) return hint::NeverCalled{name};
  }
  return std::nullopt;
}

std::optional<Hint> wrong_on_one_kind(const Clues& clues) {
  using std::ranges::count_if;
  const Subject& subject = clues.subject;
  const Trials& trials = clues.evidence.small_cases;
  if (!clues.way.reader && !subject.is_answered_by(clues.trial)) {
    return std::nullopt;
  }
  for (const StartKind& kind : start_kinds()) {
    const auto is_other = [&](const Trial& one) {
      return !kind.holds(play_out(subject.game, one.cases[0]));
    };
    const auto fails_too = [&](const Trial& one) { return one.failed() && is_other(one); };
    // Fewer failures, or fewer starts of other kinds, could line up by chance.
    const bool is_enough = count_if(trials, &Trial::failed) > 2 && count_if(trials, is_other) > 7;
    if (is_enough && std::ranges::none_of(trials, fails_too)) {
      return hint::WrongOnOneKind{kind, trials.size()};
    }
  }
  return std::nullopt;
}

std::set<Strings> distinct(const Trials& trials, std::string Trial::*text) {
  std::set<Strings> found;
  for (const Trial& trial : trials) found.insert(split_words(trial.*text));
  return found;
}

bool are_off_by(const Trials& trials, int step) {
  return std::ranges::all_of(trials, [&](const Trial& trial) {
    const std::string_view got = trim(trial.got);
    const std::string_view wanted = trim(trial.expected);
    return all_digits(got) && all_digits(wanted) && from_digits(got) == from_digits(wanted) + step;
  });
}

std::optional<Hint> from_pattern(const Clues& clues) {
  const Trials& trials = clues.evidence.small_cases;
  const std::set<Strings> answers = distinct(trials, &Trial::expected);
  const std::set<Strings> outputs = distinct(trials, &Trial::got);
  if (answers.size() < 2) return std::nullopt;
  if (outputs.size() == 1) {
    return hint::AlwaysTheSame{.returns = clues.way.calls() && !clues.way.reads_printed,
                               .is_empty = trim(clues.trial.got).empty(),
                               .reads_input = clues.trial.run.read_input};
  }
  // What is said of every input must not be at odds with a smaller one that passed.
  if (clues.evidence.shrunk.slowest_pass || !std::ranges::all_of(trials, &Trial::failed)) {
    return wrong_on_one_kind(clues);
  }
  const bool has_two_words = answers.size() == 2 && !clues.subject.words.empty();
  if (has_two_words && (outputs == answers || clues.way.reader)) return hint::Opposite{};
  if (are_off_by(trials, 1)) return hint::OffByOne{.is_high = true};
  if (are_off_by(trials, -1)) return hint::OffByOne{.is_high = false};
  return std::nullopt;
}

/// Why an output that no reader understands is wrong all the same.
std::optional<Hint> same_for_another_answer(const Clues& clues) {
  const Trial& trial = clues.trial;
  if (trial.verdict != Verdict::wrong_answer || trim(trial.got).empty()) return std::nullopt;
  for (const Trial& other : clues.evidence.unread_probes) {
    if (other.got == trial.got && other.expected != trial.expected) {
      return hint::SameAsFor{other.cases[0], std::string(trim(other.expected))};
    }
  }
  return std::nullopt;
}

/// Where a long output first leaves the right one, if a judge's way of comparing them holds.
std::optional<Hint> first_difference(const Clues& clues) {
  constexpr std::size_t short_answer = 8;
  if (clues.trial.verdict != Verdict::wrong_answer || clues.way.reader) return std::nullopt;
  const Strings wanted = split_words(clues.trial.expected);
  if (wanted.size() <= short_answer) return std::nullopt;
  const Strings got = split_words(clues.trial.got);
  const auto is_same = [&](const std::string& a, const std::string& b) {
    return same_tokens(a, b, clues.subject.settings.ignore_case);
  };
  const auto [right, wrong] = std::ranges::mismatch(wanted, got, is_same);
  hint::FirstDifference difference = {static_cast<std::size_t>(right - wanted.begin()) + 1, {}, {}};
  if (right != wanted.end()) difference.expected = *right;
  if (wrong != got.end()) difference.got = *wrong;
  return difference;
}

// The compiler

/// The first of its warnings whose slip `spoils` such answers.
std::optional<hint::Warned> warning_of(const Clues& clues, WarningKind::Spoils spoils) {
  const std::vector<WarningKind>& kinds = clues.subject.language.warnings;
  for (const Diagnostic& warning : diagnostics_in(clues.evidence.warnings, "warning")) {
    const auto kind = std::ranges::find_if(
        kinds, [&](const WarningKind& one) { return contains(warning.text, one.phrase); });
    if (kind != kinds.end() && kind->spoils == spoils) return hint::Warned{warning, *kind};
  }
  return std::nullopt;
}

/// The warning that bears on a failure. A slip that spoils small answers does not, if those were
/// all right.
std::optional<hint::Warned> fitting_warning(const Clues& clues) {
  using enum WarningKind::Spoils;
  std::optional<hint::Warned> of_a_type = warning_of(clues, large);
  if (clues.evidence.passed_up_to > tiny_value) {
    return clues.trial.is_mistake() ? of_a_type : std::nullopt;
  }
  std::optional<hint::Warned> sure = warning_of(clues, any);
  // A wrong type comes before what follows from it on its line, as when scanf lacks an &.
  if (sure && (!of_a_type || of_a_type->warning.line != sure->warning.line)) return sure;
  return of_a_type ? of_a_type : warning_of(clues, some);
}

}  // namespace

bool is_excused(const Subject& subject, const Evidence& evidence) {
  const std::optional<Advice> advice = of_the_language(subject, evidence);
  const bool refuses = evidence.above_lower_limit && !evidence.shrunk.trial.ended_normally();
  return refuses || (advice && advice->excuses) || input_runs_out({subject, {}, evidence});
}

Hints hints_for(const Subject& subject, const Way& way, const Evidence& evidence) {
  const Clues clues = {subject, way, evidence};
  Hints hints;
  if (const std::optional<Hint> place = first_difference(clues)) hints.push_back(*place);
  if (const std::optional<Advice> advice = of_the_language(subject, evidence)) {
    hints.emplace_back(*advice);
    if (advice->is_whole) return hints;
  }
  const std::optional<Hint> shown = first_hint(
      clues, {only_at_lower_limit, sleeps, overflowing_stack, trouble_with_files, input_runs_out,
              reads_command_line, between_cases, prints_no_value, stays_silent});
  const std::optional<hint::Warned> warned = fitting_warning(clues);
  const std::optional<Hint> suggested =
      first_hint(clues, {near_an_edge, does_not_finish, from_pattern, same_for_another_answer});
  if (shown) hints.push_back(*shown);
  if (!shown && suggested && (!warned || warned->kind.spoils == WarningKind::Spoils::some)) {
    hints.push_back(*suggested);
  }
  if (warned) hints.emplace_back(*warned);
  return hints;
}

}  // namespace candy
