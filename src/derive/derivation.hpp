// Why a game ends where it does, in words, from its rules alone.
#pragma once

#include "derive/conditions.hpp"

namespace candy {

/// What holds for every start. Each text is empty, or whole sentences.
struct Derivation {
  Strings steps{};   ///< From the amounts to how long they can be paid.
  Strings ending{};  ///< From there to the answer, which supposes that the game ends.
  Strings advice{};  ///< How a program finds it.
  std::optional<Analysis> analysis{};  ///< What they were made from.
};

Derivation derive(const Spec& game);

}  // namespace candy
