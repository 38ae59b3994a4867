#include "classes/submissions.hpp"

#include <fmt/format.h>

#include "classes/download.hpp"
#include "classes/programs.hpp"
#include "classes/work.hpp"

namespace candy {
namespace {

Submission submission_of(const Pupil& pupil, const Roll& roll, const Intake& intake) {
  Submission submission = {.path = pupil.entry, .pupil = pupil.name, .id = pupil.id};
  if (pupil.is_stray()) {
    submission.trouble = fmt::format(
        "Its name is not one that {} gives, so it was not opened. If it is a pupil's work, check "
        "it alone.",
        roll.platform);
  }
  for (const Upload& upload : pupil.uploads) {
    if (is_folder(upload.path)) {
      submission.folders.push_back({upload.path, pupils_listing(upload.path, intake)});
    } else {
      submission.loose_files.push_back(upload);
    }
  }
  return submission;
}

/// Under a name that may be the assignment's, several programs may be those of several pupils.
void require_one_program(const Submission& submission, const Roll& roll, Intake& intake) {
  const PupilsWork work(submission, intake);
  if (work.programs().size() + work.troubles().size() <= 1) return;
  refuse(fmt::format(
      "names such as {} look like {}'s, but then every pupil would be called {}, and one would "
      "have several programs; put each pupil's files in a folder that is named after the pupil",
      printable_path(submission.path.filename().native()), roll.platform, quote(submission.pupil)));
}

/// A row for each program in and below a folder, or else one that says why there is none.
std::vector<Submission> programs_in(const std::filesystem::path& folder, const Root& root,
                                    Intake& intake) {
  Listing listing = files_below(folder, root, intake.teller());
  std::erase_if(listing.files, is_for_marks);
  std::map<std::filesystem::path, std::string> rows = listing.unreadable;
  for (const std::filesystem::path& program : programs_among(listing.files, folder, root)) {
    rows[program] = "";
  }
  if (rows.empty()) return {{folder, lack_of_program(as_uploads(listing.files))}};
  intake.note_skipped(as_uploads(listing.files));
  std::vector<Submission> submissions;
  submissions.reserve(rows.size());
  for (const auto& [file, trouble] : rows) submissions.push_back({file, trouble, root});
  return submissions;
}

std::vector<Submission> named_programs(const std::string& path,
                                       const std::optional<Root>& chosen_root, Intake& intake) {
  if (is_folder(path)) return programs_in(path, chosen_root.value_or(Root(path)), intake);
  if (!is_archive(path)) return {{path, "", chosen_root}};
  try {
    const std::filesystem::path folder = intake.open_download(path);
    return programs_in(folder, Root(folder), intake);
  } catch (const std::runtime_error& error) {
    return {{path, unopened_archive(error)}};
  }
}

}  // namespace

std::vector<Upload> Submission::files() const {
  std::vector<Upload> all = loose_files;
  for (const PupilsFolder& folder : folders) {
    std::ranges::copy(as_uploads(folder.listing.files), std::back_inserter(all));
  }
  return all;
}

std::vector<Submission> pupils_submissions(const std::filesystem::path& download,
                                           const std::optional<std::string>& output,
                                           Intake& intake) {
  const auto [roll, wrapper, spent_archives] = read_download(download, output, intake);
  std::vector<Submission> submissions;
  for (const Pupil& pupil : roll.pupils) {
    Submission submission = submission_of(pupil, roll, intake);
    if (is_environment(pupil.entry) &&
        std::ranges::none_of(submission.files(), holds_code, &Upload::name)) {
      continue;
    }
    if (roll.has_doubtful_name) require_one_program(submission, roll, intake);
    submissions.push_back(std::move(submission));
  }
  if (submissions.empty()) refuse("It is empty.", {printable_path(download.string())});
  if (!wrapper.empty()) intake.tell("the class lies in " + printable_path(wrapper.native()));
  if (!roll.platform.empty()) intake.tell("this is " + roll.in_words());
  for (const std::filesystem::path& archive : spent_archives) {
    intake.tell("skipped " + printable_path(archive.native()) + ": its files lie beside it");
  }
  return submissions;
}

std::vector<Submission> single_programs(const Strings& paths,
                                        const std::optional<Root>& chosen_root, Intake& intake) {
  std::vector<Submission> submissions;
  for (const std::string& path : paths) {
    std::ranges::move(named_programs(path, chosen_root, intake), std::back_inserter(submissions));
  }
  const Submission& first = submissions[0];
  if (paths.size() == 1 && intake.as_shown(first.path) == paths[0] && !first.trouble.empty()) {
    refuse(first.trouble, {printable_path(paths[0])});
  }
  return submissions;
}

Paths work_in(const Strings& paths, bool is_class, const std::string& output) {
  const Write quietly = [](std::string_view /*warning*/) {};
  Paths work;
  for (const std::string& path : paths) {
    if (!is_folder(path)) {
      work.emplace_back(path);
      continue;
    }
    for (const std::filesystem::path& file : files_below(path, Root("/"), quietly).files) {
      const bool is_handed_in =
          is_class && !is_for_marks(file) && !is_output_in(path, file, output);
      if (is_handed_in || holds_code(file)) work.push_back(file);
    }
  }
  return is_class ? work : with_helpers(work);
}

Listing pupils_listing(const std::filesystem::path& folder, const Intake& intake) {
  Listing listing = files_below(folder, Root(folder, Root::Kind::pupils), intake.teller());
  std::erase_if(listing.files, is_for_marks);
  return listing;
}

std::string unopened_archive(const std::runtime_error& error) {
  return "The archive was not opened: " + std::string(error.what()) + '.';
}

std::string lack_of_program(const std::vector<Upload>& files) {
  if (files.empty()) {
    return "It holds no source file: it is empty, hidden files and environments aside. Ask for the "
           "program.";
  }
  Strings names;
  Strings tests;
  for (const Upload& file : files) {
    Strings& list = holds_code(file.name) ? tests : names;
    list.push_back(file.name);
  }
  constexpr std::size_t longest_list = 120;
  if (!tests.empty()) {
    return "It holds no program, only tests: " + printable(join(tests, ", "), longest_list) +
           ". If one of them is the program, check that file alone.";
  }
  return "It holds no source file, only " + printable(join(names, ", "), longest_list) +
         ". Ask for the source.";
}

}  // namespace candy
