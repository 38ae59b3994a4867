// The parts of a problem package that need no process: its texts, and where a program goes.
#include <atomic>

#include <gmock/gmock.h>

#include "catalog/game_file.hpp"
#include "export/package.hpp"
#include "packages/filing.hpp"
#include "packages/packed_program.hpp"
#include "shell.hpp"

namespace candy {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::Key;

constexpr std::string_view dropping_game =
    "inputs = ['a 1..2*10^9']\nstart = { p = 'a' }\nround = 'p drops i'\nanswer = '{completed}'\n";

Files package_of(const std::string& keys) {
  const Spec game = read_game_file(std::string(dropping_game) + keys);
  const Limits limits(game);
  return package_files(limits, {{"sample/1", "3\n", "<2>\n"}, {"secret/1", "77\n", "11\n"}}, 2);
}

TEST(PackageTexts, KeepTitlesAndStoriesAsText) {
  const Files files = package_of(R"(title = '# A: "b" \c @body@'
story = '50% of $1_2 & {x}^~ -- \input ≤ <b>')");
  EXPECT_THAT(files.at("problem.yaml"), HasSubstr(R"(name: "# A: \"b\" \\c @body@")"));
  EXPECT_THAT(files.at("problem_statement/problem.en.tex"),
              AllOf(HasSubstr(R"(\problemname{\# A: "b" \textbackslash{}c @body@})"),
                    HasSubstr(R"(50\% of \$1\_2 \& \{x\}\textasciicircum{}\textasciitilde{} )"
                              R"(-\mbox{}- \textbackslash{}input $\le${})"),
                    HasSubstr(R"(\emph{a}, an integer from $1$ to $2 \cdot 10^{9}$)")));
  EXPECT_THAT(files.at("problem.html"),
              AllOf(HasSubstr(R"(<h1># A: &#34;b&#34; \c @body@</h1>)"),
                    HasSubstr("≤ &#60;b&#62;</p>"), HasSubstr("2 &middot; 10<sup>9</sup>"),
                    HasSubstr("<pre>&#60;2&#62;</pre>"), Not(HasSubstr("77"))));
}

TEST(PackageTexts, KeepParagraphs) {
  const Files files = package_of("story = '''\nOne\nline.\n\nTwo.\n'''");
  EXPECT_THAT(files.at("problem_statement/problem.en.tex"), HasSubstr("\n\nOne line.\n\nTwo.\n\n"));
  EXPECT_THAT(files.at("problem.html"), HasSubstr("<p>One line.</p>\n<p>Two.</p>\n"));
}

TEST(PackageTexts, SayExactlyWhatToPrint) {
  const auto output = [](const std::string& answer, const std::string& round) {
    const Spec game = read_game_file("inputs = ['n 1..9', 'pot']\nquestion = 'it'\nanswer = \"" +
                                     answer + "\"\n" + round);
    const std::string page = package_files(Limits(game), {}, 2).at("problem.html");
    return page.substr(page.find("Output"));
  };
  const std::string two =
      "round = 'Ann takes n from pot, bo_b takes i from pot, Ann takes 1 from pot'";
  EXPECT_THAT(
      output("{loser} {pot}", two),
      AllOf(HasSubstr("<code><em>value1</em> <em>value2</em></code>, with a space between"),
            HasSubstr("value1</em> is the loser, written as <code>Ann</code> or <code>bo_b</code>"),
            HasSubstr("value2</em> is what is in pot, written as an integer")));
  EXPECT_THAT(output("<{move}:{pot}>", two),
              HasSubstr("<code>&#60;<em>value1</em>:<em>value2</em>&#62;</code>, where:"));
  EXPECT_THAT(output("{if(pot > 2, 'Yes', if(pot > 1, -1, if(pot > 0, 'Yes', move)))}", two),
              HasSubstr("written as <code>Yes</code>, <code>-1</code> or an integer."));
  EXPECT_THAT(output("{P}", "places = 'n'\nround = 'P[j] takes i from pot'"),
              HasSubstr("one integer for each of <code>P1</code>, <code>P2</code> and so on up to "
                        "number <em>n</em>, in this order and with a space between them."));
}

TEST(PackageTexts, GiveTheCredits) {
  EXPECT_THAT(
      package_of("author = 'Club: 7b'\nsource = 'No'\nlicence = 'CC BY'").at("problem.yaml"),
      AllOf(HasSubstr("\nauthor: \"Club: 7b\"\nsource: \"No\"\nlicense: \"cc by\"\n"),
            Not(HasSubstr("#"))));
  EXPECT_THAT(package_of("").at("problem.yaml"), Not(testing::ContainsRegex("author:|license:")));
}

TEST(PackageTexts, HaveAUuidThatFollowsTheProblemAndNotItsWording) {
  const auto uuid = [](std::string_view from, std::string_view to) {
    const Spec game = read_game_file(replaced(std::string(dropping_game), from, to));
    return problem_uuid(Limits(game));
  };
  const std::string first = "a96a062b-346e-8016-8c1a-2473c24abc57";
  EXPECT_EQ(uuid("round", "round"), first);
  EXPECT_EQ(uuid("round", "title = 'New'\nstory = 'Other.'\nauthor = 'Club'\nround"), first);
  const std::set<std::string> others = {first,
                                        uuid("10^9", "10^8"),
                                        uuid("drops i", "drops 2i"),
                                        uuid("'a' }", "'a + 1' }"),
                                        uuid("{completed}", "{p}"),
                                        uuid("round", "require = 'a != 10^9'\nround")};
  EXPECT_EQ(others.size(), 6);
}

/// Its input says what it does.
struct Obedient : Program {
  Run run(std::string_view input, const RunLimits& /*limits*/) override {
    if (input == "slow") return {.end = Run::End::out_of_time};
    if (input == "stumbles" && !has_stumbled.exchange(true)) return {.end = Run::End::out_of_time};
    if (input == "floods") return {.end = Run::End::too_much_output};
    if (input == "greedy") return {.end = Run::End::out_of_memory};
    if (input == "dawdles") return {.output = "B", .time = Seconds(1.5)};
    return {.status = input == "crashes" ? 1 : 0, .output = input == "wrong" ? "A" : "B"};
  }

  std::atomic<bool> has_stumbled = false;
};

std::vector<PackageTest> tests_of(std::string_view deeds) {
  std::vector<PackageTest> tests;
  for (const std::string& deed : split_words(deeds)) {
    tests.push_back({std::to_string(tests.size() + 1), deed, "B\n"});
  }
  return tests;
}

/// The folder, the test that decided, and a star if another fault came first.
std::string filed(std::string_view deeds) {
  const std::vector<PackageTest> tests = tests_of(deeds);
  Obedient program;
  const Filing filing = filing_of(program, tests, {.jobs = 2});
  return std::string(filing.folder) + (filing.is_accepted() ? "" : ' ' + filing.test->name) +
         (filing.has_other_fault_first ? "*" : "");
}

TEST(PackageFiling, GoesByTheWorstFaultOnAnyTest) {
  EXPECT_EQ(filed("right right"), "accepted");
  EXPECT_EQ(filed("right wrong wrong"), "wrong_answer 2");
  EXPECT_EQ(filed("slow wrong"), "time_limit_exceeded 1");
  EXPECT_EQ(filed("stumbles right"), "accepted");
  EXPECT_EQ(filed("wrong slow"), "time_limit_exceeded 2*");
  EXPECT_EQ(filed("wrong slow floods crashes crashes"), "run_time_error 4*");
  EXPECT_EQ(filed("right greedy wrong"), "run_time_error 2");
  EXPECT_THAT(refusal([] { filed("wrong floods"); }), HasSubstr("no verdict"));
}

TEST(PackageFiling, KeepsTheSlowestTimeOfAnyTest) {
  const auto slowest = [](std::string_view deeds) {
    Obedient program;
    return filing_of(program, tests_of(deeds), {.jobs = 2}).slowest;
  };
  EXPECT_EQ(slowest("right dawdles stumbles"), Seconds(1.5));
  EXPECT_EQ(slowest("wrong dawdles"), Seconds(1.5));
  EXPECT_EQ(slowest("dawdles slow"), std::nullopt);
}

PackedProgram packed(const std::string& file, const std::string& text, const Paths& helpers = {}) {
  return packed_program({file, text, toolchain_of(file)}, helpers, [](std::string_view) {});
}

TEST(PackedPrograms, HaveUnixLinesInUtf8) {
  std::string warnings;
  const PackedProgram program =
      packed_program({"1 é.PY.txt", "a\r\nb\rc # \xE9", &python_toolchain}, {},
                     [&](std::string_view text) { warnings += text; });
  EXPECT_EQ(program.name, "1___.py");
  EXPECT_EQ(program.files.at(""), "a\nb\nc # \uFFFD\n");
  EXPECT_THAT(warnings, HasSubstr("is not UTF-8"));
}

TEST(PackedPrograms, InJavaStartFromTheClassThatAJudgeRuns) {
  const std::string main = " { public static void main(String[] words) {} }";
  EXPECT_THAT(packed("a.java", "public class Tolls" + main).files, ElementsAre(Key("Tolls.java")));
  EXPECT_THAT(packed("a.java", "class Main" + main).files, ElementsAre(Key("Main.java")));
  const Files apart = packed("a.java", "public class Pile {} class Tolls" + main).files;
  EXPECT_THAT(apart, ElementsAre(Key("Main.java"), Key("Pile.java")));
  EXPECT_THAT(apart.at("Main.java"), HasSubstr("forName(\"Tolls\")"));
  const Files inside = packed("a.java", "package school; public class Main" + main).files;
  EXPECT_THAT(inside, ElementsAre(Key("Main.java"), Key("program/Main.java")));
  EXPECT_THAT(inside.at("Main.java"), HasSubstr("forName(\"school.Main\")"));
}

TEST(PackedPrograms, AreRefusedIfAHelperWouldNeedAnotherName) {
  EXPECT_THAT(refusal([] { packed("/a/b.py", "", {"/a/main.py"}); }),
              HasSubstr("would start its helper main.py"));
  EXPECT_THAT(refusal([] { packed("/a/b.c", "", {"/a/my rules.h"}); }),
              HasSubstr("it needs my rules.h"));
}

}  // namespace
}  // namespace candy
