// libFuzzer's entry, around the `examine` that each fuzzer defines. A refusal is a fine outcome.
#pragma once

#include <cstdint>
#include <cstdlib>
#include <stdexcept>
#include <string_view>

void examine(std::string_view text);

inline void require(bool holds) {
  if (!holds) std::abort();
}

// NOLINTNEXTLINE(readability-identifier-naming,misc-definitions-in-headers): libFuzzer's rules.
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  try {
    examine({data, size});
  } catch (const std::invalid_argument& refusal) {
    require(std::string_view(refusal.what()).find('\n') == std::string_view::npos);
  }
  return 0;
}
