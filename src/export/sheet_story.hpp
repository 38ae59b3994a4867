// What a worksheet tells its pupils about the game.
#pragma once

#include "game/spec.hpp"

namespace candy {

/// Every rule that decides a question's answer, made from the rules and the answer's formula alone.
std::string exact_rules(const Spec& game);

/// The story's paragraphs. Nothing checks a user's own words against the round, which may have
/// changed since, so the exact rules follow them.
Strings sheet_story(const Spec& game);

}  // namespace candy
