#pragma once

#include "cli/options.hpp"

namespace candy {

Exit solve_command(const Options& options);
Exit explain_command(const Options& options);
Exit map_command(const Options& options);
Exit games_command(const Options& options);
Exit batch_command(const Options& options);
Exit check_command(const Options& options);
Exit export_command(const Options& options);

}  // namespace candy
