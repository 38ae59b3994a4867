#pragma once

#include <string>

#include "game/spec.hpp"
#include "judge/workspace.hpp"

namespace candy {

/// Builds a source file in the workspace, and returns the command that runs it. An executable is
/// its own command. Refuses with the compiler's command and message if that fails.
Words build_program(const std::string& path, const Game& game, Workspace& workspace);

}  // namespace candy
