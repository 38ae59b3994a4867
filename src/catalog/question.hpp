// What a game file asks for, in words, where it does not say so itself.
#pragma once

#include "game/spec.hpp"

namespace candy {

/// One part of an answer, other than its fixed text: "the winner", or "what is in heap".
std::string part_in_words(const Spec& game, const Expression& part);

/// "the winner, then what is in heap", or "YES if heap ends with 0, else NO". An answer that has
/// no formula is described by its `text`.
std::string question_for(const Spec& game, const std::string& text);

}  // namespace candy
