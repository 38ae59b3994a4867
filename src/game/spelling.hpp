#pragma once

#include <string_view>

namespace candy {

/// Whether `text` is digits in thousands, such as "12,345,678" for the mark ','.
bool in_thousands(std::string_view text, char mark);

}  // namespace candy
