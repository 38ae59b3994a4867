// Users' text, made safe for the format that it goes into.
#pragma once

#include <string>
#include <string_view>

namespace candy {

std::string csv_cell(std::string_view text);
std::string markdown_text(std::string_view text);
std::string xml_text(std::string_view text);

/// How many columns of a terminal `text` fills.
std::size_t display_width(std::string_view text);

}  // namespace candy
