#include "batch/layout.hpp"

#include <algorithm>

#include "game/arithmetic.hpp"
#include "game/spelling.hpp"
#include "game/values.hpp"

namespace candy {
namespace {

Cells cells_of(std::string_view row, char separator) {
  Cells cells;
  split_cells(row, separator, cells);
  return cells;
}

template <typename Work>
bool succeeds(const Work& work) {
  try {
    work();
    return true;
  } catch (const std::invalid_argument&) {
    return false;
  }
}

bool has_digit(std::string_view text) { return std::ranges::any_of(text, is_digit); }

/// The position of a column that is given by its number.
std::optional<std::size_t> numbered(const std::string& column) {
  if (!all_digits(column)) return std::nullopt;
  const Integer number = from_digits(column);
  if (number < 1 || number > 1'000'000) refuse("there is no column " + printable(column));
  return to_size(number - 1);
}

std::optional<std::size_t> find_column(const Cells& header, const std::string& column) {
  if (const auto position = numbered(column)) {
    return *position < header.size() ? position : std::nullopt;
  }
  const auto found = std::ranges::find_if(
      header, [&](std::string_view cell) { return same_letters(cell, column); });
  if (found == header.end()) return std::nullopt;
  return found - header.begin();
}

void refuse_doubled(const Cells& header, const std::string& column) {
  const auto named = [&](std::string_view cell) { return same_letters(cell, column); };
  if (numbered(column) || std::ranges::count_if(header, named) < 2) return;
  refuse("two columns are named " + quote(column) + "; rename one, or pick them by number");
}

}  // namespace

std::string_view before_comment(std::string_view row) {
  const std::size_t hash = row.find('#', 1);
  const bool comment = hash != std::string_view::npos && is_comment(row.substr(hash)) &&
                       (row[hash - 1] == ' ' || row[hash - 1] == '\t') &&
                       (hash + 1 == row.size() || row[hash + 1] != '#');
  return comment ? row.substr(0, hash - 1) : row;
}

bool holds_numbers(const Layout& layout, std::string_view row) {
  const Cells cells = cells_of(layout.only_inputs() ? before_comment(row) : row, layout.separator);
  return std::ranges::all_of(layout.inputs, [&](std::size_t column) {
    return column < cells.size() && succeeds([&] { cell_number(cells[column], layout.separator); });
  });
}

LayoutFinder::LayoutFinder(const Wanted& wanted, std::optional<char> separator)
    : wanted_(wanted), separators_(separator ? std::string{*separator} : "\t; ,") {
  const bool one_column = wanted.game.inputs().size() == 1 && !wanted.claims;
  if (one_column && !separator) separators_.insert(0, 1, no_separator);
}

std::optional<Layout> LayoutFinder::as_header(std::string_view row) const {
  const Words columns = wanted_.columns.empty() ? wanted_.game.inputs() : wanted_.columns;
  // A space comes last here, since names hold spaces far more often than numbers do.
  std::string separators = separators_;
  std::ranges::stable_partition(separators, [](char c) { return c != ' '; });
  for (const char separator : separators) {
    const Cells cells = cells_of(row, separator);
    if (separator == no_separator && row.find_first_of("\t;,") != std::string_view::npos) continue;
    if (separator == ' ' && std::ranges::count(cells, "=") > 0) continue;
    if (is_comment(row) && (separator == ' ' || cells[0] != "#")) continue;
    Layout layout = {.separator = separator, .width = cells.size(), .has_header = true};
    for (const std::string& column : columns) {
      const std::optional<std::size_t> position = find_column(cells, column);
      // A column that is picked by its number has a header only if that is plainly a word.
      if (!position || (numbered(column) && letter_size(cells[*position]) == 0)) break;
      layout.inputs.push_back(*position);
    }
    if (layout.inputs.size() < columns.size()) continue;
    if (wanted_.claims) layout.claims = find_column(cells, *wanted_.claims);
    if (may_be_title(layout) && wanted_.claims && !layout.claims) continue;
    for (const std::string& column : columns) refuse_doubled(cells, column);
    if (wanted_.claims) refuse_doubled(cells, *wanted_.claims);
    if (wanted_.claims && !layout.claims) {
      refuse("--compare: the header has no column " + quote(*wanted_.claims));
    }
    return layout;
  }
  return std::nullopt;
}

bool LayoutFinder::may_be_title(const Layout& header) const {
  const bool by_number =
      !wanted_.columns.empty() && std::ranges::all_of(wanted_.columns, all_digits);
  return by_number || (header.separator == ' ' && !header.only_inputs());
}

Layout LayoutFinder::without_header(std::string_view row) const {
  Layout layout;
  if (wanted_.claims) layout.claims = numbered(*wanted_.claims);
  for (const std::string& column : wanted_.columns) {
    layout.inputs.push_back(numbered(column).value_or(0));
  }
  for (std::size_t column = 0; layout.inputs.size() < wanted_.game.inputs().size(); ++column) {
    if (column != layout.claims) layout.inputs.push_back(column);
  }
  layout.width = std::max(std::ranges::max(layout.inputs), layout.claims.value_or(0)) + 1;
  layout.named_values = layout.only_inputs() && wanted_.columns.empty() &&
                        before_comment(row).find('=') != std::string_view::npos;

  const auto is_in_row = [&](char separator) {
    return row.find(separator) != std::string_view::npos;
  };
  const auto fits = [&](char separator) {
    layout.separator = separator;
    return (separator == no_separator || separator == ' ' || is_in_row(separator)) &&
           holds_numbers(layout, row);
  };
  if (std::ranges::none_of(separators_, fits)) {
    // The row is in error or names its values. "2, x3" and "X = 2, Y = 3" still show their comma.
    std::string present = separators_;
    std::erase_if(present, [&](char c) { return c == ' ' || !is_in_row(c); });
    const bool spaced = separators_.size() > 1 && (layout.width > 1 || layout.named_values);
    layout.separator = !present.empty() ? present[0] : spaced ? ' ' : separators_[0];
  }
  return layout;
}

bool LayoutFinder::looks_like_game(std::string_view row) const {
  const bool needs_header = !std::ranges::all_of(wanted_.columns, all_digits) ||
                            (wanted_.claims && !all_digits(*wanted_.claims));
  if (needs_header) return false;
  const Layout layout = without_header(row);
  if (layout.named_values) return succeeds([&] { read_values(wanted_.game, before_comment(row)); });
  // A title may start with numbers too, as in "2024 25 results".
  const Cells cells = cells_of(before_comment(row), layout.separator);
  const bool words_after = wanted_.columns.empty() && !wanted_.claims &&
                           filled_width(cells) > layout.width && !has_digit(cells[layout.width]);
  return holds_numbers(layout, row) && !words_after;
}

Layout LayoutFinder::from_first_row(std::string_view row) const {
  Words named = wanted_.columns;
  if (wanted_.claims) named.push_back(*wanted_.claims);
  std::erase_if(named, all_digits);
  if (!named.empty()) {
    if (wanted_.columns.empty()) std::ranges::copy(wanted_.game.inputs(), back_inserter(named));
    refuse("found no header with the columns " + printable(join(named, ", ", " and "), 80) +
           "; check the names, or give the columns' numbers");
  }
  Layout layout = without_header(row);
  if (layout.named_values) return layout;

  const std::string_view text = trim(layout.only_inputs() ? before_comment(row) : row);
  const Cells cells = cells_of(text, layout.separator);
  const std::size_t width = filled_width(cells);
  const std::string inputs = printable(join(wanted_.game.inputs(), ", ", " and "));
  if (layout.separator == ',' && separators_.size() > 1 && width == layout.width &&
      in_thousands(text, ',') && text.find(",0") != std::string_view::npos) {
    refuse(quote(text) +
           " is ambiguous: it may be one number or several; add a header that names " + inputs +
           ", or drop the comma from a count");
  }
  if (!wanted_.columns.empty()) {
    layout.width = std::max(layout.width, cells.size());
  } else if (!has_digit(text)) {
    refuse(quote(text) + " is neither a game nor a header that names " + inputs +
           "; --columns picks other columns");
  } else if (width > layout.width &&
             !(layout.separator == ' ' && layout.claims == layout.width - 1)) {
    refuse("the row has " + plural(width, "column") + " and there is no header to say which hold " +
           inputs + "; add one, or pick them with --columns");
  }
  return layout;
}

}  // namespace candy
