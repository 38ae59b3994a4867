#include "diagnose/subject.hpp"

#include "diagnose/report.hpp"

namespace candy {
namespace {

/// Whether a source calls `name` in two places, or in a function that is itself called in two.
bool calls_twice(const Outline& source, const std::string& name) {
  const auto count_calls = [&](const std::string& callee) {
    return source.places_of({callee, "("}).size();
  };
  const auto repeats_it = [&](const Function& one) {
    return one.uses.contains(name) && count_calls(one.entry.function) > 2;  // One declares it.
  };
  return count_calls(name) > 1 || std::ranges::any_of(source.functions, repeats_it);
}

}  // namespace

bool Subject::has_answer_form(std::string_view got, std::string_view expected) const {
  const auto could_be = [&](const std::string& given, const std::string& wanted) {
    const auto is_it = [&](const std::string& word) {
      return same_tokens(given, word, settings.ignore_case);
    };
    return is_it(wanted) ||
           (is_plain_number(wanted) ? is_plain_number(given) : std::ranges::any_of(words, is_it));
  };
  return std::ranges::equal(split_words(got), split_words(expected), could_be);
}

bool Subject::is_answered_by(const Trial& trial) const {
  return trial.run.read_input && trial.ended_normally() &&
         has_answer_form(trial.got, trial.expected);
}

bool Subject::crashes_by_itself(const Trial& trial) const {
  return trial.verdict == Verdict::runtime_error && !error_name(trial.run).empty() &&
         !language.is_misfed(trial.run);
}

std::optional<std::string> Subject::denial_in(const Trial& trial) const {
  const bool gave_up = !trial.ended_normally() || trim(trial.got).empty();
  if (!settings.confined || !gave_up) return std::nullopt;
  return language.line_showing(trial.run.errors, Symptom::denial);
}

std::optional<std::string> Subject::second_buffer() const {
  for (const std::string& name : language.input_buffers) {
    if (calls_twice(source, name)) return name;
  }
  return std::nullopt;
}

}  // namespace candy
