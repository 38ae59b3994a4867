#include "classes/archives.hpp"

#include <charconv>

#include "runner/policy.hpp"

namespace candy {
namespace {

using std::filesystem::path;

/// Canvas turns a.tar.gz into a.tar-1.gz when it is handed in again.
constexpr std::string_view archive_names =
    "*.zip *.7z *.rar *.tar *.tgz *.tbz2 *.txz *.tar*.gz *.tar*.bz2 *.tar*.xz *.tar*.zst";

/// The bulk of a project, which no program reads. Each leaves something beside it, so no pupil's
/// folder vanishes with it.
constexpr std::string_view bulk = "site-packages .git/objects .vs/*/*/*";

constexpr int deepest_folders = 100;
constexpr Seconds time_for_a_gigabyte{20};

[[noreturn]] void give_up(const std::string& cause) { throw std::runtime_error(cause); }

[[noreturn]] void give_up_on_size(const Allowance& left) {
  give_up("it holds more than the " + grouped(left.bytes >> 20) + " MiB or the " +
          grouped(left.entries) + " files that may be unpacked");
}

void require_success(const Run& run, const Allowance& left) {
  if (run.succeeded()) return;
  if (run.end == Run::End::out_of_time) give_up("it takes too long to unpack");
  if (run.end == Run::End::out_of_memory) give_up("it takes too much memory to unpack");
  if (run.end == Run::End::too_much_output || run.end == Run::End::too_much_written) {
    give_up_on_size(left);
  }
  std::string_view errors = run.errors;
  const std::string error = errors.empty() ? run.signal : std::string(trim(take_line(errors)));
  const std::string words = replaced(replaced(error, "bsdtar: ", ""), ": Unknown error -1", "");
  const std::string cause = lowercase(words.substr(words.rfind(':') + 1));
  if (contains(cause, "passphrase") || contains(cause, "encrypt")) give_up("it has a password");
  give_up("it is damaged, or cannot be unpacked (" + printable(words, 400) + ")");
}

/// What a listing promises. Its lines start with the mode, the links, two owners and the size.
Allowance size_of_listing(std::string_view listing) {
  constexpr int size_column = 5;
  Allowance size = {0, 0};
  for (; !listing.empty(); ++size.entries) {
    std::string_view line = take_line(listing);
    if (std::ranges::count(line, '/') > deepest_folders) {
      give_up("it has more than " + grouped(deepest_folders) + " levels of folders");
    }
    std::string_view word;
    for (int column = 0; column < size_column; ++column) word = take_word(line);
    std::uintmax_t bytes = 0;
    std::from_chars(word.begin(), word.end(), bytes);
    size.bytes += std::min(bytes, downloads_allowance.bytes + 1);  // So the sum cannot wrap.
  }
  return size;
}

/// Leaves only files and folders, which their owner can read.
void keep_plain_entries(const path& folder) try {
  for (const path& entry : entries_of(folder)) {
    const std::filesystem::file_status status = symlink_status(entry);
    if (!is_directory(status) && !is_regular_file(status)) {
      std::filesystem::remove(entry);
      continue;
    }
    permissions(entry, std::filesystem::perms::owner_all);
    if (is_directory(status)) keep_plain_entries(entry);
  }
} catch (const std::filesystem::filesystem_error& error) {
  give_up("one of its paths cannot be used (" + error.code().message() + ")");
}

}  // namespace

bool is_archive(const path& file) {
  return fits_any(lowercase(file.filename().native()), archive_names) && !is_folder(file);
}

void unpack(Workshop& workshop, const path& archive, const path& folder, Allowance& left,
            const Strings& unwanted) {
  const std::optional<path> bsdtar = find_program("bsdtar");
  if (!bsdtar) give_up("unpacking it takes bsdtar; install the package libarchive-tools");
  const path file = real_path(archive);
  if (access(file.c_str(), R_OK) != 0) throw_system_error("it cannot be read");
  if (!is_regular_file(file)) give_up("it is no plain file");

  Cell cell = workshop.cell;
  cell.allow(installation_of(*bsdtar), file);
  cell.readable.push_back(file);
  const auto run_bsdtar = [&](const std::string& flags) {
    // Any password will do to keep it from asking for one.
    Strings command = Strings{*bsdtar, "--file", file, "--passphrase", "-"} + split_words(flags);
    for (const std::string& name : split_words(bulk) + unwanted) {
      command.push_back("--exclude=" + name);
    }
    Launch launch = cell.launch(command, folder);
    launch.file_megabytes = (left.bytes >> 20) + 1;
    launch.files = left.entries;
    constexpr std::size_t usual_line = 400;
    Run run = workshop.workspace.run(
        launch, "",
        {.time = time_for_a_gigabyte * static_cast<double>((left.bytes >> 30) + 1),
         .output = usual_line * (left.entries + 1),
         .megabytes = compiler_megabytes});
    if (!run.succeeded()) workshop.workspace.require_room();
    require_success(run, left);
    return run;
  };

  // Most archives say at once what they hold. One that lies is stopped as it fills the folder.
  const Allowance size = size_of_listing(run_bsdtar("-tv --numeric-owner").output);
  if (size.bytes > left.bytes || size.entries > left.entries) give_up_on_size(left);
  // bsdtar refuses a path that goes up or through a link. The substitution empties the targets of
  // hard links alone, which makes it pass over them.
  run_bsdtar("-x -m --no-same-owner --no-same-permissions -s /.*//RSh");
  keep_plain_entries(folder);
  left = {left.bytes - size.bytes, left.entries - size.entries};
}

}  // namespace candy
