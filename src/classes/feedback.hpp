// A report as its pupil should read it.
#pragma once

#include "runner/root.hpp"

namespace candy {

/// For a source that does not build, from the message that says so.
std::string feedback_on_unbuilt(std::string_view message);

/// `feedback` without the folders of the teacher's machine, and short enough for a spreadsheet's
/// cell.
std::string fit_to_send(std::string feedback, const Root& root);

}  // namespace candy
