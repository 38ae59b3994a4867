// The plain reader, which alone defines the format. docs/formats.md describes it.
#pragma once

#include <cstddef>
#include <deque>
#include <optional>
#include <string>

#include "batch/layout.hpp"
#include "batch/source.hpp"

namespace candy {

/// One line of a file, or several if a quoted cell holds line breaks.
struct Row {
  enum class Kind { game, header, title, other };

  Kind kind = Kind::other;
  std::string text{};
  std::size_t line = 0;
};

class Sheet {
 public:
  enum class Count { absent, optional, required };

  /// `count` says whether the first row may, or must, hold only the number of games.
  Sheet(Source& source, const Wanted& wanted, Count count)
      : source_(source), wanted_(wanted), count_rule_(count) {}

  /// The next row, which lasts until the next call. Null at the end. After a refusal from here,
  /// the file cannot be read further.
  const Row* next();

  /// The inputs in the last row, which is a game's. A refusal concerns that row alone.
  Values inputs();

  /// The cells of the last row, once inputs() has read it.
  [[nodiscard]] const Cells& cells() const { return cells_; }

  /// Known from the header or the first game on.
  [[nodiscard]] const std::optional<Layout>& layout() const { return layout_; }

  /// The line that the last row or refusal is about.
  [[nodiscard]] std::size_t line() const { return row_.line; }

  [[nodiscard]] std::size_t games() const { return games_; }

  /// How the file's first line ends.
  [[nodiscard]] std::string_view newline() const { return newline_.empty() ? "\n" : newline_; }

  /// Whether the layout is known and the unread text starts with the next row, so that another
  /// reader may take whole lines of one game each from it, and say how many.
  [[nodiscard]] bool is_between_rows() const;
  void count_games_taken(std::size_t games);

 private:
  bool read_row(Row& row);
  void find_layout();
  bool find_header(const LayoutFinder& finder);
  [[nodiscard]] bool starts_with_label() const;
  void check_count();

  Source& source_;
  const Wanted& wanted_;
  Count count_rule_;
  std::optional<char> declared_separator_;
  std::optional<Layout> layout_;
  std::string header_;
  std::deque<Row> ahead_;  // Rows that were read while looking for the header.
  Row row_;
  Cells cells_;
  std::string_view newline_;
  std::size_t lines_ = 0;
  std::size_t games_ = 0;
  std::optional<Row> count_;
};

}  // namespace candy
