// Where one solution is built: its sources as its tools see them, and the files that they make.
#pragma once

#include <mutex>

#include "runner/cell.hpp"
#include "runner/installed_tools.hpp"
#include "runner/solution.hpp"

namespace candy {

/// What the solutions of one command share.
struct Workshop {
  explicit Workshop(bool confines);

  Cell cell;  ///< With what every process may read.
  Workspace workspace;
  InstalledTools tools{workspace};
  std::filesystem::path cache = workspace.new_folder();
};

class Workbench final : public Toolbox {
 public:
  Workbench(Workshop& workshop, const Solution& solution, const Paths& helpers);

  [[nodiscard]] const Source& source() const { return source_; }

  /// Returns the commands, and the cell in which they run.
  std::pair<Commands, Cell> build(Commands (*how)(const Build&), const Entry& entry,
                                  const Spec& game, const RunLimits& limits);

  Strings find(const Tool& tool) override;
  std::string complaint_of(const Tool& tool) override;
  Run run(const Strings& command, const Strings& variables) override;
  std::string common_folder() override { return folder_.path() / ""; }
  std::string new_folder() override;
  std::string new_executable() override;
  std::string cache() override { return workshop_.cache; }
  [[nodiscard]] bool is_confined() const override { return cell_.is_confined; }
  void write(const std::string& path, std::string_view text) override;
  bool has_file(const std::string& path) override { return std::filesystem::exists(path); }
  void disguise(const std::string& ours, const std::string& theirs) override;
  std::string as_shown(std::string message) override;

 private:
  /// Copies the sources to where nothing else lies beside them, under the paths that they have.
  void stage();
  [[nodiscard]] std::filesystem::path mirrored(const std::filesystem::path& place) const;
  void add_surroundings(bool is_staged);

  Workshop& workshop_;
  const Toolchain& toolchain_;
  Root root_;
  decltype(Solution::reword) reword_;
  ScratchFolder folder_;
  ScratchFolder mirror_;  // Stands for the root of the file system.
  std::filesystem::path file_;
  Cell cell_;
  Source source_;
  std::vector<Source> helpers_;
  std::size_t folders_ = 0;
  std::map<Strings, Run> tool_runs_;
  std::mutex disguises_mutex_;
  std::map<std::string, std::string, std::greater<>> disguises_;  // A longer path goes first.
};

}  // namespace candy
