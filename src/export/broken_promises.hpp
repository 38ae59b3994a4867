// Where a class's sheets fall short of what their set promises, as docs/page.md lists it.
#pragma once

#include "export/class_sheets.hpp"

namespace candy {

/// A sentence for each promise that these sheets are seen to break. Without a letter, only sheets
/// that repeat are told of.
Strings broken_promises(const PupilSheets& sheets, SetLetter letter);

}  // namespace candy
