// A game's bookkeeping as formulas in its inputs and in k, the round's number.
#pragma once

#include "derive/algebra.hpp"
#include "game/playout.hpp"

namespace candy {

/// The first of these letters that names no input and no pile.
std::string free_letter(const Spec& game, std::string_view letters = "ktmqsuvwxyz");

struct Accounts {
  std::string variable;             ///< The letter of k.
  std::string place;                ///< The letter of j.
  std::vector<Symbolic> starts{};   ///< For each pile that the rules name.
  std::vector<Symbolic> losses{};   ///< What each pile has paid, less what it got, in k rounds.
  std::vector<Symbolic> amounts{};  ///< For each step, in round k.
  std::vector<Symbolic> sums{};     ///< Of each of those over k rounds, if all have one.
  std::vector<Symbolic> payer_losses{};  ///< For each step, its payer's loss once it is made.
  std::optional<Symbolic> answer{};      ///< If a round is one move, and k of them are paid.
  bool has_powers = false;
  bool hides_variable = false;  ///< Some atom holds k, as K^(k-1) does.

  /// Whether a formula may differ from one round to the next.
  [[nodiscard]] bool varies(const Symbolic& sum) const {
    return sum.degree(variable) > 0 || sum.has_powers() || hides_variable;
  }
  [[nodiscard]] bool amounts_vary() const {
    return std::ranges::any_of(amounts, [&](const Symbolic& amount) { return varies(amount); });
  }
};

/// Throws NoFormula if the game has no formulas of a useful size.
Accounts accounts_by_round(const Spec& game);

/// The same with every move a round of its own, if one pile pays one formula in i on all of them.
std::optional<Accounts> accounts_by_move(const Spec& game);

/// For each place in the round, what its payer holds after paying there in round k, as an
/// expression of a game file. Its k is free_letter(game).
std::vector<std::optional<std::string>> balances(const Playout& play);

}  // namespace candy
