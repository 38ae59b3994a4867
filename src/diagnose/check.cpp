#include "diagnose/check.hpp"

#include <fmt/format.h>

#include "diagnose/observe.hpp"
#include "diagnose/wording.hpp"

namespace candy {

Report check_solution(const Limits& limits, const JudgeSettings& settings, const Outline& source,
                      Host& host) try {
  const Subject subject = {limits, settings, source};
  const Finding finding = decide(subject, observe(subject, host));
  Report report = in_words(subject, finding);
  if (report.verdict == Verdict::not_checked) return report;
  JudgeSettings for_a_pupil = settings;
  for_a_pupil.names_flags = false;
  for_a_pupil.is_in_class = true;
  report.feedback =
      feedback_text(in_words({limits, for_a_pupil, source}, finding), limits.game, for_a_pupil);
  return report;
} catch (const CompileError& error) {
  const std::string hint = hint_for_unbuilt(source, error.what());
  if (hint.empty()) throw;
  throw CompileError(error.what() + ('\n' + hint), error.gist + ' ' + hint);
}

std::string hint_for_unbuilt(const Outline& source, std::string_view errors) {
  const Language& language = language_for(source.syntax);
  if (language.explain_unbuilt != nullptr) {
    std::string hint = language.explain_unbuilt(errors);
    if (!hint.empty()) return hint;
  }
  if (source.is_utf16 || language.shows(errors, Symptom::not_utf8)) {
    return "The file is in UTF-16, or another encoding that cannot be read. Save it as UTF-8.";
  }
  if (source.no_break_line == 0 || language.allows_no_break_space) return "";
  return fmt::format(
      "There is a no-break space on line {}, as often in code that is pasted from a page. Replace "
      "each with a plain space.",
      source.no_break_line);
}

}  // namespace candy
