#include "show/sentences.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "game/arithmetic.hpp"

namespace candy {
namespace {

std::string counted(const Play& play, const Integer& number) {
  const Unit& unit = spec_of(course_of(play).game).unit;
  return number.str() + " " + (number == 1 ? unit.one : unit.many);
}

Integer pile_after(const Play& play, const std::string& name, const Integer& n) {
  const Words& names = names_in(play);
  return play.piles_after(
      n)[static_cast<std::size_t>(std::ranges::find(names, name) - names.begin())];
}

Words donation_reason(const Play& play, const Integer& end) {
  const Values& start = course_of(play).inputs;
  const Words& names = names_in(play);
  const std::array<Integer, 2> chances = {2 * start[0] - 1, 2 * start[1]};
  const auto empties = [&](std::size_t pile) {
    return fmt::format("{}'s pile {} empty {} ({} = 2*{}{} = {})", names[pile],
                       chances[pile] < end ? "is" : "would be",
                       start[pile] == 0 ? "from the start" : "after move " + chances[pile].str(),
                       pile == 0 ? "chanceA" : "chanceB", start[pile].str(), pile == 0 ? "-1" : "",
                       chances[pile].str());
  };
  const bool a_first = chances[0] < chances[1];
  return {
      empties(0) + ", and",
      empties(1) + ".",
      end == 1 ? names[0] + " starts, and has nothing to give."
               : "An empty pile gets one gift back, which is one short of its next payment.",
      fmt::format("Since {}, {} fails first.", a_first ? "chanceA < chanceB" : "chanceB < chanceA",
                  names[a_first ? 0 : 1]),
  };
}

/// The failing pile's accounts, which hold for any game.
Words general_reason(const Play& play, const Integer& end) {
  const Move move = play.move(end);
  const Integer start = pile_after(play, move.payer, 0);
  const Integer left = pile_after(play, move.payer, end - 1);
  const std::string history =
      end == 1 ? ""
               : fmt::format(", and\nover the {} paid it {} {} in all, which leaves {}",
                             end == 2 ? "one move" : (end - 1).str() + " moves",
                             left > start ? "gains" : "loses",
                             (left > start ? left - start : start - left).str(), left.str());
  return {
      fmt::format("The pile \"{}\" starts with {}{}.", move.payer, counted(play, start), history),
      fmt::format("Move {} asks it for {}, which is {} too many.", end.str(), move.amount.str(),
                  (move.amount - left).str()),
  };
}

}  // namespace

std::string label_of(const Game& game) {
  const Spec& spec = spec_of(game);
  return spec.name.empty() ? spec.title : spec.name;
}

std::string start_in_words(const Play& play,
                           const std::function<std::string(const Integer&)>& spell) {
  const Course& course = course_of(play);
  Words values = course.game.inputs();
  for (std::size_t i = 0; i < values.size(); ++i) values[i] += " = " + spell(course.inputs[i]);
  return join(values, ", ");
}

std::string verb_of(const Move& move) {
  if (!move.receiver) return "drop";
  return move.mover == move.payer ? "give" : "take";
}

std::string failure(const Play& play) {
  const Integer& end = end_of(play);
  const Move move = play.move(end);
  return fmt::format("on move {}, {} must {} {} but {}has {}", end.str(), move.mover, verb_of(move),
                     counted(play, move.amount), move.mover == move.payer ? "" : move.payer + " ",
                     pile_after(play, move.payer, end - 1).str());
}

Words outcome(const Play& play) {
  if (!play.failing_move()) return {"The game never ends: every move can be paid."};
  const Game& game = course_of(play).game;
  Words lines = {(game.has_winner() ? play.winner().value() + " wins: " : "The game ends: ") +
                 failure(play) + "."};
  if (!asks_for_winner(game)) {
    lines.push_back(
        fmt::format("Answer: {} ({}).", play.answer().value(), spec_of(game).question.words));
  }
  return lines;
}

Words reason(const Play& play) {
  const std::optional<Integer> end = play.failing_move();
  if (!end) return {"No pile ever falls behind what it owes, however many rounds are played."};
  return has_donation_rules(course_of(play).game) ? donation_reason(play, *end)
                                                  : general_reason(play, *end);
}

std::string compact(const Integer& number) {
  std::string digits = number.str();
  if (digits.size() < 6) return digits;
  if (digits.find_first_not_of('0', 1) == std::string::npos) {
    return fmt::format("{}10^{}", digits[0] == '1' ? "" : digits.substr(0, 1) + "*",
                       digits.size() - 1);
  }
  const std::size_t bits = bit_length(number);
  return number + 1 == power(2, bits) ? fmt::format("2^{}-1", bits) : digits;
}

std::string limits_in_words(const std::vector<Input>& inputs) {
  Words parts;
  Words names;
  for (std::size_t i = 0; i < inputs.size(); ++i) {
    const Input& input = inputs[i];
    names.push_back(input.name);
    const bool next_is_alike = i + 1 < inputs.size() && inputs[i + 1].least == input.least &&
                               inputs[i + 1].most == input.most;
    if (next_is_alike) continue;
    parts.push_back(fmt::format("{} from {} to {}", join(names, ", ", " and "),
                                compact(input.least), compact(input.most)));
    names.clear();
  }
  return join(parts, ", ");
}

std::string layout_in_words(const Game& game) {
  const Spec& spec = spec_of(game);
  const std::string inputs = join(game.inputs(), ", ", " and ");
  if (spec.layout.most_cases == 0) {
    return fmt::format("read {} from one line, and print {}", inputs, spec.question.words);
  }
  return fmt::format("read the number of cases (at most {}), then {} for each, and print {}{}",
                     spec.layout.most_cases, inputs,
                     spec.layout.numbered ? R"("Case #k: " and )" : "", spec.question.words);
}

std::string wrapped(std::string_view text, const std::string& lead) {
  constexpr std::size_t width = 80;
  std::string lines;
  std::string line = lead;
  for (const std::string& word : split_words(text)) {
    if (line.size() > lead.size() && line.size() + word.size() + 1 >= width) {
      lines += line + '\n';
      line.assign(lead.size(), ' ');
    }
    line += (line.size() > lead.size() ? " " : "") + word;
  }
  return lines + line + '\n';
}

std::string description(const Game& game) {
  const Spec& spec = spec_of(game);
  std::string text = fmt::format("{}: {}\n", spec.name, spec.title);
  const auto add = [&](std::string_view label, const std::string& words) {
    text += wrapped(words, fmt::format("  {:8}", label));
  };
  add("rules", spec.rules);
  add("inputs", join(game.inputs(), " "));
  add("limits", limits_in_words(spec.inputs) +
                    (spec.condition.holds == nullptr ? "" : ", with " + spec.condition.words));
  add("answer", spec.question.words);
  add("judge", layout_in_words(game));
  if (!spec.layout.method.empty()) add("", "or, in a class Solution, write " + spec.layout.method);
  return text;
}

}  // namespace candy
