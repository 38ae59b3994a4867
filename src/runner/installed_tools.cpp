#include "runner/installed_tools.hpp"

#include <sstream>

#include "runner/failed_run.hpp"
#include "runner/policy.hpp"

namespace candy {
namespace {

/// Version managers obey the files in their folder and in all above it. Nobody can put a file in
/// this one, and only the root lies above it, whereas a submission may well be unpacked in TMPDIR.
constexpr const char* folder_for_questions = "/proc";

/// The user's variables, which a version manager needs, without those that could mislead a tool.
Strings variables_for_question(const Tool& tool, const Toolchain& toolchain) {
  Strings settings;
  for (const std::string& setting : Launch::own_environment()) {
    const std::string name = name_of_setting(setting);
    if (name == "PWD" || fits_any(name, toolchain.options)) continue;
    settings.push_back(setting);
  }
  settings = settings + chosen_variables(toolchain.variables) + split_words(fixed_variables);
  if (!tool.prompt.empty()) settings.emplace_back(tool.prompt);
  for (std::string& setting : settings) {
    const std::string name = name_of_setting(setting);
    if (!name.ends_with("PATH")) continue;
    const Paths folders = folders_in(variable(name));
    setting = name + '=' + join({folders.begin(), folders.end()}, ":");
  }
  return without_repeated_names(settings);
}

/// Tools run in a folder of ours, so the paths among their words must not be relative.
std::string with_full_path(const std::string& word) {
  const std::size_t flag = word.starts_with("-I") || word.starts_with("-L") ? 2 : 0;
  std::error_code missing;
  const std::filesystem::path place = std::filesystem::canonical(word.substr(flag), missing);
  return missing || word[flag] == '/' ? word : word.substr(0, flag) + place.string();
}

/// The command in a variable such as CXX: one or more programs, and then flags.
InstalledTool chosen_command(const Strings& words) {
  InstalledTool found = {{}, named_by(words)};
  bool is_program = true;
  for (const std::string& word : words) {
    is_program = is_program && word[0] != '-';
    const auto program = is_program ? find_program(word) : std::nullopt;
    if (found.command.empty() && (!program || access(program->c_str(), X_OK) != 0)) {
      throw std::runtime_error(printable_path(word) + " is not on the PATH, or cannot be run");
    }
    found.command.push_back(program ? program->string() : with_full_path(word));
    if (program) append(found.places, installation_of(*program));
  }
  return found;
}

Paths places_in_answer(const Run& run, std::string_view label) {
  Paths places;
  std::istringstream lines(run.output + run.errors);
  for (std::string line; std::getline(lines, line);) {
    const std::string_view answer = trim(line);
    if (answer.starts_with(std::string(label) + '/')) {
      places.emplace_back(answer.substr(label.size()));
    }
  }
  return places;
}

}  // namespace

const InstalledTool& InstalledTools::find(const Tool& tool, const Toolchain& toolchain) {
  const std::pair key(tool.name, tool.question);
  if (!known_.contains(key)) known_.emplace(key, look_for(tool, toolchain));
  return known_.at(key);
}

InstalledTool InstalledTools::look_for(const Tool& tool, const Toolchain& toolchain) {
  const Strings chosen = split_words(variable(tool.variable));
  if (!chosen.empty()) return chosen_command(chosen);
  std::optional<std::filesystem::path> program = find_program(std::string(tool.name));
  if (!program) return {};
  Paths places;
  if (!tool.question.empty()) {
    const Run run = ask(tool, toolchain, *program);
    if (!run.succeeded()) return {.complaint = cause_of_failure(run)};
    places = places_in_answer(run, tool.label);
    if (places.empty()) return {};
    std::error_code missing;
    for (const std::filesystem::path& real : {places[0], places[0] / "bin" / tool.name}) {
      if (is_regular_file(real, missing)) program = real;
    }
    std::erase_if(places, holds_home);
  }
  append(places, installation_of(*program));
  return {{*program}, places};
}

Run InstalledTools::ask(const Tool& tool, const Toolchain& toolchain, const std::string& program) {
  Strings command = {program};
  std::istringstream words{std::string(tool.question)};
  for (std::string word; std::getline(words, word, ',');) command.push_back(word);
  constexpr Seconds time_to_answer{60};
  const Launch launch = {command, variables_for_question(tool, toolchain), folder_for_questions};
  return workspace_.run(launch, "", {.time = time_to_answer});
}

}  // namespace candy
