#include "languages/build.hpp"

#include "solution/errors.hpp"

namespace candy {
namespace {

/// What the system, and not a source, makes a tool say.
constexpr std::array machine_faults = {"no space left on device",
                                       "disk quota exceeded",
                                       "file size limit exceeded",
                                       "signal terminated program",
                                       "terminated with signal",
                                       "unable to execute command",
                                       "signal: ",
                                       "out of memory",
                                       "memory exhausted",
                                       "cannot allocate memory",
                                       "internal compiler error",
                                       "cannot execute",
                                       "ld: cannot find"};

/// The first of a tool's own lines that has one of the phrases outside the name of the `file`. The
/// source's lines, which a tool may quote, are indented, numbered or pointed at.
std::optional<std::string> first_with(const Strings& lines, const auto& phrases,
                                      const std::string& file) {
  for (std::size_t i = 0; i < lines.size(); ++i) {
    const std::string& line = lines[i];
    const bool is_pointed_at = i + 1 < lines.size() && is_pointer(lines[i + 1]);
    const bool is_quoted = line[leading_digits(line)] == ' ' && !line.starts_with(file);
    if (is_quoted || is_pointed_at) continue;
    const std::string words = lowercase(replaced(line, file, ""));
    if (std::ranges::any_of(phrases, [&](const char* phrase) { return contains(words, phrase); })) {
      return line;
    }
  }
  return std::nullopt;
}

/// Why a tool broke down, if it did, and did not just refuse the source.
std::optional<std::string> breakdown(const Run& run, const Strings& lines,
                                     const std::string& file) {
  if (auto fault = first_with(lines, machine_faults, file)) return fault;
  if (run.end == Run::End::out_of_time) return "it takes too long";
  if (run.end == Run::End::out_of_memory) return "it takes too much memory";
  if (run.end == Run::End::signalled) return "it was ended by a signal (" + run.signal + ")";
  if (run.end != Run::End::exited) return "it passed a limit on its output, files or processes";
  if (lines.empty() || run.status > 128) return "its exit code was " + std::to_string(run.status);
  return std::nullopt;
}

/// A linker names the symbol after its own name and a place that means nothing to a reader, and its
/// only line with "error" in it says just that it failed.
std::string gist_of(const Strings& lines, const std::string& file) {
  constexpr std::array of_a_symbol = {"undefined reference to", "undefined symbol",
                                      "multiple definition of", "duplicate symbol"};
  if (const std::optional<std::string> line = first_with(lines, of_a_symbol, file)) {
    for (const char* const phrase : of_a_symbol) {
      const std::size_t at = line->find(phrase);
      if (at != std::string::npos) return line->substr(at, line->find(';', at) - at);
    }
  }
  return first_with(lines, std::array{"error"}, file).value_or(lines.back());
}

std::optional<std::string> lacking_library(const std::string& error, const SiteLibraries& known) {
  for (const std::string& phrase : known.phrases) {
    const std::size_t at = error.find(phrase);
    if (at == std::string::npos) continue;
    const std::string name(leading_name(std::string_view(error).substr(at + phrase.size())));
    if (is_among(name, known.names)) return name;
  }
  return std::nullopt;
}

}  // namespace

std::string Build::source_folder() const { return folder_of(source.name); }

Strings Build::tool(const Tool& tool) const {
  Strings command = box.find(tool);
  if (!command.empty()) return command;
  const std::string complaint = box.complaint_of(tool);
  throw std::runtime_error(std::string(tool.name) + " does not run here; install " +
                           std::string(tool.install) + ", or put it on the PATH" +
                           (complaint.empty() ? "" : ". It says: " + complaint));
}

std::string Build::written(const std::string& path, std::string_view text) const {
  box.write(path, text);
  return path;
}

std::string Build::driver(std::string_view name, std::string_view text) const {
  const std::string path = box.common_folder() + std::string(driver_folder) + std::string(name);
  return box.has_file(path) ? path : written(path, text);
}

bool Build::is_built(const Run& run, const std::vector<Strings>& others) const {
  const auto builds = [&](const Strings& other) { return attempt(other).succeeded(); };
  return run.succeeded() || (run.end == Run::End::exited && std::ranges::any_of(others, builds));
}

void Build::reject(const Strings& command, const Run& run, const SiteLibraries& libraries) const {
  const std::string tool_name = printable_path(file_name(command[0]));
  const std::string file = file_name(source.name);
  Strings lines = printable_lines(box.as_shown(run.output + run.errors), 200);
  if (const auto cause = breakdown(run, lines, file)) {
    throw std::runtime_error(tool_name + " failed, with no fault found in the source: " + *cause);
  }
  const std::string gist = gist_of(lines, file);
  if (const auto library = lacking_library(gist, libraries)) {
    throw std::runtime_error("it needs " + *library +
                             ", which some sites supply and this machine lacks: " + gist);
  }
  constexpr std::size_t most_shown = 40;
  if (lines.size() > most_shown) {
    lines.resize(most_shown);
    lines.emplace_back("...");
  }
  Strings typed = {tool_name};
  for (const std::string& word : std::span(command).subspan(1)) {
    if (contains(word, driver_folder)) continue;
    // Nothing is left of a word that was only a folder of ours.
    const std::string shown = printable(box.as_shown(word), 200);
    typed.push_back(shown.empty() ? "." : shown);
  }
  throw CompileError("it does not compile\n$ " + join(typed, " ") + '\n' + join(lines, "\n"), gist);
}

std::string callee(const Entry& entry, std::string_view separator) {
  return join(entry.owners + Strings{entry.function}, separator);
}

std::string arguments_for(const Spec& game, std::string_view pattern) {
  Strings list;
  for (std::size_t i = 0; i < game.inputs.size(); ++i) {
    list.push_back(replaced(std::string(pattern), "{}", std::to_string(i)));
  }
  return join(list, ", ");
}

}  // namespace candy
