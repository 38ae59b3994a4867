#include "game/story.hpp"

namespace candy {
namespace {

using Kind = Expression::Kind;

/// A formula's text with a number added to it: "N-1" and 1 make "N".
std::string text_plus(const Expression& formula, const Integer& more) {
  std::string text = join(split_words(formula.text), " ");
  if (more == 0) return text;
  if (formula.kind == Kind::number) return compact(formula.number + more);
  if (formula.kind == Kind::sum && formula.operands.back().kind == Kind::number) {
    const Expression& last = formula.operands.back();
    std::string head = join(split_words(formula.text.substr(0, last.offset - formula.offset)), " ");
    head.erase(head.find_last_not_of("+( ") + 1);
    const Integer total = last.number + more;
    if (total == 0) return head;
    return head + (total > 0 ? '+' : '-') + compact(absolute(total));
  }
  const bool binds_loosely = formula.holds(
      {Kind::equal, Kind::unequal, Kind::less, Kind::at_most, Kind::both, Kind::either});
  return (binds_loosely ? '(' + text + ')' : text) + '+' + compact(more);
}

std::string pile_as_written(const Rules& rules, std::size_t pile) {
  return rules.names[pile] + (rules.is_row(pile) ? "[j]" : "");
}

Strings starts_in_words(const Spec& game) {
  Strings sentences;
  for (std::size_t pile = 0; pile < game.starts.size(); ++pile) {
    const Formula& start = game.starts[pile];
    const std::size_t refund = pile == 0 ? game.view.refund : 0;
    if (pile == 0 && game.view.has_goal()) {
      sentences.push_back("A total, called " + game.view.goal + ", starts at 0, and its goal is " +
                          text_plus(start, 1) + '.');
    } else if (start.line != 0 || refund > 0) {
      sentences.push_back("The pile " + pile_as_written(game.rules, pile) + " starts with " +
                          text_plus(start, refund) + '.');
    }
  }
  return sentences;
}

/// One move of a game with a goal or a refund, as its table shows it.
std::string recast_move(const Spec& game, const Step& move) {
  const Rules& rules = game.rules;
  const std::string mover = pile_as_written(rules, move.mover);
  const std::string amount = text_plus(move.amount, game.view.refund);
  if (game.view.has_goal()) {
    return (game.step.empty() ? mover : "the next " + game.step) + " adds " + amount +
           " to the total";
  }
  if (!move.receiver) return mover + " drops " + amount;
  if (move.mover != move.payer) return mover + " takes " + amount + " from " + rules.names[0];
  return mover + " gives " + amount + " to " + pile_as_written(rules, *move.receiver);
}

std::string round_in_words(const Spec& game) {
  if (!game.view.has_goal() && game.view.refund == 0) return game.round;
  Strings moves;
  for (const Step& move : game.rules.steps) moves.push_back(recast_move(game, move));
  return join(moves, ", ");
}

std::string end_in_words(const Spec& game) {
  if (game.view.has_goal()) {
    return game.has_winner ? "Whoever brings the total to the goal loses."
                           : "The move that brings the total to the goal is the last.";
  }
  return game.has_winner ? "Whoever cannot make a move loses."
                         : "The game ends when a move cannot be made.";
}

std::string rest_in_words(const View& view) {
  if (view.has_goal()) return "That last move hands over only enough to stop 1 short of the goal.";
  const std::string kept = view.refund > 0 ? ", less " + std::to_string(view.refund) : "";
  return "That last move still hands over all that its payer has left" + kept + '.';
}

}  // namespace

std::string story_for(const Spec& game) {
  const Rules& rules = game.rules;
  const auto uses = [&](Kind kind) {
    const auto holds_it = [&](const Formula& start) { return start.holds({kind}); };
    return rules.amounts_hold({kind}) || std::ranges::any_of(game.starts, holds_it);
  };
  const bool reads_piles = game.answer_holds({Kind::pile, Kind::piles});
  const bool has_goal = game.view.has_goal();
  Strings story = starts_in_words(game);
  const auto say = [&](bool applies, const std::string& sentence) {
    if (applies) story.push_back(sentence);
  };
  const std::string each =
      rules.places ? "for each j from 1 to " + rules.inputs[*rules.places] + " in turn, " : "";
  say(true, "This round repeats: " + each + round_in_words(game) + '.');
  say(game.view.refund > 0, "A move must be paid in full, and then " + rules.names[0] + " gets " +
                                std::to_string(game.view.refund) + " of it back.");
  say(rules.has_row, "There is one pile " + rules.names.back() + "[j] for each j.");
  say(rules.larger_pays,
      "The pile that holds more at the time pays, and " + rules.names[0] + " on a tie.");
  say(uses(Kind::move), "Here i is the move's number, counted from 1.");
  say(uses(Kind::round), "The letter r is the round's number, counted from 1.");
  say(uses(Kind::quotient) || game.answer_holds({Kind::quotient}), "A division rounds down.");
  say(!has_goal || reads_piles, "A pile without a given start is empty.");
  say(true, end_in_words(game));
  // Asking to pay the rest changes no answer, so it would mislead about one that is made of piles.
  const bool pays_rest = reads_piles ? game.answer_pays_rest : game.pays_rest && !has_goal;
  say(pays_rest, rest_in_words(game.view));
  return join(story, " ");
}

Strings own_story(const Spec& game) {
  return game.written_story.empty() ? Strings{story_for(game)} : game.written_story;
}

Strings story_paragraphs(const Spec& game) {
  Strings paragraphs = own_story(game);
  const bool may_omit = !game.is_published() && !game.written_story.empty() &&
                        (game.answer_pays_rest || game.rules.places);
  if (may_omit) paragraphs.push_back("The exact rules follow. " + story_for(game));
  return paragraphs;
}

}  // namespace candy
