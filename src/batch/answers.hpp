// What batch prints for each row.
#pragma once

#include <optional>
#include <string>

#include "batch/layout.hpp"
#include "show/fields.hpp"

namespace candy {

enum class Style { text, csv, json, appended, contest };

enum class Mark { right, wrong, blank };

/// Compares a claim with the answer word by word: numbers by value, the rest in any letter case.
/// Refuses an ambiguous number.
Mark mark_claim(std::string_view claim, char separator, const Play& play);

struct Columns {
  Fields fields;
  bool marked = false;  ///< A last column, "result", holds the mark.

  [[nodiscard]] Words names() const;
  [[nodiscard]] Words values(const Play& play, std::optional<Mark> mark) const;
};

/// One line in the style text, csv or json: for a game, and for a bad row.
std::string answer_line(Style style, const Columns& columns, const Play& play,
                        std::optional<Mark> mark);
std::string error_line(Style style, const Columns& columns, const std::string& cause);

/// `row` with `more` after it, in the columns that follow the layout's last.
std::string appended(std::string_view row, const Layout& layout, const Words& more);

}  // namespace candy
