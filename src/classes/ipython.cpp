// Only the start of a statement can be IPython's own, and no Python statement starts as those do.
// So it is enough to follow strings and brackets, and valid Python passes through.
#include "classes/ipython.hpp"

#include <nlohmann/json.hpp>

#include "embedded/templates.hpp"
#include "solution/errors.hpp"
#include "solution/source.hpp"
#include "text/words.hpp"

namespace candy {
namespace {

constexpr std::string_view indentation = " \t";

/// These magics run Python, and only add a measurement or hide output.
constexpr std::array running_magics = {"time", "prun", "capture"};

/// These would write, load or run more code.
constexpr std::array magics_for_code = {"writefile", "file", "run", "load", "pylab"};

/// In a cell of one line, these need no % in front.
constexpr std::array bare_magics = {"pip", "conda", "ls",  "cd",   "pwd",     "cat",       "mkdir",
                                    "rm",  "clear", "who", "whos", "history", "matplotlib"};

/// What Python says of the stand-in, of the names that IPython defines, and of `await` in a cell.
constexpr std::array signs_of_ipython = {"IPython",
                                         "name 'get_ipython'",
                                         "name 'In'",
                                         "name 'Out'",
                                         "name '_",
                                         "'await' outside function",
                                         "'async with' outside",
                                         "'async for' outside",
                                         "asynchronous comprehension outside"};

std::size_t indent_size(std::string_view text) {
  return std::min(text.find_first_not_of(indentation), text.size());
}

/// The first line that is neither blank nor a comment, and all after it.
std::string_view from_first_code(std::string_view cell) {
  for (std::string_view rest = cell; !rest.empty(); cell = rest) {
    const std::string_view line = trim(take_line(rest));
    if (!line.empty() && !line.starts_with('#')) break;
  }
  return cell;
}

/// The size of the string that `text` starts with. One that is left open ends with its line.
std::size_t literal_size(std::string_view text) {
  const bool is_long = text.starts_with(R"(""")") || text.starts_with("'''");
  const std::string_view quotes = text.substr(0, is_long ? 3 : 1);
  for (std::size_t at = quotes.size(); at < text.size(); at += text[at] == '\\' ? 2U : 1U) {
    if (text.substr(at).starts_with(quotes)) return at + quotes.size();
    if (text[at] == '\n' && !is_long) return at;
  }
  return text.size();
}

/// The first logical line of `code`, with blanks in place of its comments, and dots in place of its
/// strings and of all that stands in brackets.
std::string skeleton_of(std::string_view code) {
  std::string skeleton;
  for (std::size_t depth = 0; skeleton.size() < code.size() && !skeleton.ends_with('\n');) {
    const std::string_view rest = code.substr(skeleton.size());
    if (rest[0] == '#') {
      skeleton.append(std::min(rest.find('\n'), rest.size()), ' ');
    } else if (rest.starts_with("\\\n")) {
      skeleton += "  ";
    } else if (contains("'\"", rest[0])) {
      skeleton.append(literal_size(rest), '.');
    } else {
      if (contains("([{", rest[0])) ++depth;
      skeleton += depth > 0 ? '.' : rest[0];
      if (contains(")]}", rest[0]) && depth > 0) --depth;
    }
  }
  return skeleton;
}

std::string without_common_indent(std::string_view cell) {
  const std::string_view first = from_first_code(cell);
  const std::string_view indent = first.substr(0, indent_size(first));
  std::string code;
  while (!cell.empty()) {
    const std::string_view line = take_line(cell);
    code += line.substr(line.starts_with(indent) ? indent.size() : 0);
  }
  return code;
}

/// The size of ">>> ", "... ", "In [3]: " or "   ...: " at the start of a line, or 0.
std::size_t prompt_size(std::string_view line) {
  std::size_t size = 0;
  if (line.starts_with("In [") && contains(line, "]:")) {
    size = line.find("]:") + 2;
  } else if (trim(line).starts_with("...:")) {
    size = line.find(':') + 1;
  } else if (line.starts_with(">>>") || line.starts_with("...")) {
    size = 3;
  }
  return size > 0 && line.substr(size).starts_with(' ') ? size + 1 : size;
}

/// A cell that starts with a prompt was pasted from a console.
std::string without_prompts(std::string_view cell) {
  const std::string_view first = from_first_code(cell);
  const bool is_pasted =
      first.starts_with(">>>") ||
      (first.starts_with("In [") && skeleton_of(first).find(": ") == first.find("]: ") + 1);
  std::string code;
  while (!cell.empty()) {
    const std::string_view line = take_line(cell);
    code += line.substr(is_pasted ? prompt_size(line) : 0);
  }
  return code;
}

bool is_bare_magic(std::string_view cell, std::string_view earlier) {
  const std::string_view line = trim(cell);
  const std::string_view name = leading_name(line);
  const bool is_assigned = trim(line.substr(name.size())).find_first_of("=,:") == 0;
  return is_one_of(name, bare_magics) && !contains(line, '\n') && !is_assigned &&
         !outline_of(earlier, Syntax::python).mentions(name);
}

/// Where a statement turns into a shell command, a magic or a request for help, if it does.
std::optional<std::size_t> escape_in(std::string_view skeleton) {
  const std::size_t start = indent_size(skeleton);
  const bool asks_help = trim(skeleton).ends_with('?') && split_words(skeleton).size() == 1;
  if (asks_help || skeleton.find_first_of("!%?") == start) return start;
  const std::size_t equals = skeleton.find('=');
  if (equals == std::string_view::npos) return std::nullopt;
  const std::size_t value = equals + 1 + indent_size(skeleton.substr(equals + 1));
  if (skeleton.find_first_of("!%", value) == value) return value;
  return std::nullopt;
}

/// Takes the escape that `rest` starts with, and returns the Python that stands for it.
std::string take_escape(std::string_view& rest, bool is_value) {
  if (rest.starts_with("%time ") || rest.starts_with("%prun ")) {
    rest.remove_prefix(rest.find(' '));
    rest.remove_prefix(indent_size(rest));
    return "";
  }
  // A shell command's value is the list of the lines that it printed.
  std::string code = is_value ? "[]\n" : "pass\n";
  while (take_line(rest).ends_with("\\\n")) code += '\n';
  return code;
}

std::string without_escapes(std::string_view cell) {
  std::string code;
  while (!cell.empty()) {
    const std::string skeleton = skeleton_of(cell);
    const std::optional<std::size_t> escape = escape_in(skeleton);
    const std::string_view python = cell.substr(0, escape.value_or(skeleton.size()));
    code += python;
    cell.remove_prefix(python.size());
    if (escape) code += take_escape(cell, !trim(python).empty());
  }
  return code;
}

/// Whether a simple statement has a value that is worth showing.
bool has_value(std::string_view skeleton) {
  const Strings keywords = split_words(
      "assert break class continue def del elif else for from global if import nonlocal pass print "
      "raise return try while with yield");
  std::string signs = replaced(replaced(std::string(skeleton), "<<=", "="), ">>=", "=");
  for (const char* comparison : {"==", "!=", "<=", ">="}) signs = replaced(signs, comparison, "");
  return !trim(skeleton).empty() && !contains(signs, '=') &&
         !is_one_of(leading_name(trim(skeleton)), keywords);
}

std::string showing_last_value(std::string code) {
  std::size_t start = 0;
  std::string last;
  for (std::size_t at = 0; at < code.size();) {
    const std::string skeleton = skeleton_of(std::string_view(code).substr(at));
    if (!trim(skeleton).empty()) {
      start = at;
      last = skeleton;
    }
    at += skeleton.size();
  }
  const bool is_in_block = indent_size(last) > 0 || contains(last, ':');
  const std::size_t statement = last.rfind(';') + 1;
  if (is_in_block || !has_value(last.substr(statement))) return code;
  return code.insert(start + statement, keep_value) + "_show(_out)\n";
}

}  // namespace

std::string_view magic_for_code(std::string_view cell) {
  while (!cell.empty()) {
    const std::string_view line = trim(take_line(cell));
    const std::size_t signs = std::min(line.find_first_not_of('%'), line.size());
    const std::string_view name = leading_name(line.substr(signs));
    if (signs > 0 && is_one_of(name, magics_for_code)) return line.substr(0, signs + name.size());
  }
  return {};
}

std::string with_stand_in(const std::string& code) {
  const Source source = {"", code, outline_of(code, Syntax::python)};
  Rewrite rewrite(source);
  for (const std::size_t at : source.outline.places_of({"IPython"})) {
    if (source.outline.token(at - 1) != ".") rewrite.replace(at, 1, stand_in);
  }
  return rewrite.text();
}

bool wants_real_ipython(std::string_view errors) {
  return std::ranges::any_of(signs_of_ipython,
                             [&](const char* sign) { return error_says(errors, sign); });
}

std::string ipython_prelude() {
  // As one string, its functions are not taken for the notebook's own.
  return "exec(" + nlohmann::json(text_named(embedded::templates, "notebook.py")).dump() + ")\n";
}

std::string future_imports_first(std::string_view code) {
  std::string imports;
  std::string rest;
  while (!code.empty()) {
    const std::string_view statement = code.substr(0, skeleton_of(code).size());
    code.remove_prefix(statement.size());
    if (statement.starts_with("from __future__ import")) {
      imports += statement;
      rest.append(static_cast<std::size_t>(std::ranges::count(statement, '\n')), '\n');
    } else {
      rest += statement;
    }
  }
  return imports + rest;
}

std::string python_of_cell(std::string_view cell, std::string_view earlier) {
  const std::string lines = replaced(std::string(cell), "\r\n", "\n") + '\n';
  const std::string code = without_prompts(without_common_indent(lines));
  const std::string_view first = from_first_code(code);
  const bool is_for_editor =
      first.starts_with("%%") && !is_one_of(leading_name(first.substr(2)), running_magics);
  if (is_for_editor || is_bare_magic(first, earlier)) return "";
  return showing_last_value(without_escapes(code));
}

}  // namespace candy
