#include "catalog/question.hpp"

#include <map>

namespace candy {
namespace {

using Kind = Expression::Kind;

std::string value_in_words(const Spec& game, const Expression& value);

/// A part of the result of a game with a goal, in which no move is seen to fail.
std::string result_toward_goal(const Spec& game, const Expression& part) {
  switch (part.kind) {
    case Kind::loser:
      return "who reaches the goal";
    case Kind::move:
      return "the move that reaches the goal";
    case Kind::completed:
      return "the number of moves that fall short of the goal";
    case Kind::needs:
      return "the full amount of the last move";
    default:
      break;
  }
  const std::string when = game.answer_pays_rest ? "" : " before the last move";
  const bool is_payer = part.kind == Kind::pile && part.index == 0;
  return is_payer ? "1 less than what the total lacks" + when : "what is in " + part.text + when;
}

std::string result_in_words(const Spec& game, const Expression& part) {
  if (part.kind == Kind::winner) return "the winner";
  if (game.view.has_goal()) return result_toward_goal(game, part);
  const std::size_t refund = game.view.refund;
  const std::string less = refund > 0 ? std::to_string(refund) + " less than " : "";
  switch (part.kind) {
    case Kind::loser:
      return "the loser";
    case Kind::move:
      return "the move that fails";
    case Kind::completed:
      return "the number of moves completed";
    case Kind::needs:
      return less + "the amount that cannot be paid";
    default:
      return (part.kind == Kind::pile && part.index == 0 ? less : "") + "what is in " + part.text;
  }
}

bool is_comparison(const Expression& part) {
  return part.kind == Kind::equal || part.kind == Kind::unequal || part.kind == Kind::less ||
         part.kind == Kind::at_most;
}

bool joins_conditions(const Expression& part) {
  return part.kind == Kind::both || part.kind == Kind::either;
}

/// Brackets say where a part that has parts of its own ends.
std::string operand_in_words(const Spec& game, const Expression& part) {
  return part.operands.empty() ? value_in_words(game, part)
                               : '(' + value_in_words(game, part) + ')';
}

/// "heap ends with", or "the winner is".
std::string subject_in_words(const Spec& game, const Expression& part) {
  const bool is_seen_as_it_is = !game.view.has_goal() && game.view.refund == 0;
  if (part.kind == Kind::pile && is_seen_as_it_is) return part.text + " ends with ";
  const bool has_clause = part.holds({Kind::choice});
  return (has_clause ? operand_in_words(game, part) : value_in_words(game, part)) + " is ";
}

std::string comparison_in_words(const Spec& game, const Expression& comparison) {
  // How the left side stands to the right, and the right to the left.
  static const std::map<Kind, std::pair<std::string, std::string>> relations = {
      {Kind::equal, {"", ""}},
      {Kind::unequal, {"anything but ", "anything but "}},
      {Kind::less, {"less than ", "more than "}},
      {Kind::at_most, {"at most ", "at least "}}};
  const auto& [forwards, backwards] = relations.at(comparison.kind);
  const Expression& left = comparison.operands[0];
  const Expression& right = comparison.operands[1];
  // "a > b" is kept as "b < a", so the side that was written first is found by its place.
  if (right.offset < left.offset) {
    return subject_in_words(game, right) + backwards + operand_in_words(game, left);
  }
  return subject_in_words(game, left) + forwards + operand_in_words(game, right);
}

std::string condition_in_words(const Spec& game, const Expression& condition) {
  if (is_comparison(condition)) return comparison_in_words(game, condition);
  if (!joins_conditions(condition)) return subject_in_words(game, condition) + "anything but 0";
  Strings sides;
  for (const Expression& side : condition.operands) {
    const bool is_mixed = joins_conditions(side) && side.kind != condition.kind;
    sides.push_back(is_mixed ? '(' + condition_in_words(game, side) + ')'
                             : condition_in_words(game, side));
  }
  return join(sides, condition.kind == Kind::both ? " and " : " or ");
}

std::string sum_in_words(const Spec& game, const Expression& sum) {
  std::string words;
  for (const Expression& term : sum.operands) {
    const bool is_negative = term.kind == Kind::negative;
    const Expression& size = is_negative ? term.operands[0] : term;
    // The reader has worked out a number with its sign.
    const bool has_sign = term.kind == Kind::number && term.number < 0;
    if (is_negative || has_sign) {
      words += words.empty() ? "minus " : " minus ";
    } else if (!words.empty()) {
      words += " plus ";
    }
    words += has_sign ? shortened(absolute(term.number)) : operand_in_words(game, size);
  }
  return words;
}

std::string value_in_words(const Spec& game, const Expression& value) {
  const auto operand = [&](std::size_t i) { return operand_in_words(game, value.operands[i]); };
  if (is_comparison(value) || joins_conditions(value)) {
    return "1 if " + condition_in_words(game, value) + ", else 0";
  }
  switch (value.kind) {
    case Kind::number:
      return shortened(value.number);
    case Kind::word:
      return trim(value.text).empty() ? "nothing" : value.text;
    case Kind::winner:
    case Kind::loser:
    case Kind::move:
    case Kind::completed:
    case Kind::needs:
    case Kind::pile:
    case Kind::piles:
      return result_in_words(game, value);
    case Kind::sum:
      return sum_in_words(game, value);
    case Kind::negative:
      return "minus " + operand(0);
    case Kind::product:
      return operand(0) + " times " + operand(1);
    case Kind::quotient:
      return operand(0) + " divided by " + operand(1) + ", rounded down";
    case Kind::remainder:
      return "the remainder of " + operand(0) + " divided by " + operand(1);
    case Kind::power:
      return operand(0) + " to the power " + operand(1);
    case Kind::least:
      return "the smaller of " + operand(0) + " and " + operand(1);
    case Kind::most:
      return "the larger of " + operand(0) + " and " + operand(1);
    case Kind::choice:
      return operand(1) + " if " + condition_in_words(game, value.operands[0]) + ", else " +
             value_in_words(game, value.operands[2]);
    default:
      return value.text;
  }
}

}  // namespace

std::string part_in_words(const Spec& game, const Expression& part) {
  return (part.kind == Kind::input ? "the value of " : "") + value_in_words(game, part);
}

std::string question_for(const Spec& game, const std::string& text) {
  Strings parts;
  for (const Formula& part : game.answer) {
    if (part.kind != Kind::word) parts.push_back(part_in_words(game, part));
  }
  return parts.empty() ? text : join(parts, ", ", ", then ");
}

}  // namespace candy
