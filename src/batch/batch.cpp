#include "batch/batch.hpp"

#include "show/contest.hpp"

namespace candy {
namespace {

Sheet::Count count_rule(const BatchPlan& plan) {
  const Spec& spec = spec_of(plan.wanted.game);
  if (plan.style == Style::contest && spec.layout.most_cases > 0) return Sheet::Count::required;
  return spec.inputs.size() > 1 ? Sheet::Count::optional : Sheet::Count::absent;
}

std::string claim_in(const Cells& cells, const Layout& layout) {
  const std::size_t column = layout.claims.value();
  if (column >= cells.size()) return "";
  if (!layout.claim_is_rest()) return std::string(cells[column]);
  return join(Words(cells.begin() + static_cast<std::ptrdiff_t>(column), cells.end()), " ");
}

}  // namespace

std::string Batch::File::place() const { return name + ":" + std::to_string(sheet.line()) + ": "; }

Batch::Batch(BatchPlan plan, Write write, Write warn)
    : plan_(std::move(plan)), write_(std::move(write)), warn_(std::move(warn)), fast_path_(plan_) {
  if (plan_.style == Style::csv) write_(join(plan_.columns.names(), ",") + '\n');
}

void Batch::answer_file(const std::string& name, const Read& read) {
  Source source(read);
  Sheet sheet(source, plan_.wanted, count_rule(plan_));
  File file = {name, source, sheet};
  try {
    while (const Row* const row = sheet.next()) {
      answer_row(file, *row);
      if (!sheet.is_between_rows()) continue;
      const std::size_t games =
          fast_path_.answer(source, sheet.layout().value(), sheet.games(), write_);
      sheet.count_games_taken(games);
      tally_.rows += games;
    }
  } catch (const std::invalid_argument& error) {
    refuse(file.place() + error.what());
  }
}

void Batch::answer_row(File& file, const Row& row) {
  const bool appending = plan_.style == Style::appended;
  std::string text;
  if (row.kind == Row::Kind::game) {
    ++tally_.rows;
    try {
      text = answer_game(file, row);
    } catch (const std::invalid_argument& error) {
      if (!plan_.keep_going) throw;
      ++tally_.errors;
      const std::string cause = file.place() + error.what();
      warn_(cause);
      text = appending ? appended(row.text, file.sheet.layout().value(),
                                  Words(plan_.columns.names().size(), "error"))
                       : error_line(plan_.style, plan_.columns, cause);
    }
  } else if (appending) {
    text = row.kind == Row::Kind::header
               ? appended(row.text, file.sheet.layout().value(), plan_.columns.names())
               : row.text;
  }
  if (appending) {
    // Excel takes a file for UTF-8 only if it starts with the mark.
    const bool first = row.line == 1 && tally_.rows == file.sheet.games();
    if (first && file.source.has_byte_order_mark()) text.insert(0, utf8_mark);
    text += file.sheet.newline();
  }
  write_(text);
}

std::string Batch::answer_game(File& file, const Row& row) {
  const Play play = plan_.wanted.game.play(file.sheet.inputs());
  const Layout& layout = file.sheet.layout().value();
  const Cells& cells = file.sheet.cells();
  const bool may_be_split = layout.separator == ',' && !layout.only_inputs();
  for (const std::size_t column : layout.inputs) {
    const std::string doubt = doubt_about(cells, column, may_be_split);
    // One warning of each kind for each file. The kinds end differently.
    if (doubt.empty() || !file.warnings.insert(doubt.substr(doubt.rfind(';'))).second) continue;
    warn_(file.place() + "warning: " + doubt);
  }
  std::optional<Mark> mark;
  if (plan_.columns.marked) {
    mark = within("the claim",
                  [&] { return mark_claim(claim_in(cells, layout), layout.separator, play); });
    ++tally_.marks.at(static_cast<std::size_t>(*mark));
  }
  if (plan_.style == Style::contest) return contest_line(play, file.sheet.games());
  if (plan_.style == Style::appended) {
    return appended(row.text, layout, plan_.columns.values(play, mark));
  }
  return answer_line(plan_.style, plan_.columns, play, mark);
}

}  // namespace candy
