// Where the user's tools really are. Each is asked once, outside any confinement, since a version
// manager would not find its own files inside one. Neither a solution nor the folder that the user
// is in takes part in that.
#pragma once

#include <map>

#include "languages/toolchain.hpp"
#include "system/workspace.hpp"

namespace candy {

struct InstalledTool {
  Strings command{};        ///< Empty if the machine lacks the tool.
  Paths places{};           ///< What it reads.
  std::string complaint{};  ///< Its error, if it is there and does not work.
};

class InstalledTools {
 public:
  explicit InstalledTools(Workspace& workspace) : workspace_(workspace) {}

  const InstalledTool& find(const Tool& tool, const Toolchain& toolchain);

 private:
  InstalledTool look_for(const Tool& tool, const Toolchain& toolchain);
  Run ask(const Tool& tool, const Toolchain& toolchain, const std::string& program);

  Workspace& workspace_;
  std::map<std::pair<std::string_view, std::string_view>, InstalledTool> known_;  // Name, question.
};

}  // namespace candy
