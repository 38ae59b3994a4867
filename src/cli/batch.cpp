#include "batch/batch.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "cli/choices.hpp"
#include "cli/commands.hpp"
#include "cli/input.hpp"
#include "cli/output.hpp"
#include "cli/terminal.hpp"

namespace candy {
namespace {

Style chosen_style(const Options& options) {
  if (options.judge && (options.append || options.compare || options.print || options.columns ||
                        !options.format.empty())) {
    refuse(
        "--judge fixes the layout, so leave out --append, --columns, --compare, --format and "
        "--print");
  }
  if (options.append && !options.format.empty()) {
    refuse("--append keeps the file's own format, so leave out --format");
  }
  if (options.judge) return Style::contest;
  if (options.append) return Style::appended;
  return options.format == "csv"    ? Style::csv
         : options.format == "json" ? Style::json
                                    : Style::text;
}

Wanted chosen_columns(const Options& options) {
  Wanted wanted = {.game = chosen_game(options), .claims = options.compare};
  if (wanted.claims && trim(*wanted.claims).empty()) refuse("--compare needs a column");
  if (!options.columns) return wanted;
  const Cells names = cells_of(*options.columns, ',');
  wanted.columns.assign(names.begin(), names.end());
  const Words inputs = wanted.game.inputs();
  if (names.size() != inputs.size() || std::ranges::count(names, "") > 0) {
    refuse("--columns needs " + plural(inputs.size(), "column") + ", for " +
           printable(join(inputs, ", ", " and ")) + ", not " + quote(*options.columns));
  }
  return wanted;
}

BatchPlan chosen_plan(const Options& options) {
  const Wanted wanted = chosen_columns(options);
  const bool marked = options.compare.has_value();
  const Fields unasked = marked ? Fields{} : Fields{Field{}};
  const Columns columns = {chosen_fields(options, wanted.game).value_or(unasked), marked};
  if (marked && std::ranges::count(columns.names(), "result") > 1) {
    refuse(R"(--compare adds a column "result", so --print cannot have one; rename that pile)");
  }
  return {.wanted = wanted,
          .columns = columns,
          .style = chosen_style(options),
          .keep_going = options.keep_going};
}

}  // namespace

Exit batch_command(const Options& options) {
  const BatchPlan plan = chosen_plan(options);
  const Words paths = options.operands.empty() ? Words{"-"} : options.operands;
  for (const std::string& path : paths) {
    if (!options.append) protect_input(options, path, "add --append, or name another file");
  }
  Output output(options.output);
  Batch batch(plan, output.writer(), [&](std::string_view warning) {
    output.flush();
    complain(warning);
  });
  Progress progress(std::chrono::seconds(1));
  try {
    for (const std::string& path : paths) {
      InputFile file(path);
      batch.answer_file(file.name(), [&](std::span<char> buffer) {
        if (file.would_block()) output.flush();
        if (!file.is_terminal())
          progress.show(file.name() + ": " + plural(batch.tally().rows, "row"));
        return file.read(buffer);
      });
    }
  } catch (...) {
    output.flush();  // The rows before the bad one keep their answers.
    throw;
  }
  output.finish();

  const auto& [rows, errors, marks] = batch.tally();
  const auto [right, wrong, blank] = marks;
  if (options.compare) remark(fmt::format("{} right, {} wrong, {} blank", right, wrong, blank));
  if (errors > 0) complain(plural(errors, "bad row") + " of " + grouped(rows));
  return errors > 0 ? Exit::trouble : wrong > 0 ? Exit::wrong : Exit::done;
}

}  // namespace candy
