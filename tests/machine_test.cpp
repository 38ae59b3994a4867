// A program gets one verdict on every machine, and is not blamed for a machine's fault.
#include "any_user.hpp"

namespace candy {
namespace {

class Machines : public AnyUser {
 protected:
  /// A tool that only starts the real one after it has read a file elsewhere, as a loader would.
  void lay_tool(const std::string& tool, const std::string& library) {
    lay(library, "");
    lay(tool,
        "#!/bin/sh\ncat " + variable("ROOT") + "/work/" + library + " && exec /usr/bin/cc \"$@\"");
  }
};

TEST_P(Machines, AcceptEveryLanguageWhateverTheVariablesSay) {
  const std::string variables =
      "LANG=xx_XX LC_ALL=xx_XX NODE_OPTIONS=--none JAVA_TOOL_OPTIONS=-Xnone _JAVA_OPTIONS=-Xnone "
      "JDK_JAVA_OPTIONS=-Xnone PYTHONIOENCODING=none GOFLAGS=-none RUST_MIN_STACK=none ";
  Strings missing;
  for (const auto& [extension, tool] :
       std::vector<std::pair<std::string, std::string>>{{".c", "cc"},
                                                        {".cpp", "c++"},
                                                        {".java", "javac"},
                                                        {".py", "python3"},
                                                        {".js", "node"},
                                                        {".ts", "tsc"},
                                                        {".go", "go"},
                                                        {".rs", "rustc"}}) {
    if (!user_has(tool)) {
      missing.push_back(tool);
      continue;
    }
    lay("a" + extension, right_in(extension));
    EXPECT_THAT(said(variables + "check a" + extension), HasSubstr("Accepted")) << extension;
  }
  if (!missing.empty()) {
    GTEST_SKIP() << "the others passed, but there is no " << join(missing, ", ");
  }
}

TEST_P(Machines, GiveOneLocaleAndTimeZone) {
  lay("a.py", R"(import locale, sys, time
locale.setlocale(locale.LC_ALL, "")
assert locale.nl_langinfo(locale.CODESET) == "UTF-8" and time.timezone == 0
assert sys.stdout.encoding == "utf-8"
)" + right_in(".py"));
  EXPECT_THAT(said("LC_ALL=C TZ=JST-9 check a.py"), HasSubstr("Accepted"));
}

TEST_P(Machines, LetNoVariableExcuseAFault) {
  lay("a.py", right_in(".py") + "assert False");
  lay("b.py", right_in(".py") + "import os; os._exit(0)");
  EXPECT_THAT(said("PYTHONOPTIMIZE=1 check a.py"), HasSubstr("AssertionError"));
  EXPECT_THAT(said("PYTHONUNBUFFERED=1 check b.py"), HasSubstr("(nothing)"));
}

TEST_P(Machines, TakeTheBlameIfATrivialProgramDoesNotBuild) {
  lay("c/ann.c", right_in(".c"));
  lay("c/bo.c", right_in(".c"));
  lay("../tools/cc",
      "#!/bin/sh\necho \"error: no licence for $(echo $* | grep -o '[a-z]*[.]c ')\" >&2; exit 1");
  const Result alone = run_as_user("PATH=$ROOT/tools:$PATH check c/ann.c");
  EXPECT_EQ(alone.status, 2);
  EXPECT_THAT(alone.err, HasSubstr("trivial .c program fails: error: no licence for control.c"));
  EXPECT_THAT(run_as_user("PATH=$ROOT/tools:$PATH check c --per-pupil").out,
              testing::ContainsRegex("ann.c +not_checked[^\n]*licence.*bo.c +not_checked"));
}

TEST_P(Machines, TakeTheBlameIfATrivialProgramDoesNotStart) {
  lay("a.c", right_in(".c"));
  lay("b.c", "#include <stdlib.h>\nint main(void) { abort(); }");
  lay("gone.c", "");
  const Result result = run_as_user(
      "mkdir lib; cc -shared -o lib/libgone.so gone.c; CC='cc -Llib -Wl,--no-as-needed -lgone' "
      "check a.c");
  EXPECT_EQ(result.status, 2);
  EXPECT_THAT(result.err, AllOf(HasSubstr("trivial"), HasSubstr("libgone.so")));
  EXPECT_EQ(run_as_user("check b.c").status, 1);
}

TEST_P(Machines, TellWhatABrokenToolSays) {
  lay("a.py", right_in(".py"));
  lay("../tools/python3", "#!/bin/sh\necho 'version 3.99 is not installed' >&2; exit 1");
  EXPECT_THAT(said("PATH=$ROOT/tools:$PATH check a.py"), HasSubstr("3.99 is not installed"));
}

TEST_P(Machines, MayKeepEachLibraryInAFolderOfItsOwn) {
  lay("c/a.c", right_in(".c"));
  lay_tool("brew/Cellar/gcc/1/bin/cc", "brew/Cellar/gmp/1/lib/libgmp");
  lay_tool("nix/store/a-gcc/bin/cc", "nix/store/b-gmp/lib/libgmp");
  run("mkdir brew/bin; ln -s ../Cellar/gcc/1/bin/cc brew/bin; ln -s nix/store/a-gcc profile");
  EXPECT_THAT(said("PATH=$PWD/brew/bin:$PATH check c/a.c"), HasSubstr("Accepted"));
  EXPECT_THAT(said("PATH=$PWD/profile/bin:$PATH check c/a.c"), HasSubstr("Accepted"));
}

TEST_P(Machines, MayHaveShimsThatNeedTheHomeFolder) {
  if (!user_has("tsc")) GTEST_SKIP() << "tsc is not installed";
  lay("c/a.ts", right_in(".ts"));
  lay("shims/node", "#!/bin/sh\nPATH=$(cat ~/.tools) && exec \"${0##*/}\" \"$@\"");
  EXPECT_THAT(said("cp shims/node shims/tsc; mkdir home; echo $PATH > home/.tools; "
                   "HOME=$PWD/home PATH=$PWD/shims:$PATH check c/a.ts"),
              HasSubstr("Accepted"));
}

TEST_P(Machines, MayGiveAFolderAnyName) {
  if (!user_has("javac") || !user_has("node")) GTEST_SKIP() << "javac or node is not installed";
  const std::string folder = "Week 3: a\\b/";
  lay(folder + "ann/a.js", right_in(".js"));
  lay(folder + "bo/Rules.java", "class Rules { static String b = \"B\"; }");
  lay(folder + "bo/Main.java", replaced(right_in(".java"), "\"B\"", "Rules.b"));
  EXPECT_THAT(said("check Week* --per-pupil"), HasSubstr("2 accepted"));
}

TEST_P(Machines, LetAProgramCopyAFileAndLogToItsHome) {
  lay("a.py",
      "import shutil\nopen('a', 'w').close()\nshutil.copy('a', 'b')\n"
      "shutil.copy2('a', 'c')\n" +
          right_in(".py"));
  EXPECT_THAT(said("check a.py"), HasSubstr("Accepted"));
  if (!user_has("javac")) GTEST_SKIP() << "javac is not installed";
  lay("A.java", R"(public class A { public static void main(String[] words) throws Exception {
        new java.util.logging.FileHandler().close();
        var in = new java.util.Scanner(System.in);
        System.out.println(in.nextLong() <= in.nextLong() ? "B" : "A");
      } })");
  EXPECT_THAT(said("check A.java"), HasSubstr("Accepted"));
}

