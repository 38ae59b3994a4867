// The report on a solution, for people and for programs.
#pragma once

#include "judge/shrink.hpp"
#include "show/json.hpp"

namespace candy {

enum class Logic { unknown, right, wrong };

struct Report {
  Verdict verdict = Verdict::accepted;
  Logic logic = Logic::unknown;
  std::size_t cases = 0;  ///< Those that were run, up to the first failure.

  /// The run that the verdict is of: the smallest failure of the logic, or if it has none, the run
  /// that a judge would reject. For a solution that was not checked, it is one that tells nothing.
  std::optional<Shrunk> failure{};
  std::string hint{};           ///< A likely cause of the failure, or a limit of what was tried.
  std::string layout{};         ///< What a judge would reject apart from the logic, and what to do.
  std::string function{};       ///< The one that was judged in place of the program.
  std::vector<Input> limits{};  ///< Those of the cases.
  bool has_own_layout = false;  ///< Whether the cases were run in another way than a judge's.

  /// The whole report as a pupil can be sent it: short, not wrapped, and with no flag or command of
  /// ours. It is empty for a solution that was not checked.
  std::string feedback{};
};

inline constexpr std::string_view unfinished_shrinking =
    "Shrinking ran out of time, so a smaller input may fail too.";

/// "wrong_answer", and "right", "wrong" or nothing.
std::string verdict_key(Verdict verdict);
std::optional<std::string> logic_key(Logic logic);

/// "Wrong answer", or "The logic is right". The text report starts with it.
std::string headline(const Report& report);

/// The hint and the advice on the layout, as far as they explain why it is not accepted.
std::string advice(const Report& report);

/// A few printable lines of a run's standard error, around the one that names the error.
Strings error_lines(const Run& run);

/// The line of a failed run's standard error that names the error, or else its signal.
std::string error_name(const Run& run);

/// One thing that a failure shows: "input", "expected", "got" and so on.
struct Fact {
  std::string label;
  Strings lines;
  std::string note{};  ///< Why the last line is what it is.
};
std::vector<Fact> failure_facts(const Trial& trial, const Spec& game, const RunLimits& limits);

/// The `title` is the headline, perhaps in colour.
std::string report_text(const Report& report, const std::string& title, const Spec& game,
                        const JudgeSettings& settings);
std::string feedback_text(const Report& report, const Spec& game, const JudgeSettings& settings);
JsonMembers report_members(const Report& report, const Spec& game);

}  // namespace candy
