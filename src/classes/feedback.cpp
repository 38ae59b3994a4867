#include "classes/feedback.hpp"

#include "text/file_names.hpp"

namespace candy {
namespace {

/// Excel's cell holds 32,767 characters.
constexpr std::size_t most_bytes_of_feedback = 8000;

/// Leaves only the last part of each path that starts in one of this machine's folders, such as
/// that of a library in a traceback.
std::string without_folders(std::string text) {
  constexpr std::string_view around_paths = " \n\"'`()[]<>=:,";
  for (std::size_t at = 0; (at = text.find('/', at)) != std::string::npos; ++at) {
    if (at > 0 && !contains(around_paths, text[at - 1])) continue;
    const std::string path = text.substr(at, text.find_first_of(around_paths, at) - at);
    const std::size_t top_end = path.find('/', 1);
    const bool is_ours =
        top_end != std::string::npos && top_end > 1 && is_folder(path.substr(0, top_end));
    if (is_ours) text.erase(at, folder_of(path).size());
  }
  return text;
}

}  // namespace

std::string feedback_on_unbuilt(std::string_view message) {
  std::string text = "Compile error.\n";
  if (message.starts_with("it does not compile")) take_line(message);
  if (message.starts_with("$ ")) take_line(message);  // Our command.
  return text + std::string(message);
}

std::string fit_to_send(std::string feedback, const Root& root) {
  // The pupil's own folder goes first, since its name may have blanks in it.
  feedback = replaced(feedback, root.folder().string() + '/', "");
  feedback = without_folders(replaced(feedback, root.folder().string(), "."));
  if (feedback.size() > most_bytes_of_feedback) {
    feedback.resize(feedback.rfind('\n', most_bytes_of_feedback) + 1);
    feedback += "...";
  }
  return std::string(trim(feedback));
}

}  // namespace candy
