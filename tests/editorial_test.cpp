// The written editorials and their solutions. tests/editorials/ holds what each claims.
#include "derive/editorial.hpp"

#include <ranges>

#include "catalog/published.hpp"
#include "game/solver.hpp"
#include "game/values.hpp"
#include "shell.hpp"
#include "system/files.hpp"

namespace candy {
namespace {

class Editorials : public Shell {
 protected:
  void expect_every_game_to_pass(const std::string& check) {
    EXPECT_THAT(split_words(out(R"(python3 -B "$SOURCE/tests/editorials" )" + check)),
                testing::UnorderedElementsAreArray(published_names()));
  }
};

TEST_F(Editorials, StateOnlyTrueProgramsFormulasAndNumbers) { expect_every_game_to_pass("texts"); }

TEST_F(Editorials, NameTrapsThatSpring) { expect_every_game_to_pass("traps"); }

TEST_F(Editorials, HaveSolutionsThatPassInCpp) { expect_every_game_to_pass("cpp"); }

TEST_F(Editorials, HaveSolutionsThatPassInPython) { expect_every_game_to_pass("python"); }

Playout played(const std::string& name, const std::string& values) {
  const Spec& game = published_game(name);
  return play_out(game, read_values(game, values));
}

std::string as_printed(const Playout& play) {
  std::string text;
  write_text_explanation(play, usual_stretches(play), std::nullopt,
                         [&](std::string_view part) { text += part; });
  return text;
}

std::size_t longest_line(const std::string& text) {
  std::size_t longest = 0;
  for (const auto line : std::views::split(text, '\n')) longest = std::max(longest, line.size());
  return longest;
}

TEST_F(Editorials, ComeInTheOrderInWhichAPersonLearns) {
  const std::size_t shortest = as_printed(played("donation", "2 3")).size();
  for (const std::string& name : published_names()) {
    const Spec& game = published_game(name);
    const Playout play = played(name, game.samples[0].input);
    Strings headings;
    for (const Section& section : editorial(play)) headings.push_back(section.heading);
    EXPECT_THAT(
        join(headings, ", "),
        testing::MatchesRegex("(Example, )?Idea, Simple way, (Quick way, )?(Formula, )?Trap"));
    const std::string text = as_printed(play);
    EXPECT_THAT(text, testing::EndsWith("candy explain --game " + name + " --solution python\n"));
    EXPECT_THAT(text, Not(testing::ContainsRegex("`|solution below")));
    EXPECT_GE(text.size(), shortest) << name;
    EXPECT_LT(std::ranges::count(solution(game, "cpp"), '\n'), 40) << name;
    EXPECT_LT(std::ranges::count(solution(game, "python"), '\n'), 40) << name;
    EXPECT_THAT(source_of(game), testing::StartsWith("https://"));
  }
}

TEST_F(Editorials, FitIn200ColumnsAtTheLimits) {
  for (const std::string& name : published_names()) {
    Strings largest;
    for (const Input& input : published_game(name).inputs) largest.push_back(input.most.str());
    if (name == "codejam-bullseye") largest[0] = "1";  // It requires that a first ring fits.
    EXPECT_LE(longest_line(as_printed(played(name, join(largest, " ")))), 200) << name;
  }
}

TEST_F(Editorials, ShortenALongRowOnlyForPeople) {
  const std::string command = "candy explain 10 60 --game 1103";
  EXPECT_THAT(out(command), AllOf(HasSubstr("  ...  P60\n"),
                                  HasSubstr("Answer: 1 2 3 ... 0 0 0, 60 numbers in all (")));
  EXPECT_THAT(out(command + " --format markdown"),
              AllOf(HasSubstr(" | ... | P60 |\n"), HasSubstr("60 numbers in all")));
  EXPECT_THAT(out(command + " --format csv"), HasSubstr(",P29,P30,P31,"));
  EXPECT_THAT(out(command + " --json"), HasSubstr(R"("answer":"1 2 3 4 0 0 0 0 )"));
}

/// The paragraphs of one section, for 8 coins.
Strings filled(const std::string& text) {
  const Playout play = played("leetcode-441", "8");
  const std::vector<Section> sections = read_sections("# Idea\n\n" + text, &play);
  Strings texts;
  for (const Paragraph& paragraph : sections.at(0).paragraphs) texts.push_back(paragraph.text);
  return texts;
}

TEST(EditorialText, FillsInNumbersWordsAndDrawings) {
  EXPECT_EQ(filled("@let k = isqrt(n)\n{k:candy}, {k-1:row}\nand {if(move > n, 'x', 'y')}."),
            Strings{"2 candies, 1 row and y."});
  EXPECT_EQ(filled("Rows:\n@for i = 1 to completed\n  {i#o }\nDone."),
            (Strings{"Rows:", "o\no o\no o o", "Done."}));
}

TEST(EditorialText, EndsAParagraphAtAFalseCondition) {
  EXPECT_EQ(filled("One.\n@if n == 8\nTwo.\n@if n > 8\nThree.\n\nFour."),
            (Strings{"One. Two.", "Four."}));
}

TEST(EditorialText, SetsATableInColumnsAndSkipsTheMiddleOfALongOne) {
  EXPECT_EQ(filled("  | i | square\n@for i = 1 to 10^3\n  | {i} | {i^2}"),
            Strings{"   i   square\n"
                    "   1        1\n"
                    "   2        4\n"
                    "   3        9\n"
                    " ...\n"
                    " 997   994009\n"
                    " 998   996004\n"
                    " 999   998001\n"
                    "1000  1000000"});
}

TEST(EditorialText, CarriesNumbersThroughTheTurnsThatItSkips) {
  EXPECT_EQ(filled("@let x = 1\n@while x < 2^11\n  {x}\n@let x = 2x\n@end\nNow {x}."),
            (Strings{"1\n2\n4\n...\n128\n256\n512\n1024", "Now 2048."}));
}

TEST(EditorialText, LeavesOutWhatIsWorkedIfThereIsNoStart) {
  const std::vector<Section> sections = read_sections("# Idea\n\nHere {n}.\n\nAlways.\n");
  ASSERT_EQ(sections.at(0).paragraphs.size(), 1);
  EXPECT_EQ(sections[0].paragraphs[0].text, "Always.");
}

TEST(EditorialText, KeepsQuotedCodeApartFromProse) {
  const Paragraph one = read_sections("# Idea\n\nWrite `[0] *\nn`, or `x`\n")[0].paragraphs.at(0);
  EXPECT_EQ(one.text, "Write [0] * n, or x");
  EXPECT_EQ(one.runs(), (Strings{"Write ", "[0] * n", ", or ", "x", ""}));
}

TEST_F(Editorials, QuoteCodeInMarkdownButNotFromAUsersStory) {
  EXPECT_THAT(out("candy explain 7 4 --game 1103 --format markdown"),
              HasSubstr("as `[0] * people`."));
  put("g.toml",
      "round = 'A drops i'\n"
      R"(story = "Use `i`.\n\nTwo.")");
  EXPECT_THAT(out("candy explain 7 --game g.toml --format markdown"),
              HasSubstr("\nUse \\`i\\`.\n\nTwo.\n"));
}

TEST_F(Editorials, SayWhenAStartIsOutsideTheLimitsThatTheyAssume) {
  const auto note = [](const char* name, const char* values) {
    const Section first = editorial(played(name, values)).at(0);
    return first.heading == "Note" ? first.paragraphs.at(0).text : "";
  };
  EXPECT_EQ(note("441", "1e12"),
            "Here n is above the problem's limit of 2^31-1, which the text assumes.");
  EXPECT_EQ(note("441", "2^31-1"), "");
  EXPECT_THAT(note("811a", "1 0"), HasSubstr("Here b is below the problem's limit of 1,"));
  EXPECT_THAT(note("832a", "1 5"), HasSubstr("limit k <= n,"));
  // A derivation assumes only the lower limits.
  put("g.toml", "inputs = ['A 5..9']\nround = 'A drops i'");
  EXPECT_THAT(out("candy explain 4 --game g.toml"), HasSubstr("Here A is below"));
  EXPECT_THAT(out("candy explain 10 --game g.toml"), Not(HasSubstr("assumes")));
}

TEST_F(Editorials, TellOfAnEndInWordsThatLeadToTheAnswer) {
  const std::vector<std::array<const char*, 3>> ends = {
      {"strange-counter", "17", "Cycle 3 starts at 12 in second 10 and is down by 7 in second 17."},
      {"strange-counter", "4", "Cycle 2 starts at 6 in second 4."},
      {"1954", "100", "The smallest plot with enough apples holds 168, and has four sides of 6."},
      {"622a", "2", "Block 2 comes after 1 term, so term 2 is number 1 in that block."},
      {"10170", "3 20", "the group of 7, which comes on day 19 and whose last day is 25."},
      {"3100", "13 6", "and 2 more from the shop, which then asks for 8 empties when you have 2."}};
  for (const auto& [name, values, sentence] : ends) {
    EXPECT_THAT(told_outcome(played(name, values)).front(), testing::EndsWith(sentence));
  }
  EXPECT_THAT(out("candy 1e50 --game 622a"), HasSubstr("so term 1" + std::string(50, '0') + " is"));
  EXPECT_THAT(as_printed(played("622a", "2")), Not(HasSubstr("1 terms")));
  EXPECT_THAT(as_printed(played("pancakes", "1 1")), HasSubstr("= 1 customer."));
}

TEST_F(Editorials, TakeTheirExampleIfNoValuesCome) {
  EXPECT_EQ(out("echo | candy explain --game 1103"), out("candy explain 30 3 --game 1103"));
  EXPECT_EQ(out("echo | candy explain --game 441"), out("candy explain 8 --game 441"));
  EXPECT_THAT(out("echo 5 | candy explain --game 441"), HasSubstr("With n = 5:"));
  EXPECT_THAT(error("candy explain --rules 'A drops i' < /dev/null"), HasSubstr("A is missing"));
  EXPECT_THAT(out("candy games 82a"), AllOf(HasSubstr("1802 gives Penny"), HasSubstr("/82/A")));
}

TEST_F(Editorials, PrintASolutionWithoutReadingInput) {
  EXPECT_EQ(out("echo unread | { candy explain --game 441 --solution cpp; cat; }"),
            read_file(source_folder() / "games/leetcode-441.cpp") + "unread\n");
  EXPECT_THAT(error("candy explain --solution java"), HasSubstr("cpp or python"));
  EXPECT_THAT(error("candy games 441 -o own.toml; candy explain --game own.toml --solution cpp"),
              HasSubstr("your own game has no solution"));
}

}  // namespace
}  // namespace candy
