// What the tests share: running the command as a user does, and catching a refusal.
#pragma once

#include <filesystem>
#include <functional>
#include <string>

#include <gmock/gmock.h>

namespace candy {

using testing::HasSubstr;

struct Result {
  int status = 0;
  std::string out;
  std::string err;
};

std::filesystem::path source_folder();

/// The cause that `work` throws as std::invalid_argument, or "accepted".
std::string refusal(const std::function<void()>& work);

/// A test with a folder of its own, in which it runs shell lines with `candy` on the PATH.
class Shell : public testing::Test {
 protected:
  void SetUp() override;
  void TearDown() override;

  Result run(const std::string& script);

  /// The output of a script that must succeed with nothing on standard error.
  std::string out(const std::string& script);

  /// The one line of a script that must end in trouble with nothing on standard output.
  std::string error(const std::string& script);

  bool has(const std::string& program) { return run("command -v " + program).status == 0; }
  void put(const std::string& name, const std::string& text);

 private:
  std::filesystem::path root_;
};

}  // namespace candy
