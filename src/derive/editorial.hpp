// The explanation of a game. A published game's is written, in games/NAME.txt. A user's own game
// has a derivation instead.
#pragma once

#include "derive/editorial_text.hpp"
#include "show/table.hpp"

namespace candy {

/// The story, what a solution reads and prints, and the limits.
Section problem(const Spec& game);

/// The example, the idea, the simple way, the quick way and the trap, or else the derivation.
std::vector<Section> editorial(const Playout& play);

/// The values of the start that shows the idea best. That is the first sample, unless the editorial
/// names another, and nothing for a game without samples.
std::string example_start(const Spec& game);

/// failure() and outcome(), in the editorial's own words where the usual ones would not lead to the
/// answer.
std::string told_failure(const Playout& play);
Strings told_outcome(const Playout& play, Spell spell = shortened);

/// These are empty for a user's own game. The language is "cpp" or "python".
std::string_view solution(const Spec& game, std::string_view language);
std::string source_of(const Spec& game);

/// The problem, the table, the outcome and the editorial.
void write_text_explanation(const Playout& play, const std::vector<Stretch>& stretches,
                            std::optional<std::size_t> terminal_width, const Write& write);
void write_markdown_explanation(const Playout& play, const std::vector<Stretch>& stretches,
                                const Write& write);

/// The result, the editorial and the balances, without the table.
std::string json_explanation(const Playout& play);

/// For those who work with a pencil: the reasoning, and one start played out.
std::string markdown_reasoning(const Spec& game);
std::string markdown_answer(const Playout& play);

}  // namespace candy
