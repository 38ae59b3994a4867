#include "diagnose/report.hpp"

#include <fmt/format.h>

#include "derive/editorial.hpp"
#include "show/description.hpp"
#include "show/sentences.hpp"
#include "show/table.hpp"
#include "solution/errors.hpp"

namespace candy {
namespace {

struct VerdictNames {
  Verdict verdict;
  std::string_view key;
  std::string_view title;
};

constexpr std::array<VerdictNames, 8> verdict_names = {{
    {Verdict::accepted, "accepted", "Accepted"},
    {Verdict::wrong_answer, "wrong_answer", "Wrong answer"},
    {Verdict::time_limit, "time_limit", "Time limit"},
    {Verdict::runtime_error, "runtime_error", "Run-time error"},
    {Verdict::output_limit, "output_limit", "Output limit"},
    {Verdict::memory_limit, "memory_limit", "Memory limit"},
    {Verdict::compile_error, "compile_error", "Compile error"},
    {Verdict::not_checked, "not_checked", "Not checked"},
}};

const VerdictNames& names_for(Verdict verdict) {
  return *std::ranges::find(verdict_names, verdict, &VerdictNames::verdict);
}

std::string title_of(Verdict verdict) { return std::string(names_for(verdict).title); }

constexpr std::size_t most_output = 1 << 16;
constexpr std::size_t most_lines = 8;
constexpr std::size_t longest_line = 200;

/// The first lines of a text and its last, where a failure shows.
Strings some_lines(std::string_view text) {
  Strings lines = printable_lines(text.substr(0, most_output), longest_line);
  if (lines.size() <= most_lines) return lines;
  const std::string last = text.size() > most_output ? "" : lines.back();
  lines.resize(most_lines - 2);
  lines.emplace_back("...");
  if (!last.empty()) lines.push_back(last);
  return lines;
}

std::string how_it_ended(const Run& run, const RunLimits& limits) {
  switch (run.end) {
    case Run::End::out_of_time:
      return fmt::format("stopped after {:g} s", limits.time.count());
    case Run::End::out_of_memory:
      return fmt::format("needed more than {} MiB", limits.megabytes.value_or(0));
    case Run::End::too_much_output:
      return fmt::format("stopped after printing {} MiB",
                         std::max(run.output.size(), limits.output) >> 20);
    case Run::End::too_much_written:
      return fmt::format("stopped after writing {} MiB, or {} files", most_file_megabytes,
                         grouped(most_files));
    case Run::End::too_many_processes:
      return fmt::format("stopped after starting {} processes, or {} threads", most_processes,
                         grouped(most_threads));
    case Run::End::signalled:
      return fmt::format("signal {} ({})", run.status, run.signal);
    case Run::End::exited:
      break;
  }
  return fmt::format("exit code {}", run.status);
}

std::string command_to_explain(const Playout& play) {
  const Spec& game = *play.game;
  const auto for_shell = [](const std::string& text) {
    return '\'' + replaced(printable(text, text.size()), "'", R"('\'')") + '\'';
  };
  const std::string start = "candy explain " + spaced(play.inputs);
  if (game.origin == Origin::rules) return start + " --rules " + for_shell(game.round);
  return start + " --game " + (game.is_published() ? game.name : for_shell(game.file));
}

/// Lays a report out, for a terminal or for a pupil.
struct ReportWriter {
  const Report& report;
  const Spec& game;
  const JudgeSettings& settings;
  bool is_for_terminal;

  [[nodiscard]] std::string text(const std::string& title) const {
    std::string start = fmt::format("{} ({})", title, printable(game.label()));
    if (!report.function.empty()) start += ", judged through " + printable(report.function);
    if (report.logic != Logic::right) {
      return start + ".\n" + failure() + paragraph(report.hint) +
             layout_after("A judge would reject its layout in any case. ");
    }
    const std::string passed =
        paragraph(fmt::format("{}: {}, with {}.", start, plural(report.cases, "case"),
                              printable(limits_in_words(report.limits), longest_line))) +
        paragraph(report.hint) + "That is evidence, not proof.\n";
    if (report.verdict == Verdict::accepted) {
      // A teacher who accepts any layout has not asked the pupil for a judge's.
      return is_for_terminal ? passed + layout_after("A judge would reject its layout. ") : passed;
    }
    return fmt::format("{}A judge would reject its layout: {}.\n{}{}{}", passed,
                       lowercase(title_of(report.verdict)), failure(), layout_after(""),
                       settings.if_flags("To accept any layout, pass --loose.\n"));
  }

  [[nodiscard]] std::string paragraph(const std::string& words) const {
    if (words.empty()) return "";
    return is_for_terminal ? wrapped(words) : words + '\n';
  }

  [[nodiscard]] std::string layout_after(const std::string& lead) const {
    return report.layout.empty() ? "" : paragraph(lead + report.layout);
  }

  [[nodiscard]] std::string failure() const {
    if (!report.failure) return "";
    const Trial& trial = report.failure->trial;
    std::vector<Fact> facts = failure_facts(trial, game, settings.run);
    if (report.logic == Logic::wrong && trial.verdict == Verdict::wrong_answer) {
      if (Strings lines = moves(play_out(game, trial.cases.back())); !lines.empty()) {
        facts.push_back({"moves", std::move(lines)});
      }
    }
    std::string all;
    for (const Fact& fact : facts) all += row(fact);
    return report.failure->ran_out_of_time ? all + std::string(unfinished_shrinking) + '\n' : all;
  }

