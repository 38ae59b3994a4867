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
  std::string_view marker{};         ///< A file that must lie beside them.
  bool resembles_own_names = false;  ///< A teacher may well write lab_3_20231234_a.py.
  bool starts_with_title = false;    ///< The assignment's stands before the pupil's user name.
  bool numbers_repeats = false;      ///< A file that is handed in again becomes Main-1.java.
};

/// A name may fit two, so the more particular comes first.
constexpr std::array<Platform, 5> platforms = {{
    {.name = "Moodle", .patterns = {R"((.+?)(?:_(\d+))?_assignsubmission_[a-z]+()_?(.*))"}},
    {.name = "Blackboard",
     .patterns = {R"((.+?_.+?)()_attempt_(\d{4}(?:-\d\d){5})(?:\.txt|_(.+)))"},
     .starts_with_title = true},
    {.name = "Teams", .patterns = {R"(([^/]+)()/[^/]+/Version (\d+)())"}, .depth = 3},
    {.name = "Gradescope",
     .patterns = {R"((submission_\d+)()()())"},
     .marker = "submission_metadata.yml"},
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
  std::vector<Upload> misfits;
  Paths empty_folders;
};

/// They are slow to compile, and every pupil's folders are read with them.
const std::vector<std::regex>& patterns_of(const Platform& platform) {
  static std::map<std::string_view, std::vector<std::regex>> compiled;
  const auto [patterns, is_new] = compiled.try_emplace(platform.name);
  for (const char* pattern : platform.patterns) {
    if (is_new && pattern != nullptr) patterns->second.emplace_back(pattern);
  }
  return patterns->second;
}

bool has_marker(const Platform& platform, const std::filesystem::path& folder) {
  std::error_code unreadable;
  return platform.marker.empty() || exists(folder / platform.marker, unreadable);
}

DownloadReading read_as(const Platform& platform, const Paths& entries) {
  DownloadReading reading;
  for (const std::filesystem::path& entry : entries) {
    const Paths parts = parts_of(entry, platform.depth);
    if (parts.empty()) reading.empty_folders.push_back(entry);
    for (const std::filesystem::path& part : parts) {
      const std::string name = part.lexically_relative(entry.parent_path());
      if (std::optional<Label> label = label_of(part, name, patterns_of(platform))) {
        reading.labels.push_back(std::move(*label));
      } else {
        reading.misfits.push_back({part, name});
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
  for (const auto& [stray, name] : reading.misfits) pupils.push_back({name, "", stray, {}});
  std::ranges::stable_sort(pupils, {}, &Pupil::name);
  return pupils;
}

bool bear_one_name(const std::vector<Label>& labels) {
  const std::string& name = labels[0].pupil;
  const auto has_name = [&](const Label& label) { return same_letters(label.pupil, name); };
  return !same_letters(name, "anon") && std::ranges::all_of(labels, has_name);
}

}  // namespace

std::vector<Upload> as_uploads(const Paths& files) {
  std::vector<Upload> uploads;
  for (const std::filesystem::path& file : files) uploads.push_back({file, file.filename()});
  return uploads;
}

Roll roll_of(const Paths& entries) {
  for (const Platform& platform : platforms) {
    const DownloadReading reading = read_as(platform, entries);
    if (reading.labels.empty() || reading.labels.size() < reading.misfits.size()) continue;
    if (!has_marker(platform, entries[0].parent_path())) continue;
    const bool has_doubtful_name = platform.resembles_own_names && bear_one_name(reading.labels);
    if (has_doubtful_name && !reading.misfits.empty()) continue;
    return {pupils_on(platform, reading), platform.name, has_doubtful_name};
  }
  Roll roll;
  std::ranges::transform(entries, std::back_inserter(roll.pupils), pupil_named_by);
  return roll;
}

std::size_t Roll::size() const {
  return static_cast<std::size_t>(std::ranges::count(pupils, false, &Pupil::is_stray));
}

std::string Roll::in_words() const {
  return fmt::format("a download from {}, with {}", platform, plural(size(), "pupil"));
}

}  // namespace candy
