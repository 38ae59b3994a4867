// C and C++ as they are written for Visual Studio or Code::Blocks. drivers/windows.h has the little
// that is imitated.
#pragma once

#include "solution/source.hpp"

namespace candy {

/// Whether a source names a header or a function that only Windows has, imitated or not.
bool is_for_windows(const Source& source);

/// A text in which the lines that include an imitated header are empty.
std::string without_windows_headers(std::string_view text);

/// Throws a std::runtime_error if the first of these errors is about a name or a header that
/// Windows may well have.
void refuse_more_of_windows(std::string_view errors);

}  // namespace candy
