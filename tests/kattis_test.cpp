// `candy export --format kattis`: the package's shape, its programs and its validator.
#include "catalog/game_file.hpp"
#include "shell.hpp"

namespace candy {
namespace {

using testing::AllOf;

class Kattis : public Shell {
 protected:
  /// Writes a game whose answer is a, with these further keys, and a right program for one case.
  void put_game(const std::string& keys) {
    put("g.toml",
        "inputs = ['a 1..10^9', 'b 0..20']\nstart = { p = 'a' }\nround = 'p drops 1'\n"
        "answer = '{completed + 0*b}'\ntime_limit = 20\n" +
            keys);
    put("right.c",
        "#include <stdio.h>\n"
        "int main(void) { int a; if (scanf(\"%d\", &a)) printf(\"%d\\n\", a); }\n");
  }

  Result package(const std::string& arguments) {
    return run("rm -rf p; candy export p --format kattis " + arguments);
  }

  /// The validator's exit code for each input. They share one process, since Python starts slowly.
  std::string codes(const Strings& inputs) {
    put("inputs", join(inputs, "|"));
    put("each.py", R"(import io, runpy, sys
main = runpy.run_path('p/input_validators/validate.py')['main']
for text in open('inputs', 'rb').read().split(b'|'):
    sys.stdin = io.TextIOWrapper(io.BytesIO(text))
    print(main(), end=' ')
)");
    return run("python3 each.py").out;
  }
};

TEST_F(Kattis, FilesEachProgramUnderTheVerdictOfItsOwnTests) {
  put_game("memory_limit = 256\nsamples = [['5 1', '5'], ['5 21', '5']]");
  run(R"(mkdir other; sed 's/, a)/, a < 12345 ? a : 0)/' right.c > 'other/_my try.C'
         sed 's/a); }/a); return a > 777; }/' right.c > other/right.c)");
  EXPECT_THAT(package("--game g.toml right.c other/*").err, HasSubstr("the sample \"5 21\""));
  EXPECT_EQ(out("cd p; find . -type f ! -path '*/secret/*' | LC_ALL=C sort"),
            "./data/sample/1.ans\n./data/sample/1.in\n./domjudge-problem.ini\n"
            "./input_validators/validate.py\n./problem.html\n./problem.yaml\n"
            "./problem_statement/problem.en.tex\n"
            "./submissions/accepted/right.c\n./submissions/run_time_error/xright.c\n"
            "./submissions/wrong_answer/x_my_try.c\n");
  EXPECT_EQ(out("cat p/data/secret/*failure.{in,ans}"), "12345 0\n778 0\n12345\n778\n");
  EXPECT_THAT(out("cat p/problem.yaml p/*.ini"),
              AllOf(HasSubstr("memory: 256\n"), HasSubstr("validator_flags: case_sensitive\n"),
                    HasSubstr("timelimit = 20\n")));
  const int secret = std::stoi(out("ls p/data/secret/*.in | wc -l"));
  EXPECT_THAT(secret, AllOf(testing::Ge(20), testing::Le(40)));
  EXPECT_EQ(std::stoi(out("cat p/data/secret/*.desc | wc -l")), secret);
  EXPECT_EQ(out("for f in p/data/*/*.in; do cut -d' ' -f1 $f | cmp - ${f%.in}.ans; done"), "");

  EXPECT_EQ(codes({"1 0\n", "1000000000 20\n"}), "42 42 ");
  EXPECT_EQ(codes({"", "0 0\n", "1 21\n", "1 0", "1 0\r\n", "1  0\n", "1 0 \n", "01 0\n", "+1 0\n",
                   "1 0\n\n", "1\n0\n", "1 0\n1 0\n", "1 0 0\n", "1 \xFF\n"}),
            "43 43 43 43 43 43 43 43 43 43 43 43 43 43 ");
  EXPECT_EQ(run("python3 p/input_validators/validate.py < p/data/sample/1.in").status, 42);
}

TEST_F(Kattis, ValidatesRequireAsTheGameMeansIt) {
  const std::string condition =
      "(b - a) / 4 % 3 != 1 and (2 or a) + (a and 7) == 2 and max(a, b) >= min(2^b, 9) - 3 "
      "or if(a > b, 'x', a == b) == 'X' and -a < -7 or if(a < 3, 'x', a == b) == '1'";
  put_game("require = \"" + condition + '"');
  ASSERT_EQ(package("--game g.toml right.c --cases 1").status, 0);
  const Spec game = read_game_file(out("cat g.toml"), "g.toml");
  Strings inputs;
  std::string expected;
  for (int a = 1; a <= 10; ++a) {
    for (int b = 0; b <= 10; ++b) {
      inputs.push_back(spaced(Values{a, b}) + '\n');
      expected += game.meets_condition({a, b}) ? "42 " : "43 ";
    }
  }
  EXPECT_THAT(expected, AllOf(HasSubstr("42"), HasSubstr("43")));
  EXPECT_EQ(codes(inputs), expected);
}

TEST_F(Kattis, FollowsAPublishedLayoutAndUsesItsSolution) {
  ASSERT_EQ(package("--game pancakes --cases 1").status, 0);
  EXPECT_EQ(out("ls p/submissions/*; cat p/data/sample/*; head -qn1 p/data/*/*{many,heaviest}.in"),
            "own-solution.py\nCase #1: 5 0 4\nCase #2: 2 1 0\n2\n8 11\n2 2\n1000\n1000\n1000\n");
  EXPECT_EQ(codes({out("cat p/data/*/*heaviest.in"), "0\n", "2\n1 1\n", "1\n1 1\n1 1\n", "1 1\n",
                   out("echo 1001; yes 1 1 | head -1001")}),
            "42 43 43 43 43 43 ");
  ASSERT_EQ(package("--game 10170 --cases 1").status, 0);
  EXPECT_EQ(codes({"1 1\n2 2\n", "", "1 1\n\n"}), "42 43 43 ");
  ASSERT_EQ(package("--game 832a --cases 1").status, 0);
  EXPECT_THAT(out("cat p/problem.yaml"), testing::Not(HasSubstr("case_sensitive")));
}

TEST_F(Kattis, FilesAProgramAsAPlainJudgeWouldRunIt) {
  put_game("");
  put("answer_file.py",
      "import os\nprint(input().split()[0], file=open(os.environ['OUTPUT_PATH'], 'w'))");
  const Result result = package("--game g.toml right.c answer_file.py --cases 1 --max a=9");
  EXPECT_THAT(
      result.err,
      testing::ContainsRegex(
          "answer_file.py: run_time_error, slowest test [0-9.]+ s. `candy check` accepts it, but "
          "run as on a plain judge it fails sample/1: KeyError"));
  EXPECT_THAT(result.err, testing::Not(HasSubstr("Warning")));
  EXPECT_EQ(out("ls p/submissions/accepted p/data | paste -s"),
            "p/data:\tsample\tsecret\t\tp/submissions/accepted:\tright.c\n");
}

TEST_F(Kattis, KeepsHelpersWithTheirProgram) {
  put_game("");
  run("mkdir -p code/lib");
  put("code/my try.c",
      "\xEF\xBB\xBF#include \"../shared.h\"\r\n"
      "int main(void) { int a; if (scanf(\"%d\", &a)) SHOW(a); return a > 777; }");
  put("shared.h", "#include <stdio.h>\r\n#define SHOW(a) printf(\"%d\\n\", a > 5 ? a : 0)");
  put("code/solve.py", "from lib.first import of\nprint(of(input()))");
  put("code/lib/first.py", "def of(line):\r\n  return line.split()[0]");
  put("code/unused.py", "print(1)");
  const Result result = package("--game g.toml code/my* code/solve.py --cases 1 --root .");
  ASSERT_EQ(result.status, 0);
  EXPECT_THAT(result.err, HasSubstr("code/my try.c is copied with ../shared.h.\n"));
  EXPECT_EQ(out("cd p/submissions; find . -type f | LC_ALL=C sort"),
            "./accepted/solve/lib/first.py\n./accepted/solve/main.py\n"
            "./run_time_error/my_try/code/main.c\n./run_time_error/my_try/shared.h\n");
  EXPECT_EQ(out("cat p/submissions/accepted/solve/lib/*; head -1 p/submissions/run*/*/code/*"),
            "def of(line):\n  return line.split()[0]\n#include \"../shared.h\"\n");
  // The program in C is wrong before it crashes.
  EXPECT_THAT(out("cat p/data/testdata.yaml"), HasSubstr("on_reject: continue\n"));
}

TEST_F(Kattis, WarnsOfAnAcceptedProgramThatTakesOverHalfTheLimit) {
  put("g.toml", "inputs = ['a 1..1']\nround = 'a drops 1'\ntime_limit = 1.5");
  put("slow.c",
      "#include <stdio.h>\n#include <unistd.h>\nint main(void) { int a; if (scanf(\"%d\", &a)) "
      "usleep(800000); puts(\"2\"); }");
  EXPECT_THAT(package("--game g.toml slow.c").err,
              testing::ContainsRegex("slow.c: accepted, slowest test [0-9.]+ s. Warning: that is "
                                     "over half the limit of 1.5 s"));
}

TEST_F(Kattis, IsZippedByTheManualWithEachMainFileFirst) {
  if (!has("zip")) GTEST_SKIP() << "zip is not installed";
  run("mkdir -p gifts/submissions/accepted/{a,b}; cd gifts; touch problem.yaml "
      "submissions/accepted/{a/{aid,main,zed}.py,b/{Aid,Main,Zed}.java}");
  out(R"(sed -n '/^cd gifts/,/^```/p' "$SOURCE/docs/export.md" | sed '$d' | sh > /dev/null)");
  const Strings names = split_words(out("python3 -m zipfile -l gifts.zip | sed '1d; s/ .*//'"));
  ASSERT_EQ(names.size(), 7);
  EXPECT_THAT(names, testing::Contains("problem.yaml"));
  EXPECT_THAT(Strings(names.begin(), names.begin() + 2),
              testing::UnorderedElementsAre("submissions/accepted/a/main.py",
                                            "submissions/accepted/b/Main.java"));
}

TEST_F(Kattis, RefusesWithTheReasonAndLeavesNothing) {
  put_game("");
  put("site.py",
      "class Solution:\n  def canAliceWin(self, n):\n"
      "    return sum(n >= t for t in (10, 19, 27, 34, 40, 45, 49)) % 2 == 1\n");
  for (const auto& [words, cause] : std::map<std::string, std::string>{
           {"p --game g.toml", "needs an accepted program"},
           {"p --game 3360", "such a judge cannot run"},
           {"p --game 3360 site.py", "site.py: this is a function"},
           {"p --game g.toml right.c g.toml", "g.toml: a package needs a program's source"},
           {"p --game g.toml gone.c", "cannot read gone.c"},
           {"My-tolls/", "unlike \"My-tolls\""}}) {
    EXPECT_THAT(error("candy export --format kattis " + words), HasSubstr(cause));
  }
  EXPECT_EQ(out("ls"), "g.toml\nright.c\nsite.py\n");
}

}  // namespace
}  // namespace candy
