// One worksheet, as files: its questions, their worked answers, and a table for the marks.
#pragma once

#include "cases/cases.hpp"
#include "export/files.hpp"

namespace candy {

/// Each winner (or else each length) comes equally often, as far as the limits allow. They are
/// lowered to suit a pencil, but for the settings in `most`. Warns if too few games need work.
Files worksheet_files(const Limits& chosen, const Strings& most, const Sampling& sampling,
                      const Write& warn);

}  // namespace candy
