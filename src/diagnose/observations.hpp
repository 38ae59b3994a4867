// All that the experiments on a solution have shown, as plain data. observe.hpp makes it, and
// decide.hpp reads it. Any approach may come with any of the three results of a series.
#pragma once

#include "diagnose/hint.hpp"
#include "judge/shrink.hpp"

namespace candy {

/// The smallest failure, and what further runs show about it.
struct Evidence {
  Shrunk shrunk;
  std::optional<Integer> passed_up_to{};  ///< The largest value below it in a case that passed.
  std::optional<Retry> retry{};
  std::string warnings{};          ///< The compiler's.
  bool last_passes_alone = false;  ///< For a run of several cases.
  bool passes_nearby = false;      ///< For a failure next to a power of two.
  Trials small_cases{};            ///< For a small wrong answer, if they all ended normally.
  Trials unread_probes{};          ///< Those of the study, if no reader found their answers.
  std::optional<hint::RightAboveLowerLimit> above_lower_limit{};
};

/// The way that suits a solution best, and how it did in that way on a few small cases.
struct Layout {
  Way way{};
  Trials probes{};
  bool is_read = false;   ///< Whether a reader finds its answers.
  std::size_t right = 0;  ///< How many of the probes are.

  /// So many answers are right that this must be the way.
  [[nodiscard]] bool is_convincing() const { return right > 0 && 4 * right >= 3 * probes.size(); }
};

// What running all the cases in one way shows. `cases` is how many ran, up to the one that tells.
struct Passed {
  std::size_t cases;
};
struct Failed {  ///< With a fault of its own, which was seen.
  std::size_t cases;
  Evidence evidence;
};
struct Untold {  ///< It did not pass, and no fault of its own was seen.
  std::size_t cases;
  Hint why;
  std::optional<Trial> run{};
};
using Series = std::variant<Passed, Failed, Untold>;

// How the series reached the solution. Only the first is how a judge would.
struct AsJudged {};
struct InOwnLayout {
  Trial rejected;  ///< The run on which a judge rejects it.
  Layout layout;
};
struct ThroughFunction {
  Trial rejected;
};
struct WithoutMain {};
using Approach = std::variant<AsJudged, InOwnLayout, ThroughFunction, WithoutMain>;

struct Observations {
  Approach approach;
  Series series;
  Way way{};                    ///< That of the series.
  std::vector<Input> limits{};  ///< Those of its cases.
  bool needs_windows = false;
};

}  // namespace candy
