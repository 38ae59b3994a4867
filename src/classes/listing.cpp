#include "classes/listing.hpp"

#include <list>
#include <set>

#include "text/quoting.hpp"

namespace candy {
namespace {

constexpr std::array clutter = {"__MACOSX",     "Thumbs.db",  "desktop.ini",
                                "__pycache__",  "venv",       "site-packages",
                                "node_modules", "CMakeFiles", "submission_metadata.yml"};
constexpr std::array parts_of_environments = {"bin", "include", "lib", "lib64", "Scripts", "share"};

std::set<std::filesystem::path> folders_above(std::filesystem::path folder) {
  std::set<std::filesystem::path> above;
  while (folder.has_relative_path()) {
    folder = folder.parent_path();
    above.insert(folder);
  }
  return above;
}

bool is_clutter(const std::filesystem::path& entry) {
  const std::string name = entry.filename();
  return name.starts_with('.') || is_among(name, clutter) ||
         (is_among(name, parts_of_environments) && is_environment(entry.parent_path()));
}

}  // namespace

bool is_environment(const std::filesystem::path& folder) {
  std::error_code unreadable;
  return exists(folder / "pyvenv.cfg", unreadable) || exists(folder / "conda-meta", unreadable);
}

Paths contents_of(const std::filesystem::path& folder) {
  std::error_code error;
  Paths entries(std::filesystem::directory_iterator(folder, error), {});
  if (error) throw std::system_error(error, "cannot read " + printable_path(folder.string()));
  std::erase_if(entries, is_clutter);
  std::ranges::sort(entries);
  return entries;
}

Listing files_below(const std::filesystem::path& folder, const Root& root, const Write& warn) {
  Listing listing;
  std::error_code ignored;
  std::set<std::filesystem::path> seen = folders_above(real_path(folder));
  for (std::list<std::filesystem::path> left = {folder}; !left.empty(); left.pop_front()) {
    const std::filesystem::path& path = left.front();
    const auto skip = [&](const std::string& place) {
      warn("skipped " + printable_path(path.string()) + ": this link leads " + place);
    };
    const bool is_link = is_symlink(path, ignored);
    if (is_link && !root.holds(path)) {
      skip(root.kind() == Root::Kind::pupils ? "out of the pupil's folder"
                                             : "out of the root, which --root can widen");
    } else if (is_link && root.hides(path)) {
      skip("to something hidden");
    } else if (!is_folder(path)) {
      listing.files.push_back(path);
    } else if (!seen.insert(real_path(path)).second) {
      skip("back");
    } else {
      try {
        for (const std::filesystem::path& entry : contents_of(path)) {
          left.insert(is_symlink(entry, ignored) ? left.end() : std::next(left.begin()), entry);
        }
      } catch (const std::system_error& error) {
        listing.unreadable[path] = "It cannot be read: " + error.code().message() + '.';
      }
    }
  }
  std::ranges::sort(listing.files);
  return listing;
}

}  // namespace candy
