#include "classes/work.hpp"

#include "classes/programs.hpp"

namespace candy {
namespace {

constexpr int deepest_nesting = 4;
constexpr std::size_t most_archives = 100;

/// The first of the folders on the way to these files that holds a platform's download, with its
/// roll.
std::optional<std::pair<std::filesystem::path, Roll>> class_within(const std::filesystem::path& top,
                                                                   const Paths& files) {
  std::set<std::filesystem::path> folders;
  for (const std::filesystem::path& file : files) {
    if (!holds_code(file) && !is_archive(file)) continue;
    std::filesystem::path folder = top;
    for (const std::filesystem::path& part : file.lexically_relative(top)) {
      folders.insert(folder);
      folder /= part;
    }
  }
  for (const std::filesystem::path& folder : folders) {
    const Roll roll = roll_of(contents_of(folder));
    if (!roll.platform.empty() && !roll.has_doubtful_name && roll.size() > 1) {
      return {{folder, roll}};
    }
  }
  return std::nullopt;
}

}  // namespace

PupilsWork::PupilsWork(const Submission& submission, Intake& intake) : intake_(intake) {
  add_loose_files(submission.loose_files);
  for (const auto& [folder, listing] : submission.folders) add_folder(folder, listing, {});
  // A teacher's tests must not count just because the pupil's own sources are in an archive.
  if (!std::ranges::all_of(programs_, &Candidate::is_among_tests)) {
    std::erase_if(programs_, std::mem_fn(&Candidate::is_among_tests));
  }
}

/// They are copied into one folder, under the names that the pupil gave them.
void PupilsWork::add_loose_files(const std::vector<Upload>& uploads) {
  const Root root(shelf_.emplace_back(intake_.workspace()).path(), Root::Kind::pupils);
  std::map<std::filesystem::path, std::filesystem::path> originals;
  Paths copies;
  for (const Upload& upload : uploads) {
    const auto& [path, name] = upload;
    if (is_archive(path)) {
      add_archive(upload, {});
      continue;
    }
    files_.push_back(upload);
    std::filesystem::path copy = root.folder() / name;
    if (originals.contains(copy)) copy.replace_filename(path.filename());
    std::error_code error;
    if (copy_file(path, copy, error)) {
      originals[copy] = path;
      copies.push_back(copy);
    } else if (holds_code(name)) {
      troubles_[path] = "It cannot be read: " + error.message() + '.';
    }
  }
  for (const std::filesystem::path& copy : programs_among(copies, root.folder(), root)) {
    programs_.push_back({copy, originals[copy], root});
  }
}

void PupilsWork::add_folder(const std::filesystem::path& folder, const Listing& listing,
                            Nesting nesting) {
  // The best of a whole class must not pass for one pupil's mark.
  if (const auto found = class_within(folder, listing.files)) {
    troubles_[found->first] =
        "This is " + found->second.in_words() + ". Check it as a class of its own.";
    return;
  }
  const Root root(folder, Root::Kind::pupils);
  const auto is_among_tests = [&](const std::filesystem::path& file) {
    return nesting.is_among_tests || lies_among_tests(file.lexically_relative(folder));
  };
  for (const std::filesystem::path& file : programs_among(listing.files, folder, root)) {
    const std::filesystem::path in_root = root.folder() / file.lexically_relative(folder);
    programs_.push_back({in_root, file, root, is_among_tests(file)});
  }
  troubles_.insert(listing.unreadable.begin(), listing.unreadable.end());
  for (const Upload& upload : as_uploads(listing.files)) {
    if (is_archive(upload.path)) {
      add_archive(upload, {nesting.archives, is_among_tests(upload.path)});
    } else {
      files_.push_back(upload);
    }
  }
}

void PupilsWork::add_archive(const Upload& archive, Nesting nesting) try {
  if (++nesting.archives > deepest_nesting) {
    throw std::runtime_error("it lies within " + grouped(deepest_nesting) + " other archives");
  }
  if (++archives_ > most_archives) {
    throw std::runtime_error("the pupil has more than " + grouped(most_archives) + " archives");
  }
  nesting.is_among_tests |= lies_among_tests(file_stem(archive.name));
  const std::filesystem::path folder = intake_.open(archive.path, shelf_, left_);
  add_folder(folder, pupils_listing(folder, intake_), nesting);
} catch (const std::runtime_error& error) {
  troubles_[archive.path] = unopened_archive(error);
}

}  // namespace candy
