#include "derive/editorial.hpp"

#include <fmt/format.h>

#include "derive/accounts.hpp"
#include "derive/derivation.hpp"
#include "derive/limits_note.hpp"
#include "derive/sizes.hpp"
#include "derive/worked_start.hpp"
#include "embedded/editorials.hpp"
#include "game/story.hpp"
#include "show/description.hpp"
#include "show/json.hpp"
#include "show/sentences.hpp"
#include "text/markup.hpp"

namespace candy {
namespace {

std::string_view file_beside(const Spec& game, const char* extension) {
  return text_named(embedded::editorials, game.name + extension);
}

bool is_written(const Spec& game) { return game.is_published(); }

/// The paragraphs under one heading, which are none if the game lacks it. Only these are filled in.
std::vector<Paragraph> written_under(std::string_view heading, const Spec& game,
                                     const Playout* play = nullptr, Spell spell = shortened) {
  const std::string_view text = file_beside(game, ".txt");
  const std::size_t begin = text.find(fmt::format("# {}\n", heading));
  if (begin == std::string_view::npos) return {};
  const std::string_view rest = text.substr(begin);
  return read_sections(rest.substr(0, rest.find("\n\n# ")), play, spell)[0].paragraphs;
}

/// The text of such a section that has one paragraph.
std::string first_text(const std::vector<Paragraph>& paragraphs) {
  return paragraphs.empty() ? "" : paragraphs[0].text;
}

Section section_of(const std::string& heading, const Strings& texts) {
  Section section = {heading, {}};
  for (const std::string& text : texts) {
    if (!text.empty()) section.paragraphs.push_back({text});
  }
  return section;
}

/// A game that never ends has no answer, and no method of finding one.
std::vector<Section> derived_sections(const Playout& play) {
  const Derivation derivation = derive(*play.game);
  const Section worked = section_of("Worked", worked_start(play, derivation));
  if (!play.end) return {section_of("Formula", derivation.steps), worked};
  return {section_of("Formula", derivation.steps + derivation.ending), worked,
          section_of("Method", derivation.advice + witnesses(play, derivation))};
}

/// The page has buttons instead.
Section way_to_a_solution(const Spec& game) {
  const std::string command = "candy explain --game " + game.name + " --solution ";
  return {"Solution",
          {{"These commands print our whole solution, in C++ and in Python."},
           {command + "cpp\n" + command + "python", true}}};
}

/// The editorial as the command prints it.
std::vector<Section> printed_sections(const Playout& play) {
  std::vector<Section> sections = editorial(play);
  if (is_written(*play.game)) sections.push_back(way_to_a_solution(*play.game));
  return sections;
}

std::string indented(const std::string& figure, const std::string& margin) {
  return margin + replaced(figure, "\n", '\n' + margin) + '\n';
}

/// The heading stands in the margin, or on a line of its own if it is too long for that. The
/// paragraphs of an essay have empty lines between them, and the steps of a derivation have none.
std::string as_text(const Section& section, bool is_essay) {
  const std::string margin(9, ' ');
  const bool heading_fits = section.heading.size() + 2 <= margin.size();
  std::string lead = heading_fits ? fmt::format("{:{}}", section.heading, margin.size()) : margin;
  Strings texts;
  for (const Paragraph& one : section.paragraphs) {
    texts.push_back(one.verbatim ? indented(one.text, margin + "  ") : wrapped(one.text, lead));
    lead = margin;
  }
  return (heading_fits ? "" : section.heading + '\n') + join(texts, is_essay ? "\n" : "");
}

std::string markdown_prose(const Paragraph& paragraph) {
  Strings runs = paragraph.runs();
  for (std::size_t i = 0; i < runs.size(); i += 2) runs[i] = markdown_text(runs[i]);
  return join(runs, "`");
}

std::string as_markdown(const Section& section) {
  std::string text;
  for (const Paragraph& one : section.paragraphs) {
    text += '\n' + (one.verbatim ? "```\n" + one.text + "\n```" : markdown_prose(one)) + '\n';
  }
  return text;
}

std::string start_line(const Playout& play) {
  return "With " + start_in_words(play, shortened, " and ") + ':';
}

/// An answer that is a long row of numbers shows only its ends.
Strings readable_outcome(const Playout& play) {
  constexpr std::size_t widest_in_full = 100;
  constexpr std::ptrdiff_t at_each_end = 3;
  Strings lines = told_outcome(play);
  if (!play.end) return lines;
  const std::string answer = answer_in_words(play);
  const Strings words = split_words(answer);
  const bool is_row = std::ssize(words) > 2 * at_each_end && std::ranges::all_of(words, all_digits);
  if (!is_row || answer.size() <= widest_in_full) return lines;
  const std::string ends = fmt::format(
      "{} ... {}, {} numbers in all", join({words.begin(), words.begin() + at_each_end}, " "),
      join({words.end() - at_each_end, words.end()}, " "), words.size());
  lines.back() = replaced(lines.back(), answer, ends);
  return lines;
}

void write_markdown_play(const Playout& play, const std::vector<Stretch>& stretches,
                         const Write& write) {
  write_markdown_table(play, stretches, write);
  write("\n**" + markdown_text(join(readable_outcome(play), " ")) + "**\n");
}

}  // namespace

Section problem(const Spec& game) {
  Section stated = section_of("Problem", own_story(game));
  if (game.origin == Origin::rules) return stated;
  Paragraph task = is_written(game) ? written_under("Task", game).at(0)
                                    : Paragraph{capitalised(layout_in_words(game)) + '.'};
  task.text += " Limits: " + limits_in_words(game) + '.';
  stated.paragraphs.push_back(task);
  return stated;
}

std::vector<Section> editorial(const Playout& play) {
  std::vector<Section> sections = is_written(*play.game)
                                      ? read_sections(file_beside(*play.game, ".txt"), &play)
                                      : derived_sections(play);
  sections.insert(sections.begin(), section_of("Note", {limits_note(play)}));
  std::erase_if(sections, [](const Section& section) {
    return section.paragraphs.empty() ||
           is_one_of(section.heading, {"Source", "Task", "Start", "Outcome"});
  });
  return sections;
}

std::string example_start(const Spec& game) {
  const std::string written = first_text(written_under("Start", game));
  return written.empty() && !game.samples.empty() ? game.samples[0].input : written;
}

std::string told_failure(const Playout& play) {
  const std::string written = first_text(written_under("Outcome", *play.game, &play));
  return written.empty() ? failure(play) : written;
}

Strings told_outcome(const Playout& play, Spell spell) {
  Strings lines = outcome(play, spell);
  const std::string written = first_text(written_under("Outcome", *play.game, &play, spell));
  if (!written.empty()) lines.front() = capitalised(written) + '.';
  return lines;
}

std::string_view solution(const Spec& game, std::string_view language) {
  return file_beside(game, language == "python" ? ".py" : ".cpp");
}

std::string source_of(const Spec& game) { return first_text(written_under("Source", game)); }

void write_text_explanation(const Playout& play, const std::vector<Stretch>& stretches,
                            std::optional<std::size_t> terminal_width, const Write& write) {
  const bool is_essay = is_written(*play.game);
  write(as_text(problem(*play.game), is_essay) + '\n' + wrapped(start_line(play)));
  write_text_table(play, stretches, terminal_width, write);
  write('\n' + join(readable_outcome(play), "\n") + '\n');
  for (const Section& section : printed_sections(play)) write('\n' + as_text(section, is_essay));
}

void write_markdown_explanation(const Playout& play, const std::vector<Stretch>& stretches,
                                const Write& write) {
  write("## Problem\n" + as_markdown(problem(*play.game)) + '\n' + markdown_text(start_line(play)) +
        "\n\n");
  write_markdown_play(play, stretches, write);
  for (const Section& section : printed_sections(play)) {
    write("\n## " + section.heading + '\n' + as_markdown(section));
  }
}

std::string markdown_reasoning(const Spec& game) {
  if (is_written(game)) return as_markdown({"", written_under("Idea", game)}).substr(1);
  const Derivation derivation = derive(game);
  return as_markdown(section_of("", derivation.steps + derivation.ending)).substr(1);
}

std::string markdown_answer(const Playout& play) {
  std::string page;
  write_markdown_play(play, usual_stretches(play), [&](std::string_view text) { page += text; });
  for (Section& section : read_sections(file_beside(*play.game, ".txt"), &play)) {
    std::erase_if(section.paragraphs, [](const Paragraph& one) { return !one.is_worked; });
    if (section.heading == "Example" || section.heading == "Idea") page += as_markdown(section);
  }
  return page;
}

std::string json_explanation(const Playout& play) {
  JsonList texts;
  for (const Section& section : editorial(play)) {
    for (const Paragraph& paragraph : section.paragraphs) texts.emplace_back(paragraph.text);
  }
  return json_result(result_fields(*play.game), play,
                     {{"outcome", join(told_outcome(play), " ")},
                      {"sentences", texts},
                      {"variable", free_letter(*play.game)},
                      {"balances", balances(play)}});
}

}  // namespace candy