TEST_P(Machines, BlameNoPupilForADenial) {
  lay("note.txt", "");
  lay("c/ann.py", "open('" + variable("ROOT") + "/work/note.txt')\n" + right_in(".py"));
  const Result result = run_as_user("check c --per-pupil");
  EXPECT_EQ(result.status, 2);
  EXPECT_THAT(result.out, AllOf(HasSubstr("not_checked"), HasSubstr("note.txt"),
                                Not(HasSubstr("--unconfined"))));
}

INSTANTIATE_TEST_SUITE_P(As, Machines, both_users, name_of_user);

// What a rule on 9p needs. /dev stands for any file system but the root's.
TEST(Wsl, HasItsPlacesHeldOpenOnceForAllRules) {
  if (landlock_version() == 0) GTEST_SKIP() << "this kernel cannot confine a program";
  const auto times_open = [] {
    return std::ranges::count_if(entries_of("/proc/self/fd"), [](const auto& link) {
      std::error_code closed;
      return read_symlink(link, closed) == "/dev/full";
    });
  };
  {
    const Confinement first(Access{{"/dev/full"}});
    const Confinement second(Access{{"/dev/full"}});
    EXPECT_EQ(times_open(), 1);
  }
  EXPECT_EQ(times_open(), 0);
}

class Docker : public Shell {};

TEST_F(Docker, LetsRootReadAPupilsClosedFolder) {
  if (getuid() != 0) GTEST_SKIP() << "this is not root";
  EXPECT_EQ(run("mkdir -p c/ann; cp $SOURCE/examples/donation/right.c c/ann; chown -R 65534 c; "
                "chmod 700 c/ann; setpriv --bounding-set -dac_read_search "
                "candy check c --per-pupil --cases 4 --time-limit 60")
                .status,
            0);
}

}  // namespace
}  // namespace candy
