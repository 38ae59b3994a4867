// The sheets that the page deals to a class.
#include <map>
#include <set>

#include "catalog/game_file.hpp"
#include "catalog/published.hpp"
#include "export/broken_promises.hpp"
#include "export/class_sheets.hpp"
#include "shell.hpp"

namespace candy {
namespace {

std::string starts_on(const PupilSheets& sheets) {
  std::string text;
  for (const auto& sheet : sheets) {
    for (const Playout& play : sheet) text += spaced(play.inputs) + ';';
  }
  return text;
}

/// FNV-1a, which is the same on every system.
std::uint32_t digest_of(std::string_view text) {
  std::uint32_t digest = 2166136261U;
  for (const char c : text) digest = (digest ^ static_cast<unsigned char>(c)) * 16777619U;
  return digest;
}

/// Teachers hold printouts of these: the sheets of a seed, and those of a plain number.
std::map<std::string, std::pair<std::uint32_t, std::uint32_t>> released_digests() {
  return {
      {"donation", {0x05aaba2d, 0xa40b5b78}},
      {"atcoder-abc206b", {0xbc5309b5, 0x4b7073a9}},
      {"atcoder-abc243a", {0xe3baf15a, 0x64f506d2}},
      {"cf-1786a1", {0x53837160, 0x45ce3ba9}},
      {"cf-47a", {0xbf3b3d0a, 0xc367f9a5}},
      {"cf-492a", {0x2b42e68a, 0x97b7a639}},
      {"cf-622a", {0xbc5309b5, 0x0fc3fdc9}},
      {"cf-811a", {0x9695a134, 0x69ea98e9}},
      {"cf-82a", {0xa9b63d31, 0x468fd259}},
      {"cf-832a", {0x636cc56b, 0xd67127fc}},
      {"cf-92a", {0xb11929a1, 0x9927d321}},
      {"codechef-candy123", {0x9695a134, 0x69ea98e9}},
      {"codechef-tricoin", {0x53837160, 0x744b1d8e}},
      {"codejam-bullseye", {0x8306316b, 0x599af3b4}},
      {"codejam-pancakes", {0xce399753, 0x546b2238}},
      {"hackerearth-bricks", {0x81e937b8, 0x781a0443}},
      {"hackerrank-strange-counter", {0xb79512ee, 0x82f980e4}},
      {"kattis-pyramids", {0x83172fc5, 0xe8427a69}},
      {"leetcode-1103", {0x62e196a2, 0x124a3d86}},
      {"leetcode-1860", {0xfe5a3848, 0xe8351e27}},
      {"leetcode-1954", {0x053d34c6, 0xcb9a9673}},
      {"leetcode-3100", {0x6d9fb925, 0xedeedcbe}},
      {"leetcode-3360", {0xa20eaf52, 0x0ab08ccd}},
      {"leetcode-441", {0x53837160, 0x744b1d8e}},
      {"uva-10170", {0x5b39137c, 0xb98e05eb}},
  };
}

TEST(Worksheets, AreDealtAsTheyWereReleased) {
  for (const auto& [name, digest] : released_digests()) {
    const Limits limits(published_game(name));
    EXPECT_EQ(digest_of(starts_on(class_games(limits, 30, {6, 149999976}))), digest.first) << name;
    EXPECT_EQ(digest_of(starts_on(sheet_set(limits, 30, {6, 149999976}, SetLetter::none))),
              digest.second)
        << name;
  }
}

TEST(Worksheets, OnlyGainSheetsWhenTheClassGrows) {
  const Limits limits(published_game("cf-92a"));
  for (const SetLetter letter : {SetLetter::none, SetLetter::b}) {
    const auto dealt = [&](std::size_t pupils, std::uint64_t set) {
      return starts_on(sheet_set(limits, pupils, {6, set}, letter));
    };
    const std::string thirty = dealt(30, 7);
    EXPECT_THAT(dealt(31, 7), testing::StartsWith(thirty));
    EXPECT_THAT(thirty, testing::StartsWith(dealt(1, 7)));
    EXPECT_NE(dealt(30, 8), thirty);
  }
}

PupilSheets set_b1(const Spec& game, std::size_t questions = 6) {
  return sheet_set(Limits(game), 30, {questions, 1}, SetLetter::b);
}

/// What a teacher sees who lays a class's sheets side by side.
struct Survey {
  explicit Survey(const PupilSheets& sheets) {
    for (const auto& sheet : sheets) add(sheet);
  }

