// What a program's sentences say about the game. Of the clauses that change from case to case, the
// last that says who wins or loses decides; else the last that is just an answer; else the last
// that says who cannot pay, unless a clause after it says who wins.
#pragma once

#include <span>

#include "diagnose/tokens.hpp"

namespace candy {

/// Some tokens, of which those in [from, to) change from case to case.
struct Passage {
  std::span<const std::string> tokens;
  std::size_t from = 0;
  std::size_t to = 0;

  [[nodiscard]] bool varies(std::size_t at) const { return from <= at && at < to; }
  [[nodiscard]] bool has(const WordSet& words) const;

  /// Its tokens in [first, last).
  [[nodiscard]] Passage part(std::size_t first, std::size_t last) const;
};

struct Claim {
  enum class Kind { outcome, answer, failure };

  Kind kind;
  std::string word;
  bool wins = false;
  bool is_disputed = false;  ///< Whether an earlier clause of its kind says otherwise.
};

std::optional<Claim> claim_of(const Passage& output, const Vocabulary& vocabulary);

}  // namespace candy
