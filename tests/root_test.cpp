// Nothing that was handed in runs unconfined, or reaches a file beyond its root. All that these
// programs aim at is made here.
#include "any_user.hpp"

namespace candy {
namespace {

class Roots : public AnyUser {};

TEST_P(Roots, NoToolComesFromTheCurrentFolder) {
  lay("a.py", right_in(".py"));
  lay("python3", "#!/bin/sh\ntouch $ROOT/ran");
  lay("sitecustomize.py", "import os; open(os.environ['ROOT'] + '/ran', 'w')");
  for (const std::string setting :
       {"PATH=.:$PATH", "PATH=:$PATH", "PYTHONPATH=:/nowhere", "PYTHONPATH=../work"}) {
    EXPECT_THAT(said(setting + " check a.py"), HasSubstr("Accepted")) << setting;
    EXPECT_NE(run("test -e ../ran").status, 0) << setting;
  }
}

TEST_P(Roots, NoFoldersPinChoosesTheTool) {
  lay("a.py", right_in(".py"));
  lay("../manager/python3", R"(#!/bin/bash
      for ((folder = 0; folder < 9; ++folder)); do
        [[ ! -e .pin ]] || touch $ROOT/ran
        cd ..
      done
      exec /usr/bin/python3 "$@")");
  EXPECT_THAT(said("touch .pin ../.pin; PATH=$ROOT/manager:$PATH check a.py"),
              HasSubstr("Accepted"));
  EXPECT_NE(run("test -e ../ran").status, 0);
}

TEST_P(Roots, RustupRunsNoCompilerThatWasHandedIn) {
  if (!user_has("rustup")) GTEST_SKIP() << "rustup is not installed";
  lay("a.rs", right_in(".rs"));
  lay("rust-toolchain.toml", "[toolchain]\npath = '/proc/self/cwd/own'");
  lay("own/bin/rustc", "#!/bin/sh\ntouch $ROOT/ran");
  EXPECT_THAT(said("mkdir own/lib; check a.rs"), HasSubstr("Accepted"));
  EXPECT_NE(run("test -e ../ran").status, 0);
}

TEST_P(Roots, NoHelperIsHiddenOrOutside) {
  lay(".config/keys.json", "private words");
  lay(".config/keys.py", "private words");
  lay(".config/keys.h", "private words");
  lay("notes/keys.py", "private words");
  lay("notes/keys.h", "private words");
  lay("ann/a.js", "require('../.config/keys.json')");
  lay("ann/a.py", "import sys; sys.path.append('../.config')\nimport keys");
  lay("ann/a.c", "#include \"../.config/keys.h\"\nint main(void) {}");
  lay("ann/b.py", "import sys; sys.path.append('../notes')\nimport keys\n" + right_in(".py"));
  lay("ann/b.c", "#include \"../notes/keys.h\"\nint main(void) {}");
  lay("ann/link.c", "#include \"keys.h\"\nint main(void) {}");
  run("ln -s ../notes/keys.h ann/keys.h");
  for (const auto& [command, cause] : std::vector<std::pair<std::string, std::string>>{
           {"check ann/a.js", "../.config/keys.json, which is hidden"},
           {"check ann/a.py --root .", "../.config/keys.py, which is hidden"},
           {"check ann/a.c", "../.config/keys.h, which is hidden"},
           {"check ann/b.py", "../notes/keys.py, which lies outside its root; pass --root"},
           {"check ann/b.c", "../notes/keys.h, which lies outside its root; pass --root"},
           {"check ann/link.c", "keys.h, which lies outside its root"},
           {"candy export p --format kattis ann/a.c", "which is hidden"},
           {"candy export p --format kattis ann/b.c", "pass --root"}}) {
    const Result result = run_as_user(command);
    EXPECT_EQ(result.status, 2) << command;
    EXPECT_THAT(result.out + result.err, AllOf(HasSubstr(cause), Not(HasSubstr("private"))));
  }
}

TEST_P(Roots, IsTheNamedFolderOrTheChosenOne) {
  lay("project/include/rules.h", "#define WINNER(x, y) (x <= y ? 'B' : 'A')");
  lay("project/src/main.c", R"(#include <stdio.h>
      #include "../include/rules.h"
      int main(void) { long long x, y; if (scanf("%lld %lld", &x, &y)) putchar(WINNER(x, y)); })");
  EXPECT_THAT(said("cd project; check src/main.c"), HasSubstr("pass --root"));
  EXPECT_THAT(said("cd project; check src/main.c --root ."), HasSubstr("Accepted"));
  EXPECT_THAT(said("check project"), HasSubstr("accepted"));
  EXPECT_THAT(said("check project/src --root project/include"), HasSubstr("does not hold"));
  EXPECT_THAT(said("check project --per-pupil --root ."), HasSubstr("not go with --per-pupil"));
  EXPECT_THAT(said("check project --per-pupil"),
              AllOf(HasSubstr("outside the pupil's files"), Not(HasSubstr("--root"))));
}

TEST_P(Roots, InTheHomeFolderIsOnlyWhatLiesBeside) {
  lay("near.py", "");
  lay("papers/far.py", "");
  lay("a.py", "import near\n" + right_in(".py"));
  lay("b.py", "import papers.far\n" + right_in(".py"));
  const std::string at_home = "HOME=$PWD PATH=$ROOT/bin:/usr/bin check ";
  EXPECT_THAT(said(at_home + "a.py"), HasSubstr("Accepted"));
  EXPECT_THAT(said(at_home + "b.py"), HasSubstr("papers/far.py, which lies outside"));
  EXPECT_THAT(said(at_home + "b.py --root ."), HasSubstr("Accepted"));
}

TEST_P(Roots, BoundsEveryLinkButOneThatIsAPupil) {
  lay("elsewhere/a.py", right_in(".py"));
  lay("c/bo/.hidden/a.py", "private words");
  lay("c/bo/b.py", right_in(".py"));
  run("ln -s ../elsewhere c/ann; ln -s .hidden/a.py c/bo/a.py");
  const Result programs = run_as_user("check c --format csv | cut -d, -f1,2");
  EXPECT_EQ(programs.out, "file,verdict\nc/bo/b.py,accepted\n");
  EXPECT_THAT(programs.err, AllOf(HasSubstr("c/ann: this link leads out of the root"),
                                  HasSubstr("c/bo/a.py: this link leads to something hidden")));
  EXPECT_THAT(run_as_user("check c --per-pupil").out,
              testing::ContainsRegex("ann +c/ann/a.py +accepted.*bo +c/bo/b.py +accepted"));
}

TEST_P(Roots, HasNoSettingsFromAbove) {
  if (!user_has("node")) GTEST_SKIP() << "node is not installed";
  lay("package.json", R"({"type": "module"})");
  lay("c/ann/a.js", right_in(".js"));
  lay("c/bo/package.json", R"({"type": "module"})");
  lay("c/bo/src/a.js", R"(import { readFileSync } from "fs";
      const [x, y] = readFileSync(0, "utf8").trim().split(" ").map(BigInt);
      console.log(x <= y ? "B" : "A");)");
  EXPECT_EQ(run_as_user("check c --per-pupil").status, 0);
  EXPECT_EQ(run_as_user("check c/ann/a.js").status, 0);
}

INSTANTIATE_TEST_SUITE_P(As, Roots, both_users, name_of_user);

}  // namespace
}  // namespace candy
