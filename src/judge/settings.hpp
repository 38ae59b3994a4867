// What a user can choose about a check.
#pragma once

#include "cases/cases.hpp"
#include "solution/host.hpp"

namespace candy {

struct JudgeSettings {
  Sampling sampling{usual_cases, 1};
  RunLimits run{};
  std::size_t jobs = 1;
  bool ignore_case = false;
  bool loose = false;         ///< Whether right logic is accepted in any layout.
  std::string function{};     ///< The one to call, if the user has chosen.
  bool names_flags = false;   ///< Whether advice may name the command's flags.
  bool confined = false;      ///< Whether runs are kept from the user's files and the network.
  bool is_in_class = false;   ///< Whether it is one of several, which a teacher marks together.
  bool game_is_named = true;  ///< False if the default game stands in for the user's choice.

  /// `text`, if advice may name flags.
  [[nodiscard]] std::string if_flags(const std::string& text) const {
    return names_flags ? text : "";
  }
};

/// The limits of the game's own judge, but never less than two seconds.
inline JudgeSettings usual_settings(const Spec& game) {
  return {.run = {.time = Seconds(std::max(game.contest.seconds.value_or(0), 2.0)),
                  .megabytes = game.contest.megabytes},
          .ignore_case = game.contest.ignore_case};
}

}  // namespace candy
