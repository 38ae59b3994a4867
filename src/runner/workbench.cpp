#include "runner/workbench.hpp"

#include <fmt/format.h>

#include "runner/helpers.hpp"
#include "runner/policy.hpp"

namespace candy {
namespace {

Cell common_cell(bool confines) {
  if (!confines) return {.is_confined = false};
  if (landlock_version() == 0) {
    throw std::runtime_error(
        "this kernel cannot confine a program, which takes Linux 5.13 with Landlock switched on; "
        "pass --unconfined to run programs that you trust with all of your rights");
  }
  return {.readable = system_places(),
          .variables = chosen_variables(common_variables) + split_words(fixed_variables)};
}

/// Where a solution's text should lie for its tools to know its language.
std::filesystem::path fitting_path(const Solution& solution) {
  std::string name = meant_name(solution.file);
  if (toolchain_of(name) == nullptr) name += split_words(solution.toolchain->extensions)[0];
  // Node and tsc know an extension only in lower case.
  if (solution.toolchain->syntax == Syntax::javascript) {
    name = file_stem(name) + lowercase(name.substr(name.rfind('.')));
  }
  return full_path(solution.file).replace_filename(name);
}

/// Java parts its paths at a colon, Node and tsc take a backslash for a slash, and most tools open
/// no path that is not UTF-8, such as one from a ZIP that Windows made. A folder's name must not
/// decide a verdict, so a copy has these bytes spelled as in a URL.
std::string name_for_tools(std::string_view name) {
  const bool is_utf8 = valid_utf8(std::string(name)) == name;
  std::string plain;
  for (const char c : name) {
    const auto byte = static_cast<unsigned char>(c);
    const bool is_awkward = c == ':' || c == '\\' || (byte > 0x7F && !is_utf8);
    plain += is_awkward ? fmt::format("%{:02X}", byte) : std::string(1, c);
  }
  return plain;
}

}  // namespace

Workshop::Workshop(bool confines) : cell(common_cell(confines)) {}

Workbench::Workbench(Workshop& workshop, const Solution& solution, const Paths& helpers)
    : workshop_(workshop),
      toolchain_(*solution.toolchain),
      root_(solution.root),
      reword_(solution.reword),
      folder_(workshop.workspace),
      mirror_(workshop.workspace),
      file_(weakly_canonical(full_path(solution.file).parent_path()) / solution.file.filename()),
      cell_(workshop.cell),
      source_(source_at(fitting_path(solution), solution.text, toolchain_)) {
  for (const std::filesystem::path& helper : helpers) {
    helpers_.push_back(source_at(helper, read_source(helper), toolchain_));
  }
  const bool is_as_saved =
      source_.name == full_path(solution.file) && solution.text == read_source(solution.file);
  // Most tools list a source's folder, and the right to list one reaches all that is below it.
  const bool reads_root = root_.kind() == Root::Kind::pupils;
  const bool is_staged = !is_as_saved || name_for_tools(source_.name) != source_.name ||
                         (cell_.is_confined && !reads_root);
  add_surroundings(is_staged);
  if (is_staged) stage();
  if (!cell_.is_confined) return;
  cell_.variables = cell_.variables + chosen_variables(toolchain_.variables);
  cell_.allow(places_of(toolchain_), file_);
  cell_.readable.push_back(folder_.path());
  cell_.readable.push_back(mirror_.path());
  if (reads_root) cell_.readable.push_back(root_.folder());
  if (!is_staged) cell_.readable.push_back(file_);
}

std::filesystem::path Workbench::mirrored(const std::filesystem::path& place) const {
  std::filesystem::path copy = mirror_.path();
  for (const std::filesystem::path& part : place.relative_path()) {
    copy /= name_for_tools(part.native());
  }
  return copy;
}

void Workbench::stage() {
  const auto copy = [&](Source& source) {
    source.name = mirrored(source.name);
    write(source.name, source.text);
  };
  copy(source_);
  std::ranges::for_each(helpers_, copy);
}

void Workbench::add_surroundings(bool is_staged) {
  for (std::filesystem::path folder = source_.name; folder.has_relative_path();) {
    folder = folder.parent_path();
    if (cell_.is_confined && !root_.holds(folder)) break;
    for (const std::string& name : split_words(toolchain_.surroundings)) {
      std::error_code missing;
      // A link might lead to anything.
      const auto status = symlink_status(folder / name, missing);
      if (!exists(status) || (cell_.is_confined && is_symlink(status))) continue;
      cell_.allow({folder / name}, file_);
      if (!is_staged) continue;
      const Uninterrupted step;
      create_directories(mirrored(folder));
      create_symlink(folder / name, mirrored(folder / name));
    }
  }
}

std::pair<Commands, Cell> Workbench::build(Commands (*how)(const Build&), const Entry& entry,
                                           const Spec& game, const RunLimits& limits) {
  const Commands commands = how({source_, helpers_, entry, game, limits, *this});
  // A confined linker cannot set the mode of what it makes.
  if (is_within(commands.fresh[0], folder_.path())) {
    permissions(commands.fresh[0], std::filesystem::perms::owner_all);
  }
  return {commands, cell_};
}

Strings Workbench::find(const Tool& tool) {
  const InstalledTool& installed = workshop_.tools.find(tool, toolchain_);
  cell_.allow(installed.places, file_);
  return installed.command;
}

std::string Workbench::complaint_of(const Tool& tool) {
  return workshop_.tools.find(tool, toolchain_).complaint;
}

Run Workbench::run(const Strings& command, const Strings& variables) {
  if (tool_runs_.contains(command)) return tool_runs_[command];
  const ScratchFolder scratch(workshop_.workspace);
  Cell cell = cell_;
  cell.variables = cell.variables + variables;
  // Only a tool that is told of the cache may use it, for it holds parts of other solutions.
  Paths writable = {folder_.path()};
  if (contains(join(variables, " "), workshop_.cache.native())) writable.push_back(workshop_.cache);
  Launch launch = cell.launch(command, scratch.path(), writable);
  launch.file_megabytes = compiler_file_megabytes;
  RunLimits limits = {.time = Seconds(120)};
  if (cell.is_confined) limits.megabytes = compiler_megabytes;
  const Run run = workshop_.workspace.run(launch, "", limits);
  if (!run.succeeded()) workshop_.workspace.require_room();
  return tool_runs_[command] = run;
}

std::string Workbench::new_folder() {
  const Uninterrupted step;
  const std::filesystem::path folder = folder_.path() / std::to_string(++folders_) / "";
  create_directory(folder);
  disguise(folder, "");
  return folder;
}

std::string Workbench::new_executable() {
  workshop_.workspace.require_execution();
  return new_folder() + "solution";
}

void Workbench::write(const std::string& path, std::string_view text) {
  workshop_.workspace.write(path, text);
}

void Workbench::disguise(const std::string& ours, const std::string& theirs) {
  const std::scoped_lock lock(disguises_mutex_);
  disguises_[ours] = theirs;
}

std::string Workbench::as_shown(std::string message) {
  const std::scoped_lock lock(disguises_mutex_);
  // Some tools name a file by the way to it from their scratch folder, which is beside ours.
  for (const std::filesystem::path& ours : {folder_.path(), mirror_.path()}) {
    message = replaced(message, "../" + ours.filename().string() + '/', ours.string() + '/');
  }
  for (const auto& [ours, theirs] : disguises_) message = replaced(message, ours, theirs);
  const std::filesystem::path folder = std::filesystem::path(source_.name).parent_path();
  if (folder.has_relative_path()) {
    message = replaced(message, "file://" + folder.string() + '/', "");
    message = replaced(message, folder.string() + "/./", "");
    message = replaced(message, folder.string() + '/', "");
  }
  message = replaced(message, mirror_.path().string(), "");
  if (root_.folder().has_relative_path()) {
    message = replaced(message, root_.folder().string() + '/', "");
  }
  message = workshop_.workspace.without_paths(message);
  return reword_ == nullptr ? message : reword_(message, source_.text);
}

}  // namespace candy
