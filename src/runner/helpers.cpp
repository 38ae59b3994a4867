#include "runner/helpers.hpp"

#include "runner/policy.hpp"

namespace candy {
namespace {

using std::filesystem::path;

/// No file is a helper by a link that leads to another kind of file.
bool may_be_helper(const path& file, const Toolchain& toolchain) {
  std::error_code missing;
  if (!is_regular_file(file, missing) || access(file.c_str(), R_OK) != 0) return false;
  const std::string real = real_path(file);
  return has_extension(real, toolchain.extensions) || has_extension(real, toolchain.headers);
}

/// All of the user's files lie below the home folder, so there only those beside a source count.
bool is_within_reach(const path& helper, const Solution& solution) {
  const path folder = real_path(full_path(solution.file).parent_path());
  const bool is_at_home = solution.root.kind() == Root::Kind::usual && holds_home(folder);
  return is_at_home ? real_path(helper).parent_path() == folder : solution.root.holds(helper);
}

Paths imported_by(const Source& source, const path& programs_folder, const Toolchain& toolchain) {
  Paths files;
  if (toolchain.imports == nullptr) return files;
  for (const std::string& name : toolchain.imports(source)) {
    if (name.starts_with('/')) continue;
    for (const path& folder : {path(source.name).parent_path(), programs_folder}) {
      files.push_back((folder / name).lexically_normal());
    }
  }
  return files;
}

Strings defined_names(const Outline& source, const Toolchain& toolchain) {
  Strings names(source.variables.begin(), source.variables.end());
  for (const Function& function : source.functions) names.push_back(function.entry.function);
  for (const std::string& keyword : split_words(toolchain.type_keyword)) {
    for (const std::size_t at : source.places_of({keyword})) names.push_back(source.token(at + 1));
  }
  return names;
}

}  // namespace

path full_path(const path& file) {
  const path whole = absolute(file);
  // ".." after a link leads up from where the link points.
  const bool goes_up = std::ranges::count(whole, "..") > 0;
  return goes_up ? weakly_canonical(whole.parent_path()) / whole.filename()
                 : whole.lexically_normal();
}

Source source_at(const path& file, const std::string& text, const Toolchain& toolchain) {
  return {file, text, outline_of(text, toolchain.syntax)};
}

std::string way_to_helper(const Solution& solution, const path& helper) {
  return helper.lexically_relative(full_path(solution.file).parent_path());
}

std::string barred_helper(const Solution& solution, const path& helper) {
  const std::string uses = printable_path(solution.file.filename().native()) + " uses " +
                           printable_path(way_to_helper(solution, helper));
  if (solution.root.hides(helper)) {
    return uses + ", which is hidden or lies in a hidden folder; copy it beside the program";
  }
  if (solution.root.kind() == Root::Kind::pupils) {
    return uses + ", which lies outside the pupil's files";
  }
  return uses + ", which lies outside its root; pass --root with a folder that holds both";
}

UsedFiles HelperFinder::files_used_by(const Solution& solution) {
  if (solution.toolchain == nullptr) return {};
  const Toolchain& toolchain = *solution.toolchain;
  const path program = full_path(solution.file);
  std::vector<Source> sources = {source_at(program, solution.text, toolchain)};
  std::set<path> seen = {program};
  UsedFiles used;
  for (std::size_t next = 0; next < sources.size(); ++next) {
    Paths found = imported_by(sources[next], program.parent_path(), toolchain);
    const auto take_found = [&] {
      for (const path& file : std::exchange(found, {})) {
        if (!seen.insert(file).second || !may_be_helper(file, toolchain)) continue;
        if (solution.root.hides(file)) {
          used.hidden.push_back(file);
        } else if (!is_within_reach(file, solution)) {
          used.outside.push_back(file);
        } else {
          sources.push_back(source_at(file, read_source(file), toolchain));
          used.helpers.push_back(file);
        }
      }
    };
    take_found();
    // What it lacks can be told only once all that it imports is known.
    if (next + 1 == sources.size() && toolchain.lacks != nullptr) {
      find_suppliers(sources, solution, found);
      take_found();
    }
  }
  return used;
}

void HelperFinder::find_suppliers(const std::vector<Source>& sources, const Solution& solution,
                                  Paths& found) {
  const Toolchain& toolchain = *solution.toolchain;
  std::set<std::string> lacking;
  std::set<path> folders;
  std::set<path> stems;
  for (const Source& source : sources) {
    lacking.merge(toolchain.lacks(source));
    folders.insert(path(source.name).parent_path());
    stems.insert(path(source.name).stem());
  }
  for (const Source& source : sources) {
    for (const Function& function : source.outline.functions) {
      lacking.erase(function.entry.function);
    }
  }
  for (const path& folder : lacking.empty() ? std::set<path>() : folders) {
    const Suppliers& suppliers = suppliers_in(folder, toolchain);
    for (const std::string& name : lacking) {
      const auto all = suppliers.by_name.find(name);
      if (all == suppliers.by_name.end()) continue;
      // Of rules.cpp and rules_old.cpp, the one that goes with rules.h is meant.
      const auto meant = std::ranges::find_if(
          all->second, [&](const path& file) { return stems.contains(file.stem()); });
      if (meant != all->second.end()) {
        found.push_back(*meant);
      } else {
        found.insert(found.end(), all->second.begin(), all->second.end());
      }
    }
  }
}

const HelperFinder::Suppliers& HelperFinder::suppliers_in(const path& folder,
                                                          const Toolchain& toolchain) {
  Suppliers& suppliers = last_[&toolchain];
  if (suppliers.folder == folder) return suppliers;
  suppliers = {folder, {}};
  for (const path& file : entries_of(folder)) {
    if (file.filename().native().starts_with('.')) continue;
    if (toolchain_of(file.native()) != &toolchain || !may_be_helper(file, toolchain)) continue;
    Outline outline;
    // One that is too large to read supplies nothing.
    succeeds([&] { outline = outline_of(read_source(file), toolchain.syntax); });
    if (outline.has_main()) continue;
    for (const std::string& name : defined_names(outline, toolchain)) {
      suppliers.by_name[name].insert(file);
    }
  }
  return suppliers;
}

}  // namespace candy
