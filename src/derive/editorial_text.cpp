#include "derive/editorial_text.hpp"

#include <algorithm>
#include <map>
#include <optional>
#include <span>

#include <fmt/format.h>

#include "formula/expression_reader.hpp"
#include "show/sentences.hpp"

namespace candy {
namespace {

using TextLines = std::span<const std::string>;

constexpr std::string_view figure_indent = "  ";
constexpr std::string_view skipped_rows = "...";

// A longer run of repeated lines shows only its ends.
constexpr int longest_in_full = 10;
constexpr int at_the_start = 3;
constexpr int at_the_end = 4;

Strings pieces_of(std::string_view text, std::string_view separator) {
  Strings pieces;
  while (!text.empty()) {
    pieces.emplace_back(text.substr(0, text.find(separator)));
    text.remove_prefix(std::min(pieces.back().size() + separator.size(), text.size()));
  }
  return pieces;
}

/// Carries out the lines that begin with "@", and fills in the braces of the others.
class TextFiller {
 public:
  TextFiller(const Playout& play, Spell spell) : spell_(spell) {
    const Integer& end = play.end.value();
    const Strings inputs = play.game->input_names();
    for (std::size_t i = 0; i < inputs.size(); ++i) numbers_[inputs[i]] = play.inputs[i];
    numbers_["move"] = end;
    numbers_["completed"] = end - 1;
  }

  Strings filled(TextLines lines) {
    Strings result;
    while (!lines.empty()) {
      Scanner in(lines.front());
      std::size_t taken = 1;
      if (in.skip("@if")) {
        if (number(in) == 0) break;
      } else if (in.skip("@let")) {
        const std::string name = name_to_set(in);
        numbers_[name] = in.skip("isqrt") ? square_root(number(in)) : number(in);
      } else if (in.skip("@for")) {
        while (lines[taken].starts_with('@')) ++taken;
        repeat(in, lines.subspan(1, taken), result);
        ++taken;
      } else if (in.skip("@while")) {
        const TextLines body(lines.begin() + 1, std::ranges::find(lines, "@end"));
        repeat_while(in, body, result);
        taken += body.size() + 1;
      } else {
        result.push_back(filled_line(lines.front()));
      }
      lines = lines.subspan(taken);
    }
    return result;
  }

 private:
  static std::string name_to_set(Scanner& in) {
    std::string name(in.take(in.name().size()));
    in.expect("=");
    return name;
  }

  [[nodiscard]] Expression expression(Scanner& in) const {
    Expression result = read_expression(in);
    bind(result, [&](Expression& name) {
      name.kind = Expression::Kind::number;
      name.number = numbers_.at(name.text);
    });
    return result;
  }

  /// A text may multiply any inputs, so its numbers get more room than those of a game file.
  [[nodiscard]] static Scope roomy_scope() { return {.most_digits = 2 * max_product_digits}; }

  [[nodiscard]] Integer number(Scanner& in) const {
    return evaluate(expression(in), roomy_scope());
  }

  void repeat(Scanner& in, TextLines body, Strings& result) {
    const std::string name = name_to_set(in);
    const Integer first = number(in);
    in.expect("to");
    const Integer last = number(in);
    for (Integer i = first; i <= last; i += 1) {
      if (i == first + at_the_start && last - first >= longest_in_full) {
        result.push_back(fmt::format("{}{}", figure_indent, skipped_rows));
        i = last - at_the_end + 1;
      }
      numbers_[name] = i;
      for (std::string& line : filled(body)) result.push_back(std::move(line));
    }
  }

  /// Each turn depends on the one before, so those that are not shown must be worked out too.
  void repeat_while(const Scanner& condition, TextLines body, Strings& result) {
    Strings rows;
    for (Scanner in = condition; number(in) != 0; in = condition) {
      for (std::string& line : filled(body)) rows.push_back(std::move(line));
    }
    if (std::ssize(rows) > longest_in_full) {
      const auto gap = rows.erase(rows.begin() + at_the_start, rows.end() - at_the_end);
      rows.insert(gap, fmt::format("{}{}", figure_indent, skipped_rows));
    }
    result.insert(result.end(), rows.begin(), rows.end());
  }

