#include "classes/feedback.hpp"

namespace candy {
namespace {

/// Excel's cell holds 32,767 characters.
constexpr std::size_t most_bytes_of_feedback = 8000;

/// Takes from each path the longest start that is a folder on this machine, such as that of a
/// library in a traceback.
std::string without_folders(std::string text) {
  constexpr std::string_view before_paths = " \n\"'`([<=:,";
  for (std::size_t at = 0; (at = text.find('/', at)) != std::string::npos; ++at) {
    if (at > 0 && !contains(before_paths, text[at - 1])) continue;
    std::size_t end = at;
    for (std::size_t next = text.find('/', at + 2);
         next != std::string::npos && is_folder(text.substr(at, next - at));
         next = text.find('/', next + 1)) {
      end = next + 1;
    }
    text.erase(at, end - at);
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
  // Within the pupil's own folder, a path stays whole.
  feedback = replaced(feedback, root.folder().string() + '/', "");
  feedback = without_folders(feedback);
  if (feedback.size() > most_bytes_of_feedback) {
    feedback.resize(feedback.rfind('\n', most_bytes_of_feedback) + 1);
    feedback += "...";
  }
  return std::string(trim(feedback));
}

}  // namespace candy
