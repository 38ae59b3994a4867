// A program may ask for more than the game's input, such as a name or the first amount. It then
// works on values that we made up or, in C, on none, and its failure is not its own.
#pragma once

#include "diagnose/observations.hpp"

namespace candy {

/// Whether other values after the game's own change a program's answers to the small cases.
bool more_input_changes_answers(const Judge& judge, const Layout& layout);

/// Whether they do that, for a `failure` that is a wrong answer, or else mend the failure,
/// or show that a run which never ends is only asking again.
bool heeds_more_input(Judge judge, const Layout& layout, const Trial& failure);

}  // namespace candy
