#include "derive/limits_note.hpp"

#include <fmt/format.h>

namespace candy {

std::string limits_note(const Playout& play) {
  const Spec& game = *play.game;
  for (std::size_t i = 0; i < game.inputs.size(); ++i) {
    const Input& input = game.inputs[i];
    const bool is_above = game.is_published() && play.inputs[i] > input.most;
    if (!is_above && play.inputs[i] >= input.least) continue;
    return fmt::format("Here {} is {} the problem's limit of {}, which the text assumes.",
                       input.name, is_above ? "above" : "below",
                       compact(is_above ? input.most : input.least));
  }
  if (!game.is_published() || game.meets_condition(play.inputs)) return "";
  return "This start breaks the problem's limit " + game.condition + ", which the text assumes.";
}

}  // namespace candy
