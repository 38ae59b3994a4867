// Running a solution on some cases in one way, and marking what it gives.
#pragma once

#include "cases/feed.hpp"
#include "judge/settings.hpp"
#include "judge/trial.hpp"

namespace candy {

enum class Mark {
  right,
  wrong,
  doubled,  ///< Its last answer is right, but it gives another one before that.
  missing,  ///< It gives no answer, or one such as "draw" that the game does not have.
  unclear   ///< It says something, but what cannot be told.
};

/// Marks the last answer in an output.
using Reader = std::function<Mark(const Playout&, std::string_view output)>;

/// How a solution is entered, fed and read.
struct Way {
  Entry entry{};
  Feed feed{};

  // These are for judging the logic apart from the layout.
  Reader reader{};
  bool reads_printed = false;  ///< Whether a function prints its answer, and does not return it.
  bool ignores_exit_code = false;

  [[nodiscard]] bool calls() const { return entry.form == Entry::Form::function; }
};

/// The way of the game's own judge.
Way contest_way(const Spec& game, const Entry& entry = {});

/// How far warm runs are trusted.
enum class Warmth {
  fresh,     ///< Not at all.
  screened,  ///< A pass counts. Anything else is run again, fresh.
  warm       ///< Any result counts, for a search whose outcome is then confirmed.
};

struct Judge {
  const Limits& limits;
  const JudgeSettings& settings;
  Host& host;
  std::shared_ptr<Program> program;
  Way way = contest_way(limits.game);
  Warmth warmth = Warmth::fresh;
  RunLimits allowed = settings.run;

  /// The failures that count as passes, in a search for one of another kind.
  std::function<bool(const Trial&)> passes_over{};

  [[nodiscard]] Judge with(Warmth other) const;
  [[nodiscard]] Judge with(Way other) const;

  /// Safe to call from the steps of Host::for_each.
  [[nodiscard]] Trial run(const Group& cases) const;

  /// Trusts warm runs as a screen, if the first few of `cases` give the same warm and fresh.
  void try_warming(const Group& cases);
};

bool same_tokens(std::string_view a, std::string_view b, bool ignore_case);

}  // namespace candy
