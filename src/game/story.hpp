// A game's rules, in words.
#pragma once

#include "game/spec.hpp"

namespace candy {

/// Every rule that decides the answer, made from the rules alone.
std::string story_for(const Spec& game);

/// The paragraphs that the game's file has, or else story_for().
Strings own_story(const Spec& game);

/// Those, and after a user's own words the exact rules, if those are easily left out.
Strings story_paragraphs(const Spec& game);

}  // namespace candy
