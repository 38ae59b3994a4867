#include "classes/platforms.hpp"

#include <regex>

#include <fmt/format.h>

#include "classes/listing.hpp"
#include "text/quoting.hpp"

namespace candy {
namespace {

struct Platform {
  std::string_view name;

  /// Each has four groups, of which any may be empty: the pupil, the id, the attempt, and the name
  /// that the pupil gave to the file.
  std::array<const char*, 3> patterns;

  int depth = 1;                     ///< How many parts of a path the patterns describe.
  bool is_unmistakable = false;      ///< So a stray entry does not put the others in doubt.
  bool resembles_own_names = false;  ///< A teacher may well write lab_3_20231234_a.py.
  bool starts_with_title = false;    ///< The assignment's stands before the pupil's user name.
  bool numbers_repeats = false;      ///< A file that is handed in again becomes Main-1.java.
};

/// A name may fit two, so the more particular comes first.
constexpr std::array<Platform, 4> platforms = {{
    {.name = "Moodle",
     .patterns = {R"((.+?)(?:_(\d+))?_assignsubmission_[a-z]+()_?(.*))"},
     .is_unmistakable = true},
    {.name = "Blackboard",
     .patterns = {R"((.+?_.+?)()_attempt_(\d{4}(?:-\d\d){5})(?:\.txt|_(.+)))"},
     .is_unmistakable = true,
     .starts_with_title = true},
    {.name = "Teams", .patterns = {R"(([^/]+)()/[^/]+/Version (\d+)())"}, .depth = 3},
    {.name = "Canvas",
     .patterns = {R"((?:LATE_)?(anon)_([[:alnum:]]+)_()(?:\d{3,}_|(?=\w+\.html$))(.+))",
                  R"((.+?)_(?:LATE_|late_)?(\d+)_()\d{3,}_(.+))",
                  R"((.+?)_(?:LATE_|late_)?(\d+)_()(text\.html|link\.html))"},
     .resembles_own_names = true,
     .numbers_repeats = true},
}};

/// An upload, and what its path says.
struct Label {
  Upload upload;
  std::string pupil;
  std::string id;
  std::string attempt;
};

/// The entry itself, or what lies in it down to `depth`.
Paths parts_of(const std::filesystem::path& entry, int depth) {
  if (depth == 1 || !is_folder(entry)) return {entry};
  Paths parts;
  try {
    for (const std::filesystem::path& inner : contents_of(entry)) {
      if (is_symlink(inner)) return {entry};  // No platform makes one, and it may lead anywhere.
      std::ranges::copy(parts_of(inner, depth - 1), std::back_inserter(parts));
    }
  } catch (const std::system_error&) {
    return {entry};  // It fits no pattern, and its own row will give the cause.
  }
  return parts;
}

std::optional<Label> label_of(const std::filesystem::path& part, const std::string& name,
                              const std::vector<std::regex>& patterns) {
  std::smatch groups;
  for (const std::regex& pattern : patterns) {
    if (!std::regex_match(name, groups, pattern)) continue;
    Upload upload = {part, groups[4]};
    // A file that the pupil did not name is the platform's own.
    if (upload.name.empty()) upload.name = is_folder(part) ? part.filename() : "receipt.txt";
    return Label{upload, groups[1], groups[2], groups[3]};
  }
  return std::nullopt;
}

/// The entries, as one platform would have meant them.
struct DownloadReading {
  std::vector<Label> labels;
  Paths misfits;
  Paths empty_folders;
};

DownloadReading read_as(const Platform& platform, const Paths& entries) {
  std::vector<std::regex> patterns;
  for (const char* pattern : platform.patterns) {
    if (pattern != nullptr) patterns.emplace_back(pattern);
  }
  DownloadReading reading;
  for (const std::filesystem::path& entry : entries) {
    const Paths parts = parts_of(entry, platform.depth);
    if (parts.empty()) reading.empty_folders.push_back(entry);
    for (const std::filesystem::path& part : parts) {
      const std::string name = part.lexically_relative(entry.parent_path());
      if (std::optional<Label> label = label_of(part, name, patterns)) {
        reading.labels.push_back(std::move(*label));
      } else {
        reading.misfits.push_back(part);
      }
    }
  }
  return reading;
}

/// Both a title and a user name may hold underscores, so the title is all that the labels share.
void drop_title(std::vector<Label>& labels) {
  std::string shared = labels[0].pupil;
  for (const Label& label : labels) {
    shared.erase(std::ranges::mismatch(shared, label.pupil).in1, shared.end());
  }
  const std::size_t title_size = shared.rfind('_') + 1;
  for (Label& label : labels) {
    label.pupil.erase(0, title_size);
    label.id = label.pupil;
  }
}

/// "Main.java" for "Main-1.java".
std::string without_repeat_number(const std::string& name) {
  static const std::regex numbered(R"((.+)-\d+((?:\.\w+)+))");
  return std::regex_replace(name, numbered, "$1$2");
}

/// Files that would then share a name, such as part-1.py and part-2.py, keep their numbers.
void drop_repeat_numbers(std::vector<Upload>& uploads) {
  std::map<std::string, std::size_t> count;
  for (const Upload& upload : uploads) ++count[without_repeat_number(upload.name)];
  for (Upload& upload : uploads) {
    const std::string plain = without_repeat_number(upload.name);
    if (count[plain] == 1) upload.name = plain;
  }
}

/// The uploads of the last attempt. Teams keeps each assignment's versions in a folder of its own.
std::vector<Upload> last_attempt(const std::vector<Label>& labels) {
  // Of two numbers the longer is the greater, and dates are equally long.
  const auto order = [](const Label& label) {
    return std::pair(label.attempt.size(), label.attempt);
  };
  std::map<std::filesystem::path, std::pair<std::size_t, std::string>> latest;
  for (const Label& label : labels) {
    auto& attempt = latest[label.upload.path.parent_path()];
    attempt = std::max(attempt, order(label));
  }
  std::vector<Upload> uploads;
  for (const Label& label : labels) {
    if (order(label) == latest[label.upload.path.parent_path()]) uploads.push_back(label.upload);
  }
  return uploads;
}

Pupil pupil_named_by(const std::filesystem::path& entry) {
  return {entry.filename(), "", entry, {{entry, entry.filename()}}};
}

std::vector<Pupil> pupils_on(const Platform& platform, DownloadReading reading) {
  if (platform.starts_with_title) drop_title(reading.labels);
  std::map<std::pair<std::string, std::string>, std::vector<Label>> by_pupil;
  for (const Label& label : reading.labels) by_pupil[{label.pupil, label.id}].push_back(label);

  std::vector<Pupil> pupils;
  for (const auto& [who, labels] : by_pupil) {
    std::vector<Upload> uploads = last_attempt(labels);
    if (platform.numbers_repeats) drop_repeat_numbers(uploads);
    pupils.push_back({who.first, who.second, uploads[0].path, uploads});
  }
  std::ranges::transform(reading.empty_folders, std::back_inserter(pupils), pupil_named_by);
  for (const std::filesystem::path& stray : reading.misfits) {
    pupils.push_back({stray.filename(), "", stray, {}});
  }
  std::ranges::stable_sort(pupils, {}, &Pupil::name);
  return pupils;
}

bool bear_one_name(const std::vector<Pupil>& pupils) {
  const auto has_first_name = [&](const Pupil& one) {
    return same_letters(one.name, pupils[0].name);
  };
  return !same_letters(pupils[0].name, "anon") && std::ranges::all_of(pupils, has_first_name);
}

}  // namespace

std::vector<Upload> as_uploads(const Paths& files) {
  std::vector<Upload> uploads;
  for (const std::filesystem::path& file : files) uploads.push_back({file, file.filename()});
  return uploads;
}

Roll roll_of(const Paths& entries) {
  Roll plain = {.pupils = {}, .unexplained = entries};
  for (const Platform& platform : platforms) {
    const DownloadReading reading = read_as(platform, entries);
    if (reading.labels.empty() || reading.labels.size() < reading.misfits.size()) continue;
    if (reading.misfits.empty() || platform.is_unmistakable) {
      Roll roll = {pupils_on(platform, reading), platform.name};
      roll.has_doubtful_name = platform.resembles_own_names && bear_one_name(roll.pupils);
      roll.remarks = {fmt::format("this is a download from {}, with {}", platform.name,
                                  plural(roll.pupils.size() - reading.misfits.size(), "pupil"))};
      return roll;
    }
    plain.unexplained = reading.misfits;
    plain.remarks = {fmt::format(
        "many names here are as {} gives them, but {} is not, so each entry counts as a pupil; "
        "move out what is no part of the download",
        platform.name, printable_path(reading.misfits[0].string()))};
  }
  std::ranges::transform(entries, std::back_inserter(plain.pupils), pupil_named_by);
  return plain;
}

}  // namespace candy
