#pragma once

#include <string>

#include "judge/check.hpp"

namespace candy {

/// "Wrong answer". The text report starts with it.
std::string verdict_title(const Report& report);

std::string report_text(const Report& report, const Limits& limits, const JudgeSettings& settings);
std::string report_json(const Report& report, const Game& game);

}  // namespace candy
