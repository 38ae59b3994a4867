#include "classes/download.hpp"

#include <fstream>

#include "classes/gradebook.hpp"
#include "classes/listing.hpp"
#include "classes/programs.hpp"

namespace candy {
namespace {

using std::filesystem::path;

bool has_same_bytes(const path& file, const path& other) {
  std::error_code missing;
  if (!is_regular_file(other, missing) || file_size(other) != file_size(file)) return false;
  using Bytes = std::istreambuf_iterator<char>;
  std::ifstream ours(file);
  std::ifstream theirs(other);
  return std::equal(Bytes(ours), Bytes(), Bytes(theirs), Bytes());
}

/// Names alone would not do: ann.zip may hold a main.py, and a classmate's entry be called so.
bool is_unpacked_beside(const path& archive, Intake& intake) try {
  Shelf shelf;
  Allowance left = pupils_allowance;
  const path folder = intake.open(archive, shelf, left, {"node_modules"});
  const Paths files = files_below(folder, Root(folder), intake.teller()).files;
  const auto lies_in = [&](const path& theirs, const path& ours) {
    return std::ranges::all_of(files, [&](const path& file) {
      return has_same_bytes(file, theirs / file.lexically_relative(ours));
    });
  };
  // Unpackers may add a folder of the archive's name, and people may drop the one inside it.
  const path beside = archive.parent_path();
  const Paths top = contents_of(folder);
  return !files.empty() && (lies_in(beside, folder) || lies_in(beside / archive.stem(), folder) ||
                            (top.size() == 1 && is_folder(top[0]) && lies_in(beside, top[0])));
} catch (const std::runtime_error&) {
  return false;  // Its own row will give the cause.
}

struct ClassFinder {
  const std::optional<std::string>& output;
  Intake& intake;
  bool is_unpacked;  ///< Whether the download is an archive.

  [[nodiscard]] Download read(const path& folder) const {
    Paths entries = contents_of(folder);
    std::erase_if(entries, [&](const path& entry) {
      return is_for_marks(entry) || is_output_in(folder, entry, output);
    });
    Download download = {roll_of(entries)};
    if (!download.roll.platform.empty() || entries.size() == 1) return download;
    std::ranges::copy_if(
        entries, std::back_inserter(download.spent_archives),
        [&](const path& entry) { return is_archive(entry) && is_unpacked_beside(entry, intake); });
    for (const path& archive : download.spent_archives) std::erase(entries, archive);
    download.roll = roll_of(entries);
    return download;
  }

  /// A lone entry only wraps the class if it holds a platform's names, or if it is a folder at the
  /// top of an archive.
  [[nodiscard]] Download class_in(const path& folder, bool may_unpack) const {
    Download outer = read(folder);
    if (!outer.roll.platform.empty() || outer.roll.size() != 1) return outer;
    const path lone = outer.roll.pupils[0].entry;
    const bool is_packed = may_unpack && is_archive(lone);
    if (!is_packed && (!is_folder(lone) || is_symlink(lone))) return outer;
    try {
      // Until its names are seen, it may be one pupil's.
      const path inside = is_packed ? intake.open_download(lone, pupils_allowance) : lone;
      Download inner = class_in(inside, may_unpack && !is_packed);
      const bool is_top_folder = is_unpacked && !is_packed && inner.roll.size() > 0;
      if (inner.roll.platform.empty() && !is_top_folder) return outer;
      if (inner.wrapper.empty()) inner.wrapper = lone;
      append(inner.spent_archives, outer.spent_archives);
      return inner;
    } catch (const std::runtime_error&) {
      return outer;  // Its own row will give the cause.
    }
  }
};

}  // namespace

Download read_download(const path& download, const std::optional<std::string>& output,
                       Intake& intake) {
  const bool is_packed = is_archive(download);
  path folder = download;
  try {
    if (is_packed) folder = intake.open_download(download);
  } catch (const std::runtime_error& error) {
    refuse(error.what(), {printable_path(download.native())});
  }
  return ClassFinder{output, intake, is_packed}.class_in(folder, true);
}

bool is_for_marks(const path& file) {
  std::error_code missing;
  return !holds_code(file) && (equivalent(file, "/dev/stdout", missing) || is_gradebook(file));
}

bool is_output_in(const path& folder, const path& file, const std::optional<std::string>& output) {
  std::error_code missing;
  return output && has_extension(file.string(), ".csv .json .jsonl") &&
         equivalent(file, *output, missing) && equivalent(file.parent_path(), folder, missing);
}

}  // namespace candy
