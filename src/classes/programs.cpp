#include "classes/programs.hpp"

#include <map>
#include <set>

#include "classes/notebook.hpp"
#include "languages/toolchain.hpp"
#include "runner/helpers.hpp"
#include "runner/policy.hpp"
#include "system/files.hpp"
#include "text/source.hpp"

namespace candy {
namespace {

constexpr std::array test_folders = {"test", "tests", "__tests__"};

bool has_name_of_test(const std::filesystem::path& file) {
  const Toolchain* const toolchain = toolchain_of(meant_name(file));
  return toolchain != nullptr && fits_any(meant_name(file), toolchain->tests);
}

bool describes_project(const std::filesystem::path& file) {
  const Toolchain* const toolchain = toolchain_of(meant_name(file));
  return toolchain != nullptr && fits_any(meant_name(file), toolchain->project_files);
}

void erase_unless_all(Paths& files, const auto& is_unwanted) {
  if (!std::ranges::all_of(files, is_unwanted)) std::erase_if(files, is_unwanted);
}

/// What a source's place among the others is decided from.
struct Uses {
  std::set<std::filesystem::path> helpers;  ///< By their real paths.
  bool has_main = false;                    ///< A function of that name, or Python's block.
};

Uses uses_of(HelperFinder& finder, const std::filesystem::path& file, const Root& root) try {
  const Solution solution = read_program(file, root);
  const Outline outline = outline_of(solution.text, solution.toolchain->syntax);
  const std::string_view guard = language_for(outline.syntax).site.main_guard;
  Uses uses = {{}, outline.has_run({"main", "("}) || outline.mentions(guard)};
  for (const std::filesystem::path& helper : finder.files_used_by(solution).helpers) {
    uses.helpers.insert(real_path(helper));
  }
  return uses;
} catch (const std::exception&) {
  return {};  // Checking it will meet the same trouble, and report it.
}

Solution read_notebook(const std::string& path) {
  InputFile file(path);
  TextSource text([&](std::span<char> buffer) { return file.read(buffer); });
  return {.file = path,
          .text = notebook_code(without_mark(text.all())),
          .toolchain = &python_toolchain,
          .reword = naming_cells};
}

}  // namespace

bool is_notebook(const std::filesystem::path& file) {
  return has_extension(file.string(), ".ipynb");
}

bool holds_code(const std::filesystem::path& file) {
  return is_notebook(file) || toolchain_of(meant_name(file)) != nullptr;
}

bool is_header(const std::filesystem::path& file) {
  return std::ranges::any_of(toolchains, [&](const Toolchain* toolchain) {
    return has_extension(file.string(), toolchain->headers);
  });
}

bool lies_among_tests(const std::filesystem::path& path) {
  return std::ranges::any_of(
      path, [](const auto& part) { return is_among(part.native(), test_folders); });
}

Solution read_program(const std::string& path, const std::optional<Root>& root) {
  std::error_code missing;
  const bool has_cells = is_notebook(path) && std::filesystem::is_regular_file(path, missing);
  Solution program = has_cells ? read_notebook(path) : read_solution(path);
  if (root) program.root = *root;
  return program;
}

Paths programs_among(const Paths& files, const std::filesystem::path& folder, const Root& root) {
  Paths sources = files;
  std::erase_if(sources,
                [](const auto& file) { return !holds_code(file) || has_name_of_test(file); });
  // A beginner may well call a whole project "test".
  erase_unless_all(sources, [&](const std::filesystem::path& file) {
    return lies_among_tests(file.lexically_relative(folder));
  });
  erase_unless_all(sources, describes_project);

  HelperFinder finder;
  std::map<std::filesystem::path, Uses> uses;
  for (const std::filesystem::path& source : sources) {
    uses[real_path(source)] = uses_of(finder, source, root);
  }
  std::set<std::filesystem::path> helpers;
  for (const auto& [user, its] : uses) {
    for (const std::filesystem::path& used : its.helpers) {
      const auto other = uses.find(used);
      if (other == uses.end()) continue;
      // Of two that use each other, one is the helper only if it alone has no main.
      const bool is_mutual = other->second.helpers.contains(user) || used == user;
      if (!is_mutual || (its.has_main && !other->second.has_main)) helpers.insert(used);
    }
  }
  erase_unless_all(sources, [&](const auto& file) { return helpers.contains(real_path(file)); });
  return sources;
}

Paths with_helpers(const Paths& files) {
  HelperFinder finder;
  const Root everywhere("/", Root::Kind::chosen);
  Paths all = files;
  for (const std::filesystem::path& file : files) {
    if (holds_code(file)) {
      std::ranges::copy(uses_of(finder, file, everywhere).helpers, std::back_inserter(all));
    }
  }
  return all;
}

}  // namespace candy
