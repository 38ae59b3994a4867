#include "classes/submissions.hpp"

#include "classes/gradebook.hpp"
#include "classes/programs.hpp"
#include "languages/toolchain.hpp"

namespace candy {
namespace {

/// Whether a file holds marks: those of an earlier run, or those that standard output is given.
bool is_for_marks(const std::filesystem::path& file) {
  std::error_code missing;
  return !holds_code(file) && (equivalent(file, "/dev/stdout", missing) || is_gradebook(file));
}

/// A file that -o names may be a pupil's, which must not be lost, unless it is of a table's kind
/// and lies directly in the class's folder.
bool is_output_in(const std::filesystem::path& folder, const std::filesystem::path& file,
                  const std::optional<std::string>& output) {
  std::error_code missing;
  return output && has_extension(file.string(), ".csv .json .jsonl") &&
         equivalent(file, *output, missing) && equivalent(file.parent_path(), folder, missing);
}

void add_uploads(std::vector<Upload>& uploads, const Paths& files) {
  for (const std::filesystem::path& file : files) uploads.push_back({file, file.filename()});
}

/// One line for all, which names the first few. Thirty files of one name count as one.
void tell_of_skipped(const std::vector<Upload>& files, const Write& tell) {
  constexpr std::size_t most_named = 5;
  std::map<std::string, Paths> by_name;
  for (const auto& [path, name] : files) {
    if (!holds_code(name) && !is_header(name)) by_name[name].push_back(path);
  }
  Strings named;
  std::size_t unnamed = 0;
  for (const auto& [name, namesakes] : by_name) {
    if (named.size() == most_named) {
      unnamed += namesakes.size();
    } else if (namesakes.size() == 1) {
      named.push_back(printable_path(namesakes[0].string()));
    } else {
      named.push_back(printable_path(name) + " (" + plural(namesakes.size(), "time") + ")");
    }
  }
  if (unnamed > 0) named.push_back(plural(unnamed, "other file"));
  if (!named.empty()) tell("skipped " + join(named, ", ", " and ") + ": no source");
}

Submission submission_of(const Pupil& pupil, const Write& tell) {
  Submission submission = {.path = pupil.entry, .pupil = pupil.name, .id = pupil.id};
  for (const Upload& upload : pupil.uploads) {
    if (is_folder(upload.path)) {
      Listing listing = files_below(upload.path, Root(upload.path, Root::Kind::pupils), tell);
      std::erase_if(listing.files, is_for_marks);
      submission.folders.push_back({upload.path, std::move(listing)});
    } else {
      submission.loose_files.push_back(upload);
    }
  }
  return submission;
}

}  // namespace

std::vector<Upload> Submission::files() const {
  std::vector<Upload> all = loose_files;
  for (const PupilsFolder& folder : folders) add_uploads(all, folder.listing.files);
  return all;
}

std::vector<Submission> pupils_submissions(const std::filesystem::path& folder,
                                           const std::optional<std::string>& output,
                                           const Write& tell) {
  Paths entries = contents_of(folder);
  std::erase_if(entries, [&](const auto& entry) {
    return is_for_marks(entry) || is_output_in(folder, entry, output);
  });
  std::vector<Submission> submissions;
  std::vector<Upload> all_files;
  for (const Pupil& pupil : pupils_of(entries, tell)) {
    Submission submission = submission_of(pupil, tell);
    const std::vector<Upload> files = submission.files();
    if (is_environment(pupil.entry) && std::ranges::none_of(files, holds_code, &Upload::name)) {
      continue;
    }
    std::ranges::copy(files, std::back_inserter(all_files));
    submissions.push_back(std::move(submission));
  }
  if (submissions.empty()) refuse("It is empty.", {printable_path(folder.string())});
  tell_of_skipped(all_files, tell);
  return submissions;
}

std::vector<Submission> single_programs(const Strings& paths,
                                        const std::optional<Root>& chosen_root, const Write& tell) {
  std::vector<Submission> submissions;
  std::vector<Upload> all_files;
  for (const std::string& path : paths) {
    if (!is_folder(path)) {
      submissions.push_back({path, "", chosen_root});
      continue;
    }
    const Root root = chosen_root.value_or(Root(path));
    Listing listing = files_below(path, root, tell);
    std::erase_if(listing.files, is_for_marks);
    std::map<std::filesystem::path, std::string> rows = listing.unreadable;
    for (const std::filesystem::path& program : programs_among(listing.files, path, root)) {
      rows[program] = "";
    }
    std::vector<Upload> files;
    add_uploads(files, listing.files);
    if (rows.empty()) {
      rows[path] = lack_of_program(files);
    } else {
      std::ranges::copy(files, std::back_inserter(all_files));
    }
    for (const auto& [file, trouble] : rows) submissions.push_back({file, trouble, root});
  }
  if (paths.size() == 1 && submissions[0].path == paths[0] && !submissions[0].trouble.empty()) {
    refuse(submissions[0].trouble, {printable_path(paths[0])});
  }
  tell_of_skipped(all_files, tell);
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
         ". Unpack any archive, or ask for the source.";
}

}  // namespace candy
