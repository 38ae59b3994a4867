// What a check is about. Each of its three steps is given this.
#pragma once

#include "diagnose/probes.hpp"
#include "judge/settings.hpp"
#include "judge/trial.hpp"
#include "languages/language.hpp"

namespace candy {

struct Subject {
  const Limits& limits;
  const JudgeSettings& settings;
  const Outline& source;
  const Spec& game = limits.game;
  const Language& language = language_for(source.syntax);
  std::set<std::string> words = answer_words(limits);

  /// Whether an output could be the answer, right or wrong.
  [[nodiscard]] bool has_answer_form(std::string_view got, std::string_view expected) const;

  /// Whether a program has read its input, printed something of that form, and ended normally.
  [[nodiscard]] bool is_answered_by(const Trial& trial) const;

  /// Whether a run ends in an error that is not one of reading its input. An exit code alone is no
  /// such error: a tutorial's void main leaves any.
  [[nodiscard]] bool crashes_by_itself(const Trial& trial) const;

  /// The line of a run's error that may tell of a denial by the confinement.
  [[nodiscard]] std::optional<std::string> denial_in(const Trial& trial) const;

  /// What the source makes twice, of the things that read ahead and so leave no input for another.
  [[nodiscard]] std::optional<std::string> second_buffer() const;
};

}  // namespace candy
