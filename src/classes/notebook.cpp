#include "classes/notebook.hpp"

#include <charconv>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "classes/ipython.hpp"
#include "text/quoting.hpp"
#include "text/refusal.hpp"

namespace candy {
namespace {

/// The line above each cell's code.
constexpr std::string_view cell_mark = "# The notebook's next cell\n";

/// What stands, below all the cells, before a magic that would have brought more code.
constexpr std::string_view magic_mark = "\n# The notebook lacks ";

/// What stands before the number of a notebook's line in a traceback.
constexpr const char* traceback_lead = ".ipynb\", ";

/// A cell's source may be one string or a list of them, and both iterate alike.
std::string source_of(const nlohmann::json& cell) {
  std::string source;
  for (const nlohmann::json& part : cell.at("source")) source += part.get<std::string>();
  return source;
}

void require_python(const nlohmann::json& notebook) {
  if (notebook.contains("worksheets")) {
    throw std::runtime_error(
        "this notebook is in nbformat 3; open it in Jupyter and save it again");
  }
  for (const char* key : {"/metadata/kernelspec/language", "/metadata/language_info/name"}) {
    const std::string language = notebook.value(nlohmann::json::json_pointer(key), "python");
    if (language.empty() || lowercase(language).starts_with("python")) continue;
    throw std::runtime_error("this notebook is in " + printable(language) +
                             ", and only those in Python can be checked");
  }
}

/// "cell 2, line 1", for a line of the whole code.
std::string cell_and_line(std::string_view code, std::size_t line) {
  std::size_t cell = 0;
  std::size_t line_in_cell = 0;
  for (; line > 0 && contains(code, '\n'); --line) {
    ++line_in_cell;
    if (code.starts_with(cell_mark)) {
      ++cell;
      line_in_cell = 0;
    }
    code.remove_prefix(code.find('\n') + 1);
  }
  return fmt::format("cell {}, line {}", cell, std::max<std::size_t>(line_in_cell, 1));
}

/// Rewrites each "line N" that follows `lead` in `text`, and returns the last place, if any.
std::string place_lines(std::string& text, const std::string& lead, std::string_view code) {
  const std::string_view word = "line ";
  const std::string sought = lead + std::string(word);
  std::string place;
  for (std::size_t at = 0; (at = text.find(sought, at)) != std::string::npos;) {
    at += lead.size();
    const std::string_view number = std::string_view(text).substr(at + word.size());
    std::size_t line = 0;
    if (std::from_chars(number.begin(), number.end(), line).ec != std::errc()) continue;
    const std::size_t size = word.size() + leading_digits(number);
    place = cell_and_line(code, line);
    text.replace(at, size, place);
  }
  return place;
}

/// What Python indents a line of the source by, where it quotes one.
constexpr std::string_view quoting_margin = "    ";

/// Errors with the notebook's own name, and with its lines as they were typed.
std::string as_typed(std::string_view errors) {
  const std::string room = std::string(quoting_margin) + std::string(keep_value.size(), ' ');
  std::string text;
  bool has_shifted = false;
  while (!errors.empty()) {
    std::string line(take_line(errors));
    // Python may mark a place in the line above.
    if (has_shifted && line.starts_with(room)) line.erase(0, keep_value.size());
    const std::size_t ours = line.rfind(keep_value);
    has_shifted = line.starts_with(quoting_margin) && ours != std::string::npos &&
                  (ours == quoting_margin.size() || line[ours - 1] == ';');
    if (has_shifted) line.erase(ours, keep_value.size());
    text += line;
  }
  return replaced(replaced(text, stand_in, "IPython"), ".ipynb.py", ".ipynb");
}

/// A syntax error may speak of a line too, as in "expected an indented block after 'if' on line 3".
std::string with_cells_in_messages(std::string_view errors, std::string_view code) {
  std::string text;
  while (!errors.empty()) {
    std::string line(take_line(errors));
    if (line.starts_with("SyntaxError") || line.starts_with("IndentationError")) {
      place_lines(line, " at ", code);
      place_lines(line, " on ", code);
    }
    text += line;
  }
  return text;
}

}  // namespace

std::string notebook_code(std::string_view text) try {
  const auto notebook = nlohmann::json::parse(valid_utf8(std::string(text)));
  require_python(notebook);
  std::string code = ipython_prelude();
  std::string magic;
  for (const nlohmann::json& cell : notebook.at("cells")) {
    if (cell.at("cell_type") != "code") continue;
    const std::string source = source_of(cell);
    if (magic.empty()) magic = magic_for_code(source);
    const std::string python = python_of_cell(source, code);
    code += cell_mark;
    code += python;
  }
  if (contains(code, "\nfrom google.colab") || contains(code, "\nimport google.colab")) {
    throw std::runtime_error("this notebook needs google.colab, which only Colab has");
  }
  if (!magic.empty()) code += std::string(magic_mark) + magic;
  return future_imports_first(with_stand_in(code));
} catch (const nlohmann::json::exception&) {
  refuse("this is not a whole notebook; save it again from Jupyter or Colab");
}

std::string naming_cells(std::string_view errors, std::string_view code) {
  std::string text = with_cells_in_messages(as_typed(errors), code);
  const std::string place = place_lines(text, traceback_lead, code);
  // A row of the gradebook may show only the traceback's last line.
  if (!place.empty()) text.insert(text.find_last_not_of('\n') + 1, " (" + place + ")");
  return text;
}

void require_all_code(std::string_view code) {
  const std::size_t at = code.rfind(magic_mark);
  if (at == std::string_view::npos) return;
  throw std::runtime_error("this notebook gives no answer, perhaps because its " +
                           printable(code.substr(at + magic_mark.size())) + " does nothing here");
}

void require_no_ipython(std::string_view errors) {
  for (std::string_view rest = errors; !rest.empty();) {
    const std::string_view line = take_line(rest);
    if (!wants_real_ipython(line)) continue;
    throw std::runtime_error("this notebook needs more of IPython than candy has in its place: " +
                             printable(trim(line), 200));
  }
}

}  // namespace candy
