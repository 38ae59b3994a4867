// The text of a written editorial, filled in for one start. docs/explain.md defines its form.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "game/playout.hpp"

namespace candy {

struct Paragraph {
  std::string text;
  bool verbatim = false;   ///< Whether it is a drawing, a trace or code, whose lines must stay.
  bool is_worked = false;  ///< Whether it tells of one start, and not of all.
  std::vector<std::size_t>
      code_edges{};  ///< Where each piece of code in its prose begins and ends.

  /// The text in pieces, which are prose and code by turns.
  [[nodiscard]] Strings runs() const;
};

struct Section {
  std::string heading;
  std::vector<Paragraph> paragraphs;
};

/// Without a game that has ended, the worked paragraphs are left out.
std::vector<Section> read_sections(std::string_view text, const Playout* play = nullptr,
                                   Spell spell = shortened);

}  // namespace candy