  /// The table of a short game, or the command that explains a longer one. A game of one move has
  /// been told already, as the reason for its answer.
  [[nodiscard]] Strings moves(const Playout& play) const {
    constexpr int most_moves = 10;
    const Integer& end = play.end.value();
    if (end > most_moves && settings.names_flags) return {"see " + command_to_explain(play)};
    if (end > most_moves || end == 1) return {};
    std::string table;
    write_text_table(play, {{0, end}}, std::nullopt, [&](std::string_view line) { table += line; });
    return printable_lines(table, longest_line);
  }

  [[nodiscard]] std::string row(Fact fact) const {
    // A comment in a gradebook holds a few thousand characters, and a report has up to six facts.
    constexpr std::size_t room_for_a_pupil = 640;
    for (std::string& line : fact.lines) {
      if (!is_for_terminal) line = printable(line, room_for_a_pupil / fact.lines.size());
    }
    const std::string lines = join(fact.lines, "\n" + std::string(12, ' '));
    return fmt::format("  {:9} {}{}\n", fact.label, fact.lines.empty() ? "(nothing)" : lines,
                       fact.note.empty() ? "" : "    (" + fact.note + ")");
  }
};

bool names_an_error(const std::string& line) {
  const std::string message = message_in(line);
  const auto has = [&](std::string_view word) { return contains(message, word); };
  const std::array<std::string_view, 7> names = {"Error",   "Exception",        "error: ",  "panic",
                                                 "SUMMARY", "terminate called", "Assertion"};
  return (is_letter(line[0]) || contains("/.", line[0])) && std::ranges::any_of(names, has);
}

}  // namespace

std::string verdict_key(Verdict verdict) { return std::string(names_for(verdict).key); }

std::optional<std::string> logic_key(Logic logic) {
  if (logic == Logic::unknown) return std::nullopt;
  return logic == Logic::right ? "right" : "wrong";
}

std::string headline(const Report& report) {
  if (report.has_own_layout && report.verdict != Verdict::accepted) {
    if (report.logic == Logic::right) return "The logic is right";
    const bool is_misanswered = report.verdict == Verdict::wrong_answer;
    if (report.logic == Logic::wrong && is_misanswered) return "The logic is wrong";
  }
  return title_of(report.verdict);
}

std::string advice(const Report& report) {
  if (report.verdict == Verdict::accepted) return report.hint;
  return std::string(trim(report.hint + " " + report.layout));
}

std::string error_name(const Run& run) {
  const Strings lines = run.succeeded() ? Strings{} : error_lines(run);
  const auto name = std::find_if(lines.rbegin(), lines.rend(), names_an_error);
  return name == lines.rend() ? run.signal : *name;
}

Strings error_lines(const Run& run) {
  Strings lines = printable_lines(run.errors, longest_line);
  std::erase(lines, "");
  const auto name = std::find_if(lines.rbegin(), lines.rend(), names_an_error);
  if (name != lines.rend() && name->starts_with("SUMMARY")) return {*name};  // A sanitizer's.
  // Python says where before the name, and most others after it.
  const std::ptrdiff_t after = name == lines.rend() ? 0 : name - lines.rbegin();
  lines.erase(lines.end() - std::max<std::ptrdiff_t>(after - 3, 0), lines.end());
  if (lines.size() > most_lines) lines.erase(lines.begin(), lines.end() - most_lines);
  return lines;
}

std::vector<Fact> failure_facts(const Trial& trial, const Spec& game, const RunLimits& limits) {
  std::vector<Fact> facts = {{"input", some_lines(trial.input)},
                             {"expected", some_lines(trial.expected)}};
  if (facts[1].lines.size() == trial.cases.size()) {
    facts[1].note = printable(told_failure(play_out(game, trial.cases.back())), longest_line);
  }
  if (trial.run.succeeded() || !trial.got.empty()) facts.push_back({"got", some_lines(trial.got)});
  if (!trial.run.succeeded()) facts.push_back({"ended", {how_it_ended(trial.run, limits)}});
  if (trial.verdict == Verdict::runtime_error && !trim(trial.run.errors).empty()) {
    facts.push_back({"stderr", error_lines(trial.run)});
  }
  return facts;
}

std::string report_text(const Report& report, const std::string& title, const Spec& game,
                        const JudgeSettings& settings) {
  return ReportWriter{report, game, settings, true}.text(title);
}

std::string feedback_text(const Report& report, const Spec& game, const JudgeSettings& settings) {
  return ReportWriter{report, game, settings, false}.text(headline(report));
}

JsonMembers report_members(const Report& report, const Spec& game) {
  using Text = std::optional<std::string>;
  const Trial* const trial = report.failure ? &report.failure->trial : nullptr;
  const auto answer = [](std::string_view text) { return Text(trim(text.substr(0, most_output))); };
  return {
      {"game", game.label()},
      {"verdict", verdict_key(report.verdict)},
      {"cases", report.cases},
      {"input", trial != nullptr ? trial->input : Text()},
      {"expected", trial != nullptr ? answer(trial->expected) : Text()},
      {"got", trial != nullptr ? answer(trial->got) : Text()},
      {"hint", advice(report).empty() ? Text() : advice(report)},
      {"logic", logic_key(report.logic)},
  };
}

}  // namespace candy
