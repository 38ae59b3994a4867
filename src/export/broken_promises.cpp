#include "export/broken_promises.hpp"

#include <map>

#include <fmt/format.h>

#include "export/small_games.hpp"
#include "show/sentences.hpp"

namespace candy {
namespace {

/// Something that is counted in each question.
using QuestionMeasure = Integer (*)(const Playout&);

Integer moves_in(const Playout& play) { return play.end.value(); }
Integer values_in_answer(const Playout& play) { return split_words(play.answer()).size(); }

std::vector<const Playout*> all_questions(const PupilSheets& sheets) {
  std::vector<const Playout*> all;
  for (const std::vector<Playout>& sheet : sheets) {
    for (const Playout& play : sheet) all.push_back(&play);
  }
  return all;
}

/// On how many sheets each start is.
std::map<Values, std::size_t> uses_of_starts(const PupilSheets& sheets) {
  std::map<Values, std::size_t> uses;
  for (const Playout* play : all_questions(sheets)) ++uses[play->inputs];
  return uses;
}

std::string idle_questions(const PupilSheets& sheets) {
  std::vector<const Playout*> idle = all_questions(sheets);
  const std::size_t all = idle.size();
  std::erase_if(idle, [](const Playout* play) { return needs_work(*play); });
  if (idle.empty()) return "";
  return fmt::format(
      "Not every question needs work: in {} of {}, the game has under {} moves, its round has one "
      "place, or its answer is an input.",
      grouped(idle.size()), grouped(all), fewest_moves);
}

std::string long_games(const PupilSheets& sheets) {
  std::vector<Integer> lengths;
  for (const Playout* play : all_questions(sheets)) lengths.push_back(moves_in(*play));
  const auto [shortest, longest] = std::ranges::minmax(lengths);
  if (longest <= longest_fair(shortest)) return "";
  return "Not every start is small: a game has " + shortened(longest) + " moves.";
}

/// Sheets are alike in an answer's count if they differ by at most 1, or a third of their
/// questions.
std::string unlike_answers(const PupilSheets& sheets) {
  std::map<std::string, std::vector<std::size_t>> counts;  // Of each answer, on each sheet.
  for (std::size_t sheet = 0; sheet < sheets.size(); ++sheet) {
    for (const Playout& play : sheets[sheet]) {
      ++counts.try_emplace(answer_in_words(play), sheets.size()).first->second[sheet];
    }
  }
  const std::size_t questions = sheets[0].size();
  if (counts.size() == 1 && questions > 1) {
    return "There is no mix of answers: every one is " + printable(counts.begin()->first) + '.';
  }
  for (const auto& [answer, on_each] : counts) {
    const auto [least, most] = std::ranges::minmax(on_each);
    if (most - least <= std::max<std::size_t>(1, questions / 3)) continue;
    return fmt::format("The sheets have an unlike mix of answers: {} comes from {} to {} times.",
                       printable(answer), least, most);
  }
  return "";
}

/// Sheets are alike in a total if none has over half as much again as another, and 1 for each
/// question.
std::string unlike_totals(const PupilSheets& sheets, std::string_view what,
                          QuestionMeasure measure) {
  std::vector<Integer> totals;
  for (const std::vector<Playout>& sheet : sheets) {
    Integer& total = totals.emplace_back();
    for (const Playout& play : sheet) total += measure(play);
  }
  const auto [least, most] = std::ranges::minmax(totals);
  if (most <= least + least / 2 + sheets[0].size()) return "";
  return fmt::format("The sheets have an unlike number of {}: from {} to {}.", what,
                     shortened(least), shortened(most));
}

std::string common_start(const PupilSheets& sheets) {
  std::size_t most = 0;
  for (const auto& [start, uses] : uses_of_starts(sheets)) most = std::max(most, uses);
  if (most <= (sheets.size() + 1) / 2) return "";
  return fmt::format("A start is on more than half of the sheets: {} of {}.", most, sheets.size());
}

std::string repeats(const PupilSheets& sheets) {
  const std::size_t count = repeated_sheets(sheets);
  if (count == 0) return "";
  return fmt::format("{} {} an earlier one. This set uses {}.", plural(count, "sheet"),
                     count == 1 ? "repeats" : "repeat",
                     plural(uses_of_starts(sheets).size(), "start"));
}

}  // namespace

Strings broken_promises(const PupilSheets& sheets, SetLetter letter) {
  Strings sentences;
  if (letter == SetLetter::b) {
    sentences = {idle_questions(sheets),
                 long_games(sheets),
                 unlike_answers(sheets),
                 unlike_totals(sheets, "moves", moves_in),
                 unlike_totals(sheets, "values to write", values_in_answer),
                 common_start(sheets)};
  }
  sentences.push_back(repeats(sheets));
  std::erase(sentences, "");
  return sentences;
}

}  // namespace candy
