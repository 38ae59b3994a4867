#include "answer.hpp"

#include "derive/editorial.hpp"
#include "show/sentences.hpp"

namespace candy::page {

Json answer_start(const Json& request) {
  const Playout& play = chosen_play(request);
  const auto [result, cause] = ending(play);
  Json answer = {{"headline", result}, {"detail", cause}};
  for (const Integer& value : play.inputs) answer["values"].push_back(brief(value));
  if (play.end && play.game->has_winner) answer["winner"] = play.winner();
  if (play.end && !play.game->asks_for_winner()) {
    answer.update({{"caption", capitalised(play.game->question)},
                   {"headline", answer_in_words(play)},
                   {"whole", play.answer()},
                   {"detail", told_outcome(play).front()}});
  }
  return answer;
}

Json give_editorial(const Json& request) {
  const Playout& play = chosen_play(request);
  std::vector<Section> sections = editorial(play);
  // The story stands at the top of the page. What follows it is the task, with its limits.
  const std::vector<Paragraph> stated = problem(*play.game).paragraphs;
  if (stated.size() > 1) sections.insert(sections.begin(), {"Task", {stated.back()}});
  Json json = Json::array();
  for (const auto& [heading, paragraphs] : sections) {
    Json parts = Json::array();
    for (const Paragraph& one : paragraphs) {
      parts.push_back({{"runs", one.runs()}, {"verbatim", one.verbatim}});
    }
    json.push_back({{"heading", heading}, {"paragraphs", parts}});
  }
  return json;
}

}  // namespace candy::page
