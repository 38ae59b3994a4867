#include "catalog/published.hpp"
#include "export/small_games.hpp"
#include "game/values.hpp"
#include "shell.hpp"

namespace candy {
namespace {

using Export = Shell;

TEST_F(Export, WritesTheSameTestsForTheSameSeed) {
  const std::string script = R"(
    for run in a:1 b:1 c:2; do candy export ${run%:*} --seed ${run#*:} --cases 40 --game pancakes; done
    diff -r a b && ! diff -r a c > /dev/null && ls a && ls a/test | sed 's/.*[.]//' | sort | uniq -c
    for f in a/test/*.in; do candy batch --game pancakes --judge $f | cmp - ${f%.in}.out; done)";
  EXPECT_EQ(split_words(run(script).out), (Strings{"test", "40", "in", "40", "out"}));
  EXPECT_THAT(error("candy export a"), HasSubstr("a is not empty"));
  EXPECT_THAT(error("candy export new/../a"), HasSubstr("is not empty"));
}

TEST_F(Export, ReachesThePublishedCountByDefault) {
  run("candy export e --game bullseye");
  EXPECT_EQ(out(R"(for f in e/test/many_*.in; do
                     head -1 $f; candy batch --game bullseye --judge $f | cmp - ${f%.in}.out
                   done)"),
            "6000\n6000\n");
}

TEST_F(Export, MeetsAConditionThatChanceDoesNot) {
  for (const std::string condition : {"a + b == c", "a == 2b", "a*b == c", "a < b and b < a + 3",
                                      "a + b == 1000 or a == 0", "a % 1000 == 7 and c % 99 == 1"}) {
    put("g.toml",
        "inputs = ['a 1..10^9', 'b 1..10^9', 'c 1..10^9']\nstart = { p = 'a+b+c' }\n"
        "round = 'p drops i'\nanswer = '{" +
            condition + "} {c > 10^8}'\nrequire = '" + condition + "'");
    run("rm -rf e w; candy export e --game g.toml --cases 200; candy export w --game g.toml "
        "--format worksheet");
    EXPECT_EQ(out("ls e/test/*.in | wc -l; sort -u e/test/*.out; wc -l < w/marks.csv"),
              "200\n1 0\n1 1\n11\n")
        << condition;
  }
}

TEST_F(Export, BalancesAWorksheetsYesAndNo) {
  run("candy export w --format worksheet --game 47a");
  EXPECT_EQ(split_words(out("candy batch w/marks.csv --game 47a | sort | uniq -c")),
            (Strings{"5", "NO", "5", "YES"}));
}

TEST_F(Export, AsksOnlyQuestionsThatNeedWorkButKeepsATieAndTheMax) {
  for (const char* name : {"92a", "1103", "441", "abc243a", "pancakes"}) {
    const Spec& game = published_game(name);
    EXPECT_THAT(run("rm -rf w; candy export w --format worksheet --game " + game.name).err,
                testing::StartsWith("Wrote"));
    for (const std::string& row : split_words(out("sed 1d w/marks.csv"))) {
      EXPECT_TRUE(needs_work(play_out(game, read_values(game, row)))) << name << ' ' << row;
    }
  }
  // Its ties end on move 2.
  run("candy export tie --format worksheet --game 832a");
  EXPECT_EQ(out("awk -F, 'NR > 1 && $1 < 2 * $2 { print $1 - $2 }' tie/marks.csv"), "0\n");
  EXPECT_THAT(run("candy export few --format worksheet --game 441 --max 10").err,
              HasSubstr("Found only 8 starts with work to do"));
  EXPECT_EQ(out("sed 1d few/marks.csv | sort -n | tr -d '\n'"), "1,2,3,4,5,6,7,8,9,10,");
}

TEST_F(Export, StatesTheExactRulesOfAChangedCopy) {
  run(R"(candy games 1954 -o copy.toml; sed -i '/^samples/d; s/12i^2/5i/; s/^|x|/\n&/' copy.toml
         candy export copy --format worksheet --game copy.toml
         candy export same --format worksheet --game 1954)");
  EXPECT_THAT(out("cat copy/questions.md"),
              AllOf(HasSubstr("bears\n\n\\|x"), HasSubstr("apples?\n\nThese exact rules count"),
                    HasSubstr("ring adds 5i to the total"),
                    HasSubstr("The answer is 8 times the move that reaches the goal.")));
  EXPECT_THAT(out("cat same/questions.md"), Not(HasSubstr("exact rules")));
}

TEST_F(Export, LeavesNothingAfterAFailure) {
  EXPECT_THAT(error("candy export d --format worksheet --max 1"), HasSubstr("found only 4 games"));
  EXPECT_THAT(error("ulimit -f 1; candy export d/e --format worksheet"), HasSubstr("cannot write"));
  EXPECT_EQ(out("ls -A"), "");
}

TEST_F(Export, MakesALongWorksheetAndStopsWhenAsked) {
  EXPECT_EQ(run("candy export w --format worksheet --cases 3000; sort -u w/marks.csv | wc -l").out,
            "3001\n");
  EXPECT_EQ(
      run("rm -r w; timeout -s INT 0.1 candy export w --format worksheet --cases 1e5; echo $?; ls")
          .out,
      "124\n");
}

TEST_F(Export, MakesABalancedWorksheetThatBatchCanMark) {
  for (const std::string& name : published_names()) {
    const Spec& spec = published_game(name);
    const std::string game = " --game " + spec.name;
    ASSERT_EQ(run("rm -rf w; candy export w --format worksheet" + game).status, 0) << game;
    EXPECT_EQ(out("sort -u w/marks.csv | wc -l; grep -c '^[0-9]*[.] ' w/questions.md;"
                  "grep -c '^| move' w/answers.md"),
              "11\n10\n10\n");
    EXPECT_EQ(run("candy batch w/marks.csv --compare claimed" + game).err,
              "0 right, 0 wrong, 10 blank\n");
    if (!spec.has_winner) continue;
    if (spec.inputs.size() == 2) EXPECT_NE(out("awk -F, '$1 == $2' w/marks.csv"), "");
    EXPECT_THAT(out("candy batch w/marks.csv" + game + " | sort | uniq -c"),
                testing::MatchesRegex("( +5 [A-Za-z]+\n){2}"));
  }
}

TEST_F(Export, WritesAWorksheetWithEveryRuleAndNoMarkupOrBits) {
  for (const auto& [story, text] : std::map<std::string, std::string>{
           {"# One", "\\# One"}, {"- Two", "\\- Two"}, {"3. Three", "3\\. Three"}}) {
    put("g.toml",
        "round = 'A takes i from n'\npay_rest = true\nanswer = '{A}'\nstory = '" + story + "'");
    EXPECT_THAT(
        run("rm -rf w; candy export w --game g.toml --format worksheet; cat w/questions.md").out,
        AllOf(HasSubstr("\n" + text), HasSubstr("hands over all")));
  }
  EXPECT_EQ(run("candy export d --format worksheet; grep -cw bits [dw]/answers.md").out,
            "d/answers.md:0\nw/answers.md:0\n");
}

}  // namespace
}  // namespace candy
