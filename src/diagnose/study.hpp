// Finding out how a solution wants its input, and where its answer stands.
#pragma once

#include "diagnose/observations.hpp"
#include "diagnose/subject.hpp"

namespace candy {

/// Once a run has timed out, the others of an experiment get this share of the limit.
inline constexpr int impatience = 5;

/// What follows the values, for a program that goes on until "0 0".
inline constexpr std::string_view enough_to_quit = "0\n0\n0\n0";

struct Study {
  std::optional<Layout> layout{};      ///< A function always has one.
  std::shared_ptr<Program> program{};  ///< The build that it is of.
  bool follows_input = false;
  bool ends_without_reading = false;
  bool sleeps = false;  ///< Whether a probe was stopped while asleep.
};

/// Tries the ways to feed a program, or to take a function's answer, the contest's way first.
Study study(const Subject& subject, const Judge& contest, bool has_timed_out);

/// A probe is small, so a run that prints much is a program asking again and again.
inline Judge for_probes(Judge judge) {
  judge.allowed.output = 1 << 18;
  return judge;
}

/// The judge for the layout that was `found`.
Judge in_layout(const Judge& contest, const Study& found);

}  // namespace candy
