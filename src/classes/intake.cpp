#include "classes/intake.hpp"

#include "classes/programs.hpp"

namespace candy {

std::filesystem::path Intake::open(const std::filesystem::path& archive, Shelf& shelf,
                                   Allowance& left, const Strings& unwanted) {
  // With a word after its number, no such path is the start of another.
  std::filesystem::path folder = shelf.emplace_back(workspace()).path() / "unpacked";
  {
    const Uninterrupted step;
    create_directory(folder);
  }
  archive_names_[folder] = as_shown(archive);
  try {
    unpack(workshop_, archive, folder, left, unwanted);
  } catch (const std::runtime_error&) {
    shelf.pop_back();
    throw;
  }
  return folder;
}

std::filesystem::path Intake::open_download(const std::filesystem::path& archive,
                                            Allowance allowance) {
  return open(archive, downloads_, allowance);
}

std::string Intake::as_shown(std::string text) const {
  for (const auto& [folder, archive] : archive_names_) text = replaced(text, folder, archive);
  return text;
}

Write Intake::teller() const {
  return [this](std::string_view remark) { tell(remark); };
}

void Intake::note_skipped(const std::vector<Upload>& files) {
  for (const auto& [path, name] : files) {
    if (holds_code(name) || is_header(name)) continue;
    ++skipped_.try_emplace(name, Namesakes{path}).first->second.count;
  }
}

/// The line names the first few, and thirty files of one name count as one.
void Intake::tell_of_skipped() const {
  constexpr std::size_t most_named = 5;
  Strings named;
  std::size_t unnamed = 0;
  for (const auto& [name, namesakes] : skipped_) {
    if (named.size() == most_named) {
      unnamed += namesakes.count;
    } else if (namesakes.count == 1) {
      named.push_back(printable_path(as_shown(namesakes.first)));
    } else {
      named.push_back(printable_path(name) + " (" + plural(namesakes.count, "time") + ")");
    }
  }
  if (unnamed > 0) named.push_back(plural(unnamed, "other file"));
  if (!named.empty()) tell("skipped " + join(named, ", ", " and ") + ": no source");
}

}  // namespace candy