  void add(const std::vector<Playout>& sheet) {
    Integer moves;
    std::size_t words = 0;
    std::multiset<std::string> answers;
    for (const Playout& play : sheet) {
      moves += play.end.value();
      words += split_words(play.answer()).size();
      answers.insert(play.answer());
      lengths.insert(play.end.value());
      inputs.insert(play.inputs.begin(), play.inputs.end());
      ++uses[play.inputs];
      most_uses = std::max(most_uses, uses[play.inputs]);
    }
    moves_per_sheet.insert(moves);
    words_per_sheet.insert(words);
    mixes.insert(answers);
  }

  std::set<Integer> moves_per_sheet, words_per_sheet, lengths, inputs;
  std::set<std::multiset<std::string>> mixes;
  std::map<Values, int> uses;
  int most_uses = 0;
};

void expect_fair(const PupilSheets& sheets) {
  const Survey survey(sheets);
  EXPECT_EQ(repeated_sheets(sheets), 0);
  EXPECT_THAT(broken_promises(sheets, SetLetter::b), testing::IsEmpty());
  EXPECT_LE(survey.most_uses, 15);
  EXPECT_GE(*survey.lengths.begin(), 3);
  EXPECT_LE(*survey.moves_per_sheet.rbegin() - *survey.moves_per_sheet.begin(), 6);
  EXPECT_EQ(survey.words_per_sheet.size(), 1);
}

// Teachers will hold printouts of these too.
TEST(LetteredSets, AreFairInEveryPublishedGameAndNeverChange) {
  std::string all;
  for (const std::string& name : published_names()) {
    SCOPED_TRACE(name);
    const PupilSheets sheets = set_b1(published_game(name));
    expect_fair(sheets);
    EXPECT_LE(*Survey(sheets).lengths.rbegin(), 30);
    if (released_digests().contains(name)) all += starts_on(sheets);
  }
  EXPECT_EQ(digest_of(all), 1113521735U);
}

TEST(LetteredSets, AskNothingThatNeedsNoWork) {
  EXPECT_FALSE(Survey(set_b1(published_game("leetcode-1103"))).inputs.contains(1));
  const Spec copying = read_game_file("round = 'n drops k'\nanswer = '{completed}'");
  const Survey survey(set_b1(copying));
  for (const auto& [start, uses] : survey.uses) EXPECT_GT(start[1], 1);
}

TEST(LetteredSets, GiveEverySheetItsShareOfARareAnswer) {
  const Survey survey(set_b1(published_game("cf-47a"), 12));
  ASSERT_EQ(survey.mixes.size(), 1);
  EXPECT_EQ(survey.mixes.begin()->count("YES"), 4);
}

TEST(LetteredSets, FindSmallStartsWhereGamesAreShortOrLong) {
  const std::map<std::string, int> largest_inputs = {
      {"round = 'A drops 11-i, B drops 11-i'", 50},
      {"round = 'A takes 11-i from pot, B takes 11-i from pot'", 54},
      {"inputs = ['n 100..10^9']\nround = 'A takes 2 from n, B takes 3 from n'", 160},
      {"inputs = ['n 10^6..10^9']\nround = 'A takes i from n, B takes i from n'", 1'010'000},
      {"round = 'A takes 100000 from pot, B takes 250000 from pot'", 1'000'000}};
  for (const auto& [file, largest] : largest_inputs) {
    SCOPED_TRACE(file);
    const Spec game = read_game_file(file);
    const PupilSheets sheets = set_b1(game);
    expect_fair(sheets);
    const Survey survey(sheets);
    EXPECT_LE(*survey.inputs.rbegin(), largest);
    const std::multiset<std::string> even = {"A", "A", "A", "B", "B", "B"};
    EXPECT_THAT(survey.mixes, testing::ElementsAre(even));
  }
}

TEST(LetteredSets, RepeatASheetOnlyWhenThereIsNoOther) {
  const Spec game = read_game_file("inputs = ['n 1..8']\nround = 'n drops 1'");
  EXPECT_EQ(repeated_sheets(set_b1(game, 6)), 30 - 28);  // 28 ways to choose 6 of 8.
  EXPECT_EQ(repeated_sheets(set_b1(game, 7)), 30 - 8);
  EXPECT_EQ(repeated_sheets(set_b1(game, 4)), 0);
  EXPECT_THAT([&] { set_b1(game, 9); },
              testing::ThrowsMessage<std::exception>(HasSubstr("found only 8 starts")));
}

TEST(LetteredSets, SayWhichPromiseTheyBreak) {
  const Spec endless = own_rules("A gives 1 to B, B gives 1 to A");
  EXPECT_THAT(broken_promises(set_b1(endless), SetLetter::b),
              testing::ElementsAre(HasSubstr("Not every question needs work: in 180 of 180"),
                                   "There is no mix of answers: every one is B."));

  const Spec game = read_game_file(
      "round = 'n drops 1'\nanswer = \"{if(completed < 50, 'few', 'a b c d e f g h')}\"");
  const auto told = [&](const std::vector<Values>& starts, SetLetter letter) {
    PupilSheets sheets(starts.size());
    for (std::size_t i = 0; i < starts.size(); ++i) {
      for (const Integer& n : starts[i]) sheets[i].push_back(play_out(game, {n}));
    }
    return broken_promises(sheets, letter);
  };
  const std::vector<Values> unfair = {{5, 6}, {6, 5}, {70, 80}};
  EXPECT_THAT(told(unfair, SetLetter::b),
              testing::ElementsAre(HasSubstr("a game has 81 moves"), HasSubstr("from 0 to 2 times"),
                                   HasSubstr("moves: from 13 to 152"),
                                   HasSubstr("values to write: from 2 to 16"),
                                   "1 sheet repeats an earlier one. This set uses 4 starts."));
  EXPECT_THAT(told(unfair, SetLetter::none), testing::ElementsAre(HasSubstr("1 sheet repeats")));
  EXPECT_THAT(told({{5, 6}, {5, 7}, {5, 8}}, SetLetter::b),
              testing::Contains("A start is on more than half of the sheets: 3 of 3."));
}

TEST(Worksheets, AskInWordsForAnAnswerThatIsAFormula) {
  const std::map<std::string, std::string> questions = {
      {"{if(heap == 0, 'YES', 'NO')}", "YES if heap ends with 0, else NO"},
      {"{if(winner != 'A' or heap > n/2, 1, -1)}",
       "1 if the winner is anything but A or heap ends with more than (n divided by 2, rounded "
       "down), else -1"},
      {"{if(A < B, 'B', if(A >= 9, 'A', 'tie'))}",
       "B if A ends with less than what is in B, else A if A ends with at least 9, else tie"},
      {"{heap % 2 == 1}", "1 if the remainder of what is in heap divided by 2 is 1, else 0"},
      {"{max(A, B)} {n}", "the larger of what is in A and what is in B, then the value of n"},
      {"{2*(move - 1) - heap}", "(2 times (the move that fails minus 1)) minus what is in heap"}};
  const std::string rules =
      "inputs = ['n']\nstart = {heap = 'n'}\nround = 'A takes i from heap, B takes i from heap'\n";
  for (const auto& [answer, question] : questions) {
    EXPECT_EQ(read_game_file(rules + "answer = \"" + answer + '"').question, question);
  }
}

}  // namespace
}  // namespace candy
