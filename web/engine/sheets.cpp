#include "sheets.hpp"

#include "export/broken_promises.hpp"
#include "export/class_sheets.hpp"
#include "export/sheet_story.hpp"
#include "show/sentences.hpp"
#include "text/refusal.hpp"

namespace candy::page {
namespace {

constexpr std::size_t most_pupils = 200;
constexpr std::size_t most_questions = 12;  // More leave no room to work on one page.
constexpr std::size_t most_seed = 999'999'999;

std::size_t number_in(std::string_view text, std::size_t least, std::size_t most) {
  const Integer value = trim(text).empty() ? -1 : Integer::parse(trim(text));
  if (value < least || value > most) {
    refuse("type a number from " + grouped(least) + " to " + grouped(most));
  }
  return to_size(value);
}

std::size_t setting(const Json& request, const char* name, std::size_t least, std::size_t most) {
  return within({name},
                [&] { return number_in(request.at(name).get<std::string>(), least, most); });
}

/// Reads "B4" or "4", with or without "Set" before it, and in either letter case.
std::pair<SetLetter, std::size_t> read_set(std::string_view text) {
  constexpr std::string_view word = "Set";
  if (same_letters(text.substr(0, word.size()), word)) text = trim(text.substr(word.size()));
  const bool has_letter = same_letters(text.substr(0, 1), "B");
  if (contains(text, ", ") || (!has_letter && !leading_name(text).empty())) {
    refuse("type only the name of a set, such as B4");
  }
  if (has_letter) return {SetLetter::b, number_in(text.substr(1), 0, most_seed)};
  return {SetLetter::none, number_in(text, 0, most_seed)};
}

struct DealtSheets {
  std::string label;
  PupilSheets sheets;
  SetLetter letter = SetLetter::none;
};

DealtSheets deal(const Json& request) {
  const std::size_t pupils = setting(request, "pupils", 1, most_pupils);
  const std::size_t questions = setting(request, "questions", 1, most_questions);
  const Limits limits(chosen_game(request));
  const std::string size = ", " + plural(questions, "question");  // The sheets depend on it.
  if (!request.contains("sheet-set")) {
    const std::size_t seed = setting(request, "seed", 0, most_seed);
    // The sheets of a seed depend on the size of the class too.
    return {"Seed " + std::to_string(seed) + " for " + plural(pupils, "pupil") + size,
            class_games(limits, pupils, {questions, seed})};
  }
  const std::string name = request["sheet-set"];
  const auto [letter, number] = within({"sheet-set"}, [&] { return read_set(trim(name)); });
  return {(letter == SetLetter::b ? "Set B" : "Set ") + std::to_string(number) + size,
          sheet_set(limits, pupils, {questions, number}, letter), letter};
}

}  // namespace

Json deal_sheets(const Json& request) {
  const Spec& game = chosen_game(request);
  const auto [label, sheets, letter] = deal(request);
  Json reply = {{"label", label},
                {"story", sheet_story(game)},
                {"shortfalls", broken_promises(sheets, letter)}};
  if (!game.is_published()) reply["rules"] = exact_rules(game);
  for (const std::vector<Playout>& games : sheets) {
    Json sheet;
    for (const Playout& play : games) {
      sheet.push_back(
          {{"start", start_in_words(play, shortened)}, {"answer", answer_in_words(play)}});
    }
    reply["pupils"].push_back(sheet);
  }
  return reply;
}

}  // namespace candy::page