  /// What stands between two braces: "k", "k:row" for "3 rows", or "k#o" for "ooo".
  [[nodiscard]] std::string filled_braces(std::string_view inside) const {
    Scanner in(inside);
    const Expression part = expression(in);
    std::string text;
    if (part.is_text()) {
      append_value(part, roomy_scope(), text);
      return text;
    }
    const Integer value = evaluate(part, roomy_scope());
    if (in.rest().empty()) return spell_(value);
    const std::string word(in.rest().substr(1));
    if (in.skip(":")) return spell_(value) + ' ' + (value == 1 ? word : in_plural(word));
    in.expect("#");
    for (int i = 0; i < value; ++i) text += word;
    return text;
  }

  [[nodiscard]] std::string filled_line(std::string_view line) const {
    std::string text;
    for (const std::string& piece : pieces_of(line, "}")) {
      const std::size_t brace = piece.find('{');
      text += piece.substr(0, brace);
      if (brace != std::string::npos) text += filled_braces(piece.substr(brace + 1));
    }
    return text;
  }

  Spell spell_;
  std::map<std::string, Integer> numbers_;
};

/// Lines such as "| row | left", with their cells set flush right in columns.
Strings in_columns(const Strings& lines) {
  std::vector<Strings> rows;
  std::vector<std::size_t> widths;
  for (const std::string& line : lines) {
    const Strings& cells =
        rows.emplace_back(pieces_of(line == skipped_rows ? line : line.substr(2), " | "));
    widths.resize(std::max(widths.size(), cells.size()));
    for (std::size_t i = 0; i < cells.size(); ++i) widths[i] = std::max(widths[i], cells[i].size());
  }
  Strings result;
  for (Strings& cells : rows) {
    for (std::size_t i = 0; i < cells.size(); ++i) {
      cells[i] = fmt::format("{:>{}}", cells[i], widths[i]);
    }
    result.push_back(join(cells, "  "));
  }
  return result;
}

std::string figure_of(TextLines indented) {
  Strings lines;
  for (const std::string& line : indented) {
    const std::string whole = line.substr(0, line.find_last_not_of(' ') + 1);
    lines.push_back(whole.substr(std::min(figure_indent.size(), whole.size())));
  }
  return join(lines.front().starts_with("| ") ? in_columns(lines) : lines, "\n");
}

/// Backticks stand around the code that it quotes.
Paragraph prose_of(const Strings& lines) {
  Paragraph prose;
  for (const char c : join(lines, " ")) {
    if (c == '`') {
      prose.code_edges.push_back(prose.text.size());
    } else {
      prose.text += c;
    }
  }
  return prose;
}

/// Each run of indented lines is a figure, and each other run is prose.
void add_paragraphs(TextLines lines, bool is_worked, Section& section) {
  const auto is_indented = [](const std::string& line) { return line.starts_with(figure_indent); };
  while (!lines.empty()) {
    const bool verbatim = is_indented(lines.front());
    const auto end = std::ranges::find(lines, !verbatim, is_indented);
    const Strings run(lines.begin(), end);
    section.paragraphs.push_back(verbatim ? Paragraph{figure_of(run), true} : prose_of(run));
    section.paragraphs.back().is_worked = is_worked;
    lines = lines.subspan(run.size());
  }
}

}  // namespace

Strings Paragraph::runs() const {
  Strings pieces;
  std::size_t begin = 0;
  for (const std::size_t end : code_edges) {
    pieces.push_back(text.substr(begin, end - begin));
    begin = end;
  }
  pieces.push_back(text.substr(begin));
  return pieces;
}

std::vector<Section> read_sections(std::string_view text, const Playout* play, Spell spell) {
  std::optional<TextFiller> filler;
  if (play != nullptr && play->end) filler.emplace(*play, spell);
  std::vector<Section> sections;
  for (const std::string& block : pieces_of(text, "\n\n")) {
    const Strings lines = pieces_of(block, "\n");
    if (block.starts_with("# ")) {
      sections.push_back({block.substr(2), {}});
    } else if (block.find_first_of("@{") == std::string::npos) {
      add_paragraphs(lines, false, sections.back());
    } else if (filler) {
      add_paragraphs(filler->filled(lines), true, sections.back());
    }
  }
  return sections;
}

}  // namespace candy
