// Tests that run twice, since root and an ordinary user meet different guards.
#pragma once

#include "shell.hpp"
#include "system/confinement.hpp"
#include "system/spawn.hpp"

namespace candy {

class AnyUser : public Shell, public testing::WithParamInterface<std::string> {
 protected:
  void SetUp() override {
    Shell::SetUp();
    if (landlock_version() == 0) GTEST_SKIP() << "this kernel cannot confine a program";
    if (GetParam() == "root" && getuid() != 0) GTEST_SKIP() << "this is not root";
    // The build may lie where the other user cannot reach it.
    if (changes_user()) run("cp --remove-destination $BUILD/candy ../bin/candy");
  }

  /// Runs a script as the test's user, who owns all of its files. `check` is a quick candy check.
  Result run_as_user(const std::string& script) {
    put("../as-user", "check() { candy check --cases 4 --time-limit 60 \"$@\"; }\n" + script);
    if (!changes_user()) return run("bash ../as-user");
    return run(
        "mkdir -p ../home; chown -R 65534 ..; HOME=$ROOT/home PATH=$ROOT/bin:/usr/bin:/bin "
        "setpriv --reuid=65534 --regid=65534 --clear-groups bash ../as-user");
  }

  /// All that a script prints.
  std::string said(const std::string& script) {
    const Result result = run_as_user(script);
    return result.out + result.err;
  }

  bool user_has(const std::string& program) {
    return run_as_user("command -v " + program).status == 0;
  }

  /// As put(), with the folders that it needs. A script becomes executable.
  void lay(const std::string& name, const std::string& text) {
    const std::filesystem::path file = variable("ROOT") + "/work/" + name;
    create_directories(file.parent_path());
    put(name, text);
    if (text.starts_with("#!")) permissions(file, std::filesystem::perms::owner_all);
  }

  /// A right solution from examples/.
  static std::string right_in(const std::string& extension) {
    return read_file(source_folder() / ("examples/donation/right" + extension));
  }

 private:
  static bool changes_user() { return GetParam() == "ordinary" && getuid() == 0; }
};

inline const auto both_users = testing::Values("root", "ordinary");
inline std::string name_of_user(const testing::TestParamInfo<std::string>& user) {
  return user.param;
}

}  // namespace candy
