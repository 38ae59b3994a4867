#include "classes/gradebook.hpp"

#include <fstream>

#include "show/table.hpp"
#include "text/encoding.hpp"
#include "text/markup.hpp"

namespace candy {
namespace {

constexpr std::size_t widest_in_table = 40;
constexpr std::size_t widest_in_csv = 1000;
constexpr std::size_t gap_between_columns = 2;

std::string whole_cell(const std::string& text) { return printable(text, text.size()); }

/// An error's name is no sentence, so a full stop parts it from the one on the other programs.
std::string with_others(std::string hint, const Grade& grade) {
  if (hint.empty() || grade.others.empty()) return hint + grade.others;
  if (!hint.ends_with('.')) hint += '.';
  return hint + ' ' + grade.others;
}

}  // namespace

Gradebook::Gradebook(std::string format, const Spec& game, const std::vector<Grade>& expected)
    : format_(std::move(format)),
      game_(game),
      columns_{"file", "verdict", "logic", "input", "expected", "got", "hint"} {
  for (const Grade& grade : expected) {
    for (const auto& [column, cell] : cells_of(grade)) {
      widths_[column] = std::max(widths_[column], display_width(cell));
    }
  }
  widths_["verdict"] = verdict_key(Verdict::runtime_error).size();
  if (widths_["pupil"] > 0) {
    columns_.insert(columns_.begin(), "pupil");
    // In a table, a column after the hints could not be found by eye.
    if (format_ == "csv") {
      columns_.insert(columns_.end(), {"id", "feedback"});
    } else if (widths_["id"] > 0) {
      columns_.insert(columns_.begin() + 1, "id");
    }
  }
  for (const std::string_view column : columns_) {
    widths_[column] = std::max(widths_[column], column.size());
  }
}

std::string Gradebook::headings() const {
  if (format_ == "json") return "";
  Row cells;
  for (const std::string_view column : columns_) cells[column] = column;
  return format_ == "csv" ? csv_line(cells) : table_line(cells);
}

std::string Gradebook::row(const Grade& grade) const {
  if (format_ == "json") return json_line(grade);
  return format_ == "csv" ? csv_line(cells_of(grade)) : table_line(cells_of(grade));
}

Gradebook::Row Gradebook::cells_of(const Grade& grade) const {
  const std::size_t most = format_ == "csv" ? widest_in_csv : widest_in_table;
  const auto one_line = [&](std::string_view text) {
    return printable(join(split_words(text.substr(0, 8 * most)), " "), most);
  };
  const Report& report = grade.report;
  const Trial trial = report.failure ? report.failure->trial : Trial{};
  const std::string hint = advice(report).empty() ? error_name(trial.run) : advice(report);
  return {
      {"pupil", whole_cell(grade.pupil)},
      {"id", whole_cell(grade.id)},
      {"file", whole_cell(grade.file)},
      {"verdict", verdict_key(report.verdict)},
      {"logic", logic_key(report.logic).value_or("")},
      {"input", one_line(trial.input)},
      {"expected", one_line(trial.expected)},
      {"got", one_line(trial.got)},
      {"hint", with_others(hint, grade)},
      {"feedback", report.feedback},
  };
}

std::string Gradebook::csv_line(const Row& cells) const {
  std::string line;
  for (const std::string_view column : columns_) {
    const std::size_t start = line.size();
    line += cells.at(column);
    protect_cell(line, start, ',');
    line += ',';
  }
  line.back() = '\n';
  return line;
}

/// A cell that is too wide pushes the next ones along, until there is room to catch up.
std::string Gradebook::table_line(const Row& cells) const {
  std::string line;
  std::size_t next_column = 0;
  for (const std::string_view column : columns_) {
    line += cells.at(column);
    next_column += widths_.at(column) + gap_between_columns;
    const std::size_t width = display_width(line);
    line.append(std::max(next_column, width + gap_between_columns) - width, ' ');
  }
  line.erase(line.find_last_not_of(' ') + 1);
  return line + '\n';
}

std::string Gradebook::json_line(const Grade& grade) const {
  JsonMembers members = report_members(grade.report, game_);
  for (auto& [key, value] : members) {
    if (key == "hint" && !grade.others.empty()) value = with_others(advice(grade.report), grade);
  }
  members.emplace(members.begin(), "file", grade.file);
  if (!grade.pupil.empty()) {
    members.emplace(members.begin(), "pupil", grade.pupil);
    members.emplace_back("id", grade.id);
    members.emplace_back("feedback", grade.report.feedback);
  }
  return json_object(members) + '\n';
}

bool is_gradebook(const std::filesystem::path& file) {
  std::error_code unreadable;
  if (!is_regular_file(file, unreadable)) return false;
  std::string start(1024, ' ');
  std::ifstream(file).read(start.data(), std::ssize(start));
  if (start.starts_with(R"({"pupil":)") || start.starts_with(R"({"file":)")) return true;
  const std::string headings = join(split_words(without_mark(start), ",;\""), " ") + ' ';
  return std::ranges::any_of(std::array{"pupil file ", "pupil id file ", "file verdict "},
                             [&](const char* first) { return headings.starts_with(first); });
}

}  // namespace candy
