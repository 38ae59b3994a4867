#include "diagnose/claim.hpp"

#include <array>

namespace candy {
namespace {

/// Where the name stands that a verb is about: the nearest before it, or else the first after it.
/// A name that is the same for every case counts only if there is no other.
std::optional<std::size_t> subject_of(std::size_t verb, const Passage& clause,
                                      const WordSet& names) {
  std::optional<std::size_t> subject;
  for (const bool must_vary : {true, false}) {
    for (std::size_t at = 0; at < clause.tokens.size(); ++at) {
      const bool is_candidate =
          names.contains(clause.tokens[at]) && (clause.varies(at) || !must_vary);
      if (is_candidate && (at < verb || !subject)) subject = at;
    }
    if (subject) break;
  }
  return subject;
}

/// Whether a verb's meaning is turned round. "Is defeated", "does not" and ": false" each do that.
bool is_turned_round(const Passage& clause, std::size_t subject, std::size_t verb) {
  const auto& tokens = clause.tokens;
  const bool has_object = verb + 1 < tokens.size() && tokens[verb + 1] != "by";
  const bool is_passive =
      subject < verb && !has_object && (tokens[verb] == "defeated" || tokens[verb] == "beat");
  const bool is_denied = clause.part(subject < verb ? subject : 0, verb).has(english().negations);
  const bool is_false = english().no.contains(tokens.back());
  return std::ranges::count(std::array{is_passive, is_denied, is_false}, true) % 2 == 1;
}

std::optional<Claim> about_winning(const Passage& clause, const Vocabulary& vocabulary) {
  if (!vocabulary.competes) return std::nullopt;
  const auto& tokens = clause.tokens;
  std::optional<Claim> claim;
  for (std::size_t at = 0; at < tokens.size(); ++at) {
    const bool has_amount = at + 1 < tokens.size() && tokens[at + 1] == "#";
    const bool wins = english().winning.contains(tokens[at]);
    const bool loses = english().losing.contains(tokens[at]) && !has_amount;
    const bool fails = english().failing.contains(tokens[at]) && !claim;
    if (!wins && !loses && !fails) continue;
    const std::optional<std::size_t> subject = subject_of(at, clause, vocabulary.names);
    if (!subject) continue;
    if (fails) {
      claim = {Claim::Kind::failure, tokens[*subject]};
    } else {
      claim = {Claim::Kind::outcome, tokens[*subject],
               wins != is_turned_round(clause, *subject, at)};
    }
  }
  return claim;
}

/// A clause that is an answer and little else. Where nobody competes, other words cannot turn a
/// name's meaning round, so they may be any.
std::optional<Claim> bare_answer(const Passage& clause, const Vocabulary& vocabulary) {
  const auto& tokens = clause.tokens;
  const auto is_truth = [&](std::size_t at) { return english().truth(tokens[at]).has_value(); };
  std::optional<Claim> claim;
  for (std::size_t at = 0; at < tokens.size(); ++at) {
    const std::string& token = tokens[at];
    const std::size_t last = tokens.size() - 1;
    const bool is_name = vocabulary.names.contains(token);
    if ((is_name || is_truth(at)) && clause.varies(at)) {
      if (claim) return std::nullopt;
      claim = {Claim::Kind::answer, token};
      continue;
    }
    const bool is_score = token == "#" && vocabulary.competes && at == last;
    if (english().fillers.contains(token) && !is_score) continue;
    const bool is_harmless = is_name || (!vocabulary.competes && !vocabulary.names.empty()) ||
                             (is_truth(last) && clause.varies(last));
    if (!is_harmless || english().negations.contains(token)) return std::nullopt;
  }
  return claim;
}

/// What each clause says that has a changing token in it or next to it. A clause may need the label
/// before it, as in "Winner: A".
std::vector<Claim> claims_in(const Passage& output, const Vocabulary& vocabulary) {
  std::vector<Claim> claims;
  std::size_t label = 1;
  std::size_t start = 1;
  for (std::size_t end = 1; end < output.tokens.size(); ++end) {
    const std::string& token = output.tokens[end];
    if (!is_break(token)) continue;
    const Passage clause = output.part(start, end);
    if (end >= output.from && start <= output.to) {
      std::optional<Claim> claim = about_winning(clause, vocabulary);
      if (!claim) claim = about_winning(output.part(label, end), vocabulary);
      if (!claim && token == ".") claim = bare_answer(clause, vocabulary);
      if (claim) claims.push_back(*claim);
    }
    label = token == ":" && !clause.has(english().prompts) ? start : end + 1;
    start = end + 1;
  }
  return claims;
}

}  // namespace

bool Passage::has(const WordSet& words) const {
  return std::ranges::any_of(tokens,
                             [&](const std::string& token) { return words.contains(token); });
}

Passage Passage::part(std::size_t first, std::size_t last) const {
  const auto shifted = [&](std::size_t at) { return std::max(at, first) - first; };
  return {tokens.subspan(first, last - first), shifted(from), shifted(to)};
}

std::optional<Claim> claim_of(const Passage& output, const Vocabulary& vocabulary) {
  using enum Claim::Kind;
  std::vector<Claim> claims = claims_in(output, vocabulary);
  // Who cannot pay is only a step to the answer. What follows decides, even if it never changes.
  if (!claims.empty() && std::ranges::count(claims, failure, &Claim::kind) == std::ssize(claims)) {
    claims = claims_in({output.tokens, output.from, output.tokens.size()}, vocabulary);
    std::erase_if(claims, [](const Claim& claim) { return claim.kind == answer; });
  }
  for (const Claim::Kind kind : {outcome, answer, failure}) {
    const auto last = std::ranges::find(claims.rbegin(), claims.rend(), kind, &Claim::kind);
    if (last == claims.rend()) continue;
    Claim claim = *last;
    const auto disagrees = [&](const Claim& other) {
      return other.kind == kind && (other.word == claim.word) != (other.wins == claim.wins);
    };
    // A trace may well say of both players that they are short of something.
    claim.is_disputed = kind != failure && std::ranges::any_of(claims, disagrees);
    return claim;
  }
  return std::nullopt;
}

}  // namespace candy
