#include "languages/c_windows.hpp"

#include <array>

namespace candy {
namespace {

constexpr std::array imitated_headers = {"conio.h", "windows.h", "pch.h", "stdafx.h"};
constexpr std::array other_windows_headers = {"direct.h", "dos.h",     "intrin.h",
                                              "io.h",     "process.h", "tchar.h"};
constexpr std::string_view windows_functions =
    "scanf_s printf_s getch _getch sscanf_s sprintf_s strcpy_s strcat_s gets_s fopen_s";

/// In the words of GCC and Clang, and of their linkers. Visual Studio lets main return void.
constexpr std::array phrases_of_a_lack = {
    "not declared",     "undeclared",   "not name a type", "unknown type name",  "must return",
    "undefined symbol", "No such file", "file not found",  "undefined reference"};

bool includes_one_of(std::string_view line, const auto& headers) {
  const Strings words = split_words(line, "#<>\"");
  return trim(line).starts_with('#') && words.size() > 1 && words[0] == "include" &&
         is_among(words[1], headers);
}

}  // namespace

bool is_for_windows(const Source& source) {
  for (std::string_view rest = source.text; !rest.empty();) {
    const std::string_view line = take_line(rest);
    if (includes_one_of(line, imitated_headers) || includes_one_of(line, other_windows_headers)) {
      return true;
    }
  }
  return source.outline.mentions(windows_functions);
}

std::string without_windows_headers(std::string_view text) {
  std::string kept;
  while (!text.empty()) {
    const std::string_view line = take_line(text);
    kept += includes_one_of(line, imitated_headers) ? "\n" : line;
  }
  return kept;
}

void refuse_more_of_windows(std::string_view errors) {
  for (const std::string& line : printable_lines(errors, 200)) {
    const auto is_said = [&](const char* phrase) { return contains(line, phrase); };
    if (!is_said("error: ") && !is_said("undefined reference")) continue;
    if (std::ranges::none_of(phrases_of_a_lack, is_said)) return;
    throw std::runtime_error(
        "it is written for Windows, and what this error names may be a part of that: " + line);
  }
}

}  // namespace candy
