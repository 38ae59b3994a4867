#include "runner/policy.hpp"

#include <fnmatch.h>
#include <pwd.h>
#include <sys/stat.h>

#include <fstream>

#include "system/spawn.hpp"

namespace candy {
namespace {

using std::filesystem::path;

std::string with_home(const std::string& text) { return replaced(text, "~", variable("HOME")); }

/// Whether every user may read all that is at and below a place. If not, this adds the largest
/// parts of it that they may read.
bool find_public_parts(const path& place, Paths& parts) {
  struct stat status {};
  if (lstat(place.c_str(), &status) != 0 || (status.st_mode & S_IROTH) == 0) return false;
  if (!S_ISDIR(status.st_mode)) return true;
  Paths public_entries;
  bool is_public = true;
  std::error_code gone;
  for (std::filesystem::directory_iterator at(place, gone); at != end(at); at.increment(gone)) {
    if (at->is_symlink(gone)) continue;  // What it leads to is judged where that lies.
    if (find_public_parts(at->path(), parts)) {
      public_entries.push_back(at->path());
    } else {
      is_public = false;
    }
  }
  if (!is_public) append(parts, public_entries);
  return is_public;
}

/// What the programs in a folder need. A version manager keeps its versions beside its shims.
Paths installation_around(const path& folder) {
  const path prefix = folder.parent_path();
  if (holds_home(prefix)) return {};
  if (folder.filename() == "shims") return {prefix};
  if (folder.filename() != "bin") return {};
  Paths parts = entries_of(prefix);
  std::erase_if(parts, [](const path& part) {
    return !fits_any(part.filename(), installation_parts) || fits_any(part, private_parts);
  });
  return parts;
}

/// The store of packages in which a real path lies, if any, and the links that Homebrew keeps
/// beside it, among which is the loader.
Paths store_around(path place) {
  for (; place.has_relative_path(); place = place.parent_path()) {
    if (fits_any(place, package_stores)) return {place, place.parent_path() / "lib"};
  }
  return {};
}

Paths folders_in_variable(const std::string& value) {
  Paths folders;
  for (const path& folder : folders_in(value)) {
    if (!holds_home(folder)) folders.push_back((folder / "").parent_path());
  }
  return folders;
}

/// The programs in a script's first line, such as "#!/usr/bin/env python3".
Paths interpreters_of(const path& script) {
  std::array<char, 256> start{};
  std::ifstream(script).getline(start.data(), start.size());
  const std::string_view line = start.data();
  Paths programs;
  if (!line.starts_with("#!")) return programs;
  for (const std::string& word : split_words(line.substr(2))) {
    const std::optional<path> program = find_program(word);
    std::error_code missing;
    if (program && is_regular_file(*program, missing) && access(program->c_str(), X_OK) == 0) {
      programs.push_back(*program);
    }
  }
  return programs;
}

}  // namespace

bool fits_any(const std::string& name, std::string_view patterns) {
  return std::ranges::any_of(split_words(patterns), [&](const std::string& pattern) {
    return fnmatch(pattern.c_str(), name.c_str(), 0) == 0;
  });
}

bool holds_home(const path& folder) {
  static const Paths homes = [] {
    const passwd* const user = getpwuid(getuid());
    std::error_code missing;
    return Paths{"/", std::filesystem::canonical(variable("HOME"), missing),
                 std::filesystem::canonical(user != nullptr ? user->pw_dir : "/", missing)};
  }();
  std::error_code missing;
  const path real = canonical(folder, missing);
  return !missing &&
         std::ranges::any_of(homes, [&](const path& home) { return is_within(home, real); });
}

Paths system_places() {
  const Strings folders = split_words(system_folders);
  Paths places(folders.begin(), folders.end());
  if (find_public_parts(settings_folder, places)) places.emplace_back(settings_folder);
  return places;
}

Paths installation_of(const path& program) {
  Paths programs = interpreters_of(program);
  programs.push_back(program);
  Paths places = programs;
  for (const path& one : programs) {
    const path real = real_path(one);
    append(places, installation_around(one.parent_path()));
    append(places, installation_around(real.parent_path()));
    append(places, store_around(real));
  }
  return places;
}

Paths places_of(const Toolchain& toolchain) {
  Paths places;
  for (const std::string& place : split_words(toolchain.readable)) {
    places.emplace_back(with_home(place));
  }
  for (const std::string& setting :
       chosen_variables(common_variables) + chosen_variables(toolchain.variables)) {
    const std::string name = name_of_setting(setting);
    if (!name.ends_with("PATH")) continue;
    for (const path& folder : folders_in_variable(variable(name))) {
      places.push_back(folder);
      append(places, installation_around(folder));
    }
  }
  return places;
}

Paths paths_among(const Strings& command) {
  Paths paths;
  for (const std::string& word : command) {
    for (std::string name : split_words(word, "=:,;&|<()'\"") + Strings{word}) {
      if (name.starts_with("-I") || name.starts_with("-L")) name.erase(0, 2);
      paths.emplace_back(name);
    }
  }
  return paths;
}

Paths named_by(const Strings& command) {
  Paths places;
  for (const path& name : paths_among(command)) {
    std::error_code missing;
    const path place = canonical(name, missing);
    if (!missing && !holds_home(place)) places.push_back(place);
  }
  return places;
}

Strings chosen_variables(std::string_view patterns) {
  Strings settings = Launch::own_environment();
  std::erase_if(settings, [&](const std::string& setting) {
    return !fits_any(name_of_setting(setting), patterns);
  });
  for (const std::string& pattern : split_words(patterns)) {
    const std::string name = name_of_setting(pattern);
    if (name != pattern && variable(name).empty()) settings.push_back(with_home(pattern));
  }
  return settings;
}

}  // namespace candy
