#include "export/sheet_story.hpp"

#include "catalog/question.hpp"
#include "game/story.hpp"

namespace candy {

std::string exact_rules(const Spec& game) {
  const std::string answer = question_for(game, game.question);
  return story_for(game) + (answer == game.question ? "" : " The answer is " + answer + '.');
}

Strings sheet_story(const Spec& game) {
  if (game.is_published()) return game.written_story;
  if (game.written_story.empty()) return {exact_rules(game)};
  return game.written_story +
         Strings{"These exact rules count, wherever the story differs. " + exact_rules(game)};
}

}  // namespace candy
