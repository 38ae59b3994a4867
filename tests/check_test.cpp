// `candy check` as a user runs it, on real processes. judge_test.cpp has what the judge decides.
#include "shell.hpp"
#include "system/process.hpp"

namespace candy {
namespace {

class Check : public Shell {
 protected:
  /// The report on a shell script that has read $x and $y.
  std::string report(const std::string& body, const std::string& flags = "") {
    put("mine.sh", "read x y\n" + body + "\n");
    const Result result = run("candy check --cases 100 " + flags + " -- sh mine.sh");
    EXPECT_EQ(result.status, result.out.starts_with("Accepted") ? 0 : 1) << result.err;
    return join(split_words(result.out), " ");
  }

  const std::string right = "if [ $x -le $y ]; then w=B; else w=A; fi; ";
};

TEST_F(Check, ComparesTokens) {
  EXPECT_THAT(
      report(right + R"(printf ' %s \r\n\n' $w; echo noise >&2)", "--min 5 --max Y=1e6"),
      HasSubstr("Accepted (donation): 100 cases, with X from 5 to 10^18, Y from 5 to 10^6"));
  EXPECT_THAT(report(right + "echo $w | tr AB ab", "--ignore-case"), HasSubstr("Accepted"));
  EXPECT_THAT(report("echo $((x + 1))", "--rules 'A drops 1' --max 1e9"), HasSubstr("Accepted"));
}

TEST_F(Check, ReportsTheSameForAnyNumberOfJobs) {
  const std::string body = right + "[ $((x % 7)) = 3 -a $y -gt 99999 ] && w=C; echo $w";
  EXPECT_EQ(report(body, "--json --jobs 1"), report(body, "--json --jobs 7"));
  EXPECT_THAT(
      report("echo 7", "--json"),
      AllOf(testing::StartsWith(
                R"({"game":"donation","verdict":"wrong_answer","cases":1,"input":"0 0\n",)"
                R"("expected":"B","got":"7","hint":")"),
            HasSubstr("the same"), HasSubstr("--game"), testing::EndsWith(R"(","logic":null})")));
}

TEST_F(Check, GivesEachVerdict) {
  EXPECT_THAT(report("echo oops >&2; exit 3"),
              AllOf(HasSubstr("Run-time error"), HasSubstr("exit code 3 stderr oops")));
  EXPECT_THAT(report("kill -TERM $$"), HasSubstr("signal 15"));
  EXPECT_THAT(report("yes"), HasSubstr("Output limit"));
  EXPECT_THAT(report("yes >&2", "--time-limit 0.2"), HasSubstr("Time limit"));
  EXPECT_THAT(report(R"(printf '\377\033\0')"), HasSubstr(R"(got \xff\x1b\x00)"));
  EXPECT_THAT(report(R"(printf '\377')", "--json"), HasSubstr("\"got\":\"\uFFFD\""));
}

TEST_F(Check, CopesWithMoreThanAPipeHolds) {
  const std::string many = "candy check --game bullseye --cases 6000 -- ";
  EXPECT_THAT(out(many + "candy batch --game bullseye --judge"), HasSubstr("6,000 cases"));
  Workspace workspace;
  EXPECT_TRUE(
      workspace.run({.command = {"true"}}, std::string(1 << 20, '1'), {Seconds(20)}).succeeded());
}

TEST_F(Check, LeavesNoProcessBehind) {
  const std::string children =
      "sleep 99 & echo $! >> ids; setsid sleep 99 & echo $! >> ids; echo $$ >> ids; wait";
  const std::string alive =
      "for id in $(cat ids); do [ ! -e /proc/$id ] || echo alive; done; rm ids";
  EXPECT_THAT(report(children, "--time-limit 0.5 --unconfined"), HasSubstr("Time limit"));
  EXPECT_EQ(out(alive), "");
  // With job control, a background job does not ignore Ctrl-C.
  EXPECT_EQ(
      run(R"(set -m; candy check --unconfined --jobs 1 --time-limit 99 -o report -- sh mine.sh &
                   set +m
                   until [ $(cat ids | wc -l) = 3 ]; do sleep 0.05; done
                   kill -INT $!; wait $!; echo $?; )" +
          alive + "; ls -A")
          .out,
      "130\nmine.sh\n");
}

TEST_F(Check, OwnsUpToItsOwnTrouble) {
  put("notes.txt", "");
  put("other.py", "class Solution:\n  def memLeak(self, a, b): pass\n");
  const std::vector<std::pair<std::string, std::string>> runs = {
      {"", "needs one program"},
      {"missing.cpp", "cannot read missing.cpp"},
      {"notes.txt", "after --"},
      {"-- no-such-program", "cannot start no-such-program"},
      {"other.py -o other.py", "would replace other.py"},
      {"other.py", "--game leetcode-1860"},
      {"--min 9 --max 3 -- true", "X cannot be at least 9 and at most 3"},
      {"--max Z=3 -- true", "no input is named \"Z\""},
      {"other.py --game 1860 --function f", "no function \"f\" that takes memory1 and memory2"},
      {"--memory-limit 0 -- true", "--memory-limit"},
      {"--time-limit nan -- true", "--time-limit"},
      {"--rules 'A drops 0' -- true", "found no game that ends"},
  };
  for (const auto& [words, cause] : runs) {
    EXPECT_THAT(error("candy check " + words), HasSubstr(cause));
  }

  put("broken.c", "int main(void) { return missing; }\n");
  const Result result = run("CC='cc -Wall' candy check broken.c");
  EXPECT_EQ(result.status, 2);
  EXPECT_THAT(result.err,
              AllOf(HasSubstr("$ cc -O2 -DONLINE_JUDGE -Wall"), HasSubstr("broken.c:1:")));
}

TEST_F(Check, LeavesNothingBehindWhenItIsKilled) {
  put("mine.sh", "sleep 99 & echo $! >> ids; echo $$ >> ids; wait\n");
  EXPECT_EQ(run(R"(candy check --unconfined --jobs 1 --time-limit 99 -- sh mine.sh &
                   until [ $(cat ids | wc -l) = 2 ]; do sleep 0.05; done
                   kill -KILL $!
                   left() { ls "$TMPDIR"; for id in $(cat ids); do cat /proc/$id/cmdline; done; }
                   for try in $(seq 600); do left | grep -qa . || break; sleep 0.05; done; left)")
                .out,
            "");
}

TEST_F(Check, RunsATimeoutAgainBeforeItCounts) {
  EXPECT_THAT(report("mkdir once && sleep 99; " + right + "echo $w", "--time-limit 3 --unconfined"),
              HasSubstr("Accepted"));
}

TEST_F(Check, GivesTheJudgesStackAndMemory) {
  put("deep.c", R"(#include <stdio.h>
    #include <string.h>
    int main(void) {
      volatile char table[40 << 20];
      for (int i = 0; i < 40 << 20; i += 4096) table[i] = 1;
      long long x, y;
      if (scanf("%lld %lld", &x, &y) == 2) puts(x <= y ? "B" : "A");
    })");
  EXPECT_THAT(out("candy check deep.c --cases 3 --time-limit 20"), HasSubstr("Accepted"));
  put("hog.c", R"(#include <stdlib.h>
    int main(void) { for (int i = 0; i < 1 << 18; ++i) *(volatile char*)malloc(4096) = 1; })");
  const std::string flags = " --json --cases 1 --time-limit 20";
  EXPECT_THAT(run("candy check hog.c --game 92a" + flags).out, HasSubstr("memory_limit"));
  EXPECT_THAT(run("candy check hog.c --memory-limit 400" + flags).out, HasSubstr("memory_limit"));
}

TEST_F(Check, RunsASourceInAScratchFolderAndACommandInTheUsers) {
  put("notes.txt", "mine");
  put("a.c", R"(#include <stdio.h>
    int main(void) { freopen("notes.txt", "w", stdout); puts("B"); })");
  EXPECT_THAT(run("candy check a.c").out, HasSubstr("It wrote the file \"notes.txt\""));
  EXPECT_EQ(out("ls; cat notes.txt"), "a.c\nnotes.txt\nmine");
  EXPECT_THAT(report("cat notes.txt"), HasSubstr("got mine"));
}

TEST_F(Check, NamesAWindowsShebang) {
  put("direct", "#!/bin/sh\r\necho B\r\n");
  put("through_env", "#!/usr/bin/env sh\r\necho B\r\n");
  EXPECT_THAT(error("chmod +x *; candy check direct"), HasSubstr("ends in CRLF"));
  EXPECT_THAT(run("candy check through_env").out, HasSubstr("ends as on Windows"));
}

TEST_F(Check, BlamesAFullOrNoexecScratchFolder) {
  const std::string mounted = "mkdir -p t; unshare -rm sh -c 'mount -t tmpfs -o ";
  if (run(mounted + "size=1m none t'").status != 0) GTEST_SKIP() << "nothing can be mounted here";
  const std::string check = " none t && TMPDIR=t candy check $SOURCE/examples/donation/right.c'";
  EXPECT_THAT(error(mounted + "noexec" + check), AllOf(HasSubstr("noexec"), HasSubstr("TMPDIR")));
  EXPECT_THAT(error(mounted + "size=8k" + check), AllOf(HasSubstr("is full"), HasSubstr("TMPDIR")));
}

}  // namespace
}  // namespace candy
