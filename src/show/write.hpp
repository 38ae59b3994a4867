#pragma once

#include <functional>
#include <string_view>

namespace candy {

/// Where a writer sends its text, piece by piece.
using Write = std::function<void(std::string_view)>;

}  // namespace candy
