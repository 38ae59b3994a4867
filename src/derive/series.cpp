#include "derive/series.hpp"

#include <fmt/format.h>

namespace candy {
namespace {

/// "1 + 3 + ... + (2k-1) = ", unless an atom hides k, so that the first terms cannot be had.
std::string series_of_amount(const Accounts& accounts, const Symbolic& amount) {
  if (accounts.hides_variable) return "";
  const std::string& k = accounts.variable;
  const auto term = [&](const Symbolic& one) { return Notation{k}.factored(one).as_factor(); };
  return fmt::format("{} + {} + ... + {} = ", term(amount.at(k, 1)), term(amount.at(k, 2)),
                     term(amount));
}

/// The steps in which a pile pays or receives.
std::vector<std::size_t> steps_of_pile(const Rules& rules, const Accounts& accounts,
                                       std::size_t pile) {
  std::vector<std::size_t> found;
  for (std::size_t i = 0; i < accounts.amounts.size(); ++i) {
    if (rules.steps[i].payer == pile || rules.steps[i].receiver == pile) found.push_back(i);
  }
  return found;
}

bool joins_sums(const Rules& rules, const Accounts& accounts) {
  const auto has_several = [&](const Step& step) {
    return steps_of_pile(rules, accounts, step.payer).size() > 1;
  };
  return !accounts.sums.empty() && accounts.sums.size() <= most_conditions &&
         accounts.amounts_vary() && std::ranges::any_of(rules.steps, has_several);
}

}  // namespace

Strings separate_sums(const Rules& rules, const Accounts& accounts) {
  if (!joins_sums(rules, accounts)) return {};
  Strings all;
  for (std::size_t i = 0; i < accounts.sums.size(); ++i) {
    const std::string sum = series_of_amount(accounts, accounts.amounts[i]) +
                            Notation{accounts.variable}.factored(accounts.sums[i]).text;
    if (!is_one_of(sum, all)) all.push_back(sum);
  }
  return all;
}

std::string origin_of_total(const Rules& rules, const Analysis& analysis, std::size_t pile) {
  const Accounts& accounts = analysis.accounts;
  const bool by_move = analysis.payment == Analysis::Payment::move;
  const bool holds = !by_move && receives(rules, pile);
  const std::vector<std::size_t> steps = steps_of_pile(rules, accounts, pile);
  if (!joins_sums(rules, accounts)) {
    if (holds || (rules.places && !by_move)) return "";
    Symbolic paid;
    for (const std::size_t step : steps) paid = paid + accounts.amounts[step];
    return accounts.varies(paid) ? series_of_amount(accounts, paid) : "";
  }
  if (steps.size() < 2) return "";
  const Notation notation = {accounts.variable};
  const Symbolic& start = accounts.starts[pile];
  std::string text = holds && start != 0 ? notation.expanded(start).text : "";
  for (const std::size_t step : steps) {
    if (holds && rules.steps[step].payer == pile) {
      text += text.empty() ? "-" : " - ";
    } else if (!text.empty()) {
      text += " + ";
    }
    text += notation.factored(accounts.sums[step]).as_factor();
  }
  return text + " = ";
}

}  // namespace candy
