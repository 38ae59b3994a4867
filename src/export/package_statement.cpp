#include "export/package_statement.hpp"

#include <set>

#include <fmt/format.h>

#include "catalog/question.hpp"
#include "export/template.hpp"
#include "game/story.hpp"
#include "text/markup.hpp"

namespace candy {
namespace {

using Kind = Expression::Kind;

/// How one language writes the parts of a statement. In each form, @ stands for the content.
struct Typesetting {
  std::string (*text)(std::string_view);
  std::string_view heading, paragraph, list, item, name, code, maths, power, times;
};

std::string latex_text(std::string_view text) {
  std::string result;
  for (; !text.empty(); text.remove_prefix(character_size(text))) {
    const std::string sign(text.substr(0, character_size(text)));
    const std::string code(trim(filled_template("signs.tex", {{sign, ""}})));
    result += code.empty() ? sign : code;
    if (text.starts_with("--")) result += "\\mbox{}";  // Or the two would merge into a dash.
  }
  return result;
}

constexpr Typesetting in_latex = {.text = latex_text,
                                  .heading = "\n\\section*{@}\n",
                                  .paragraph = "\n@\n",
                                  .list = "\n\\begin{itemize}\n@\\end{itemize}\n",
                                  .item = "  \\item @\n",
                                  .name = "\\emph{@}",
                                  .code = "\\texttt{@}",
                                  .maths = "$@$",
                                  .power = "10^{@}",
                                  .times = "@ \\cdot "};

constexpr Typesetting in_html = {.text = xml_text,
                                 .heading = "<h2>@</h2>\n",
                                 .paragraph = "<p>@</p>\n",
                                 .list = "<ul>\n@</ul>\n",
                                 .item = "  <li>@</li>\n",
                                 .name = "<em>@</em>",
                                 .code = "<code>@</code>",
                                 .maths = "@",
                                 .power = "10<sup>@</sup>",
                                 .times = "@ &middot; "};

std::string set_in(std::string_view form, std::string_view content) {
  return std::string(form).replace(form.find('@'), 1, content);
}

std::string as_code(const Typesetting& as, std::string_view text) {
  return set_in(as.code, as.text(text));
}

/// A round number of five digits or more is a power of ten, or a multiple of one.
std::string typeset_number(const Typesetting& as, const Integer& number) {
  const std::string digits = number.str();
  if (digits.size() < 5 || digits.find_last_not_of('0') > 0) return set_in(as.maths, digits);
  const std::string factor = digits[0] == '1' ? "" : set_in(as.times, digits.substr(0, 1));
  return set_in(as.maths, factor + set_in(as.power, std::to_string(digits.size() - 1)));
}

std::string layout_sentence(const Typesetting& as, const Contest& contest) {
  if (contest.most_cases > 0) {
    return fmt::format(
        "The first line holds the number of cases, from {} to {}. Each case is one line after it, "
        "which holds:",
        typeset_number(as, 1), typeset_number(as, contest.most_cases));
  }
  if (contest.until_end) {
    return "The input holds one or more cases, up to its end. Each case is one line, which holds:";
  }
  return "The input is one line, which holds:";
}

std::string input_section(const Typesetting& as, const Limits& limits) {
  const Spec& game = limits.game;
  std::string items;
  for (const Input& input : limits.inputs) {
    items += set_in(
        as.item, fmt::format("{}, an integer from {} to {}", set_in(as.name, as.text(input.name)),
                             typeset_number(as, input.least), typeset_number(as, input.most)));
  }
  Strings notes;
  if (limits.inputs.size() > 1) {
    notes.emplace_back("The values come in this order, with a space between them.");
  }
  if (!game.condition.empty()) {
    notes.push_back("The input always satisfies " + as_code(as, game.condition) + '.');
  }
  if (game.requirement.holds({Kind::quotient, Kind::remainder})) {
    notes.push_back(fmt::format("Here {} rounds down, and {} gives the remainder of that division.",
                                as_code(as, "/"), as_code(as, "%")));
  }
  return set_in(as.heading, "Input") + set_in(as.paragraph, layout_sentence(as, game.contest)) +
         set_in(as.list, items) + (notes.empty() ? "" : set_in(as.paragraph, join(notes, "\n")));
}

/// A row of piles has the names P1, P2 and so on.
std::string spelled_pile(const Typesetting& as, const Rules& rules, std::size_t pile) {
  const std::string& name = rules.names[pile];
  if (!rules.is_row(pile)) return as_code(as, name);
  return fmt::format("{}, {} and so on up to number {}", as_code(as, name + '1'),
                     as_code(as, name + '2'),
                     set_in(as.name, as.text(rules.inputs[rules.places.value()])));
}

/// Everything that one part of an answer may print.
Strings spellings(const Typesetting& as, const Rules& rules, const Expression& part) {
  Strings all;
  if (part.kind == Kind::choice) {
    all = spellings(as, rules, part.operands[1]) + spellings(as, rules, part.operands[2]);
  } else if (part.kind == Kind::word) {
    all = {trim(part.text).empty() ? "nothing" : as_code(as, trim(part.text))};
  } else if (part.kind == Kind::number) {
    all = {as_code(as, part.number.str())};
  } else if (part.kind == Kind::winner || part.kind == Kind::loser) {
    for (const Step& step : rules.steps) all.push_back(spelled_pile(as, rules, step.mover));
    if (rules.larger_pays) all = {spelled_pile(as, rules, 0), spelled_pile(as, rules, 1)};
  } else if (part.kind == Kind::piles) {
    Strings piles;
    for (std::size_t pile = part.index; pile < rules.names.size(); ++pile) {
      piles.push_back(spelled_pile(as, rules, pile));
    }
    all = {"one integer for each of " + join(piles, ", ", " and ") +
           ", in this order and with a space between them"};
  } else {
    all = {"an integer"};
  }
  std::set<std::string> seen;
  std::erase_if(all, [&](const std::string& one) { return !seen.insert(one).second; });
  return all;
}

/// The question may name an answer's values in any order and in any words, so this is made from the
/// answer's formula. It is a paragraph, and a list if the line has more than a value in it.
std::string answer_form(const Typesetting& as, const Spec& game) {
  const auto spelled = [&](const Expression& part) {
    return join(spellings(as, game.rules, part), ", ", " or ");
  };
  if (game.answer.size() == 1) {
    return set_in(as.paragraph, "The answer is written as " + spelled(game.answer[0]) + '.');
  }
  std::string form;
  std::string items;
  Strings between;
  for (std::size_t values = 0; const Formula& part : game.answer) {
    if (part.kind == Kind::word) {
      form += as.text(part.text);
      between.push_back(part.text);
      continue;
    }
    const std::string name = set_in(as.name, "value" + std::to_string(++values));
    form += name;
    items += set_in(as.item, fmt::format("{} is {}, written as {}", name,
                                         as.text(part_in_words(game, part)), spelled(part)));
  }
  const bool is_spaced = between == Strings(game.answer.size() / 2, " ");
  return set_in(as.paragraph,
                fmt::format("The answer has the form {}{}, where:", set_in(as.code, form),
                            is_spaced ? ", with a space between the values" : "")) +
         set_in(as.list, items);
}

std::string output_section(const Typesetting& as, const Spec& game) {
  const Contest& contest = game.contest;
  const bool has_many = contest.most_cases > 0 || contest.until_end;
  Strings sentences = {fmt::format(
      "{} one line with {}.", has_many ? "For each case, print" : "Print", as.text(game.question))};
  if (contest.numbered) {
    const std::string k = set_in(as.name, "k");
    sentences.push_back(
        fmt::format("Start the line with {} and a space, where {} counts the cases from {}.",
                    set_in(as.code, as.text("Case #") + k + ':'), k, typeset_number(as, 1)));
  }
  if (contest.ignore_case) sentences.emplace_back("Letters may be in upper or lower case.");
  return set_in(as.heading, "Output") + set_in(as.paragraph, join(sentences, "\n")) +
         answer_form(as, game);
}

std::string statement_body(const Typesetting& as, const Limits& limits) {
  std::string story;
  for (const std::string& paragraph : story_paragraphs(limits.game)) {
    story += set_in(as.paragraph, as.text(paragraph));
  }
  return story + input_section(as, limits) + output_section(as, limits.game);
}

std::string html_lines(std::string_view text) {
  Strings lines;
  while (!text.empty()) {
    const std::string_view line = text.substr(0, text.find('\n'));
    lines.push_back(xml_text(line));
    text.remove_prefix(std::min(line.size() + 1, text.size()));
  }
  return "<pre>" + join(lines, "\n") + "</pre>\n";
}

}  // namespace

std::string latex_statement(const Limits& limits) {
  const std::string& title = limits.game.title;
  return fmt::format("%% plainproblemname: {}\n\\problemname{{{}}}\n{}", title, latex_text(title),
                     statement_body(in_latex, limits));
}

std::string html_statement(const Limits& limits, const std::vector<PackageTest>& tests) {
  std::string body = statement_body(in_html, limits);
  for (const PackageTest& test : tests) {
    if (!test.is_sample()) continue;
    body += set_in(in_html.heading, "Sample input") + html_lines(test.input);
    body += set_in(in_html.heading, "Sample output") + html_lines(test.answer);
  }
  return filled_template("problem.html", {{"title", xml_text(limits.game.title)}, {"body", body}});
}

}  // namespace candy
