#include "runner/built_program.hpp"

#include <mutex>

#include "system/process.hpp"

namespace candy {
namespace {

/// Empties a folder, and returns the names of what it held.
Strings take_files(const std::filesystem::path& folder) {
  Strings names;
  for (const std::filesystem::path& entry : entries_of(folder)) {
    names.push_back(entry.filename());
    remove_tree(entry);
  }
  return names;
}

class BuiltProgram : public Program {
 public:
  BuiltProgram(Workspace& workspace, Commands commands, Cell cell, std::shared_ptr<Toolbox> maker)
      : workspace_(workspace),
        commands_(std::move(commands)),
        cell_(std::move(cell)),
        maker_(std::move(maker)) {}

  Run run(std::string_view input, const RunLimits& limits) override {
    std::unique_ptr<Lane> lane = take_lane();
    Run run = workspace_.run(lane->launch, input, limits);
    return give_back(std::move(lane), std::move(run));
  }

  std::optional<Run> run_warm(std::string_view input, const RunLimits& limits) override {
    // A program that keeps ending its server is quicker to run fresh.
    constexpr int most_losses = 8;
    if (commands_.warm.empty() || lost_servers_ >= most_losses) return std::nullopt;
    std::unique_ptr<Lane> lane = take_lane();
    if (!lane->server) {
      Launch serving = lane->launch;
      serving.command = commands_.warm;
      lane->server.emplace(workspace_, serving, Process::Kind::server);
    }
    Run run = lane->server->run(input, limits);
    const bool is_lost = !lane->server->is_running();
    if (is_lost) lane->server.reset();
    run = give_back(std::move(lane), std::move(run));
    lost_servers_ = is_lost ? lost_servers_ + 1 : 0;
    return is_lost ? std::nullopt : std::optional(std::move(run));
  }

  std::string warnings() override {
    if (commands_.warnings.empty()) return "";
    const std::string errors = maker_->run(commands_.warnings, {}).errors;
    return maker_->as_shown(without_lines(errors, commands_.our_frames));
  }

  [[nodiscard]] bool needs_windows() const override { return commands_.needs_windows; }

 private:
  /// What one run at a time needs.
  struct Lane {
    explicit Lane(Workspace& workspace) : scratch(workspace) {}

    ScratchFolder scratch;
    Launch launch{};
    std::optional<Process> server;
  };

  std::unique_ptr<Lane> take_lane() {
    const std::scoped_lock lock(mutex_);
    if (idle_.empty()) {
      Lane& lane = *idle_.emplace_back(std::make_unique<Lane>(workspace_));
      lane.launch = cell_.launch(commands_.fresh, lane.scratch.path());
      if (!maker_) lane.launch.folder.clear();
    }
    std::unique_ptr<Lane> lane = std::move(idle_.back());
    idle_.pop_back();
    return lane;
  }

  Run give_back(std::unique_ptr<Lane> lane, Run run) {
    run.files = take_files(lane->scratch.path());
    if (maker_ && !run.errors.empty()) {
      run.errors = maker_->as_shown(without_lines(run.errors, commands_.our_frames));
    }
    const std::scoped_lock lock(mutex_);
    idle_.push_back(std::move(lane));
    return run;
  }

  Workspace& workspace_;
  Commands commands_;
  Cell cell_;
  std::shared_ptr<Toolbox> maker_;
  std::mutex mutex_;
  std::vector<std::unique_ptr<Lane>> idle_;
  std::atomic<int> lost_servers_ = 0;
};

}  // namespace

std::unique_ptr<Program> built_program(Workspace& workspace, Commands commands, Cell cell,
                                       std::shared_ptr<Toolbox> maker) {
  return std::make_unique<BuiltProgram>(workspace, std::move(commands), std::move(cell),
                                        std::move(maker));
}

}  // namespace candy
