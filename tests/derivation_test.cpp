#include "derive/derivation.hpp"

#include "catalog/game_file.hpp"
#include "catalog/game_keys.hpp"
#include "catalog/published.hpp"
#include "derive/closed_form.hpp"
#include "derive/editorial.hpp"
#include "derive/worked_start.hpp"
#include "game/solver.hpp"
#include "game/spec.hpp"
#include "game/values.hpp"
#include "random_rounds.hpp"
#include "shell.hpp"

namespace candy {
namespace {

Integer value_in_round(const std::string& formula, const Playout& play, std::size_t round) {
  Strings names = play.game->input_names();
  names.push_back(free_letter(*play.game));
  Values values = play.inputs;
  values.emplace_back(round);
  return evaluate(read_formula(formula, names), {values});
}

Strings reason(const Playout& play) {
  Strings texts;
  for (const Section& section : editorial(play)) {
    for (const Paragraph& paragraph : section.paragraphs) texts.push_back(paragraph.text);
  }
  return texts;
}

std::string reason_for(const Spec& game, const Values& inputs) {
  return join(reason(play_out(game, inputs)), "\n");
}

/// A published game as if it were a user's own, which has only the derivation.
Spec copy_of(const char* name) { return read_game_file(published_game(name).toml); }

TEST(Balances, EqualPlayingForRandomRounds) {
  std::mt19937 random(6);
  int formulas = 0;
  for (int trial = 0; trial < 400; ++trial) {
    RandomRound round(random);
    const Spec game = own_rules(round.text);
    const Playout play = solve(game, round.inputs(game));
    if (!play.end) continue;
    const auto all = balances(play);
    const simulation::History history = round.simulate();
    for (std::size_t n = 0; all[0] && n < std::min<std::size_t>(history.moves.size(), 20); ++n) {
      const simulation::Move& move = history.moves[n];
      const std::string& formula = all[n % all.size()].value();
      ASSERT_EQ(value_in_round(formula, play, n / all.size() + 1),
                history.piles[n][move.payer] - move.amount)
          << round.text << ": " << formula;
    }
    formulas += static_cast<int>(all[0].has_value());
    if (trial % 40 == 0) {
      EXPECT_THAT(reason(play), testing::Contains(testing::ContainsRegex("answer|wins|loses")));
    }
  }
  EXPECT_GT(formulas, 200);
}

TEST(Balances, EqualTheTableInEveryGameThatHasThem) {
  std::vector<Spec> games = {read_game_file(R"(inputs = ['n', 'a']
    places = 'n'
    start = { P = 'a*min(a, 9)', pot = 'a^2/2' }
    round = 'P[j] gives i+j to pot, pot drops j*r, P[j] takes 2 from pot')")};
  for (const std::string& name : published_names()) games.push_back(published_game(name));
  for (const Spec& game : games) {
    const Playout play =
        play_out(game, read_values(game, game.samples.empty() ? "3 50" : game.samples[0].input));
    const auto all = balances(play);
    ASSERT_EQ(all.size(), play.round.size());
    ASSERT_EQ(all[0].has_value(), !game.rules.larger_pays) << game.name;
    for (std::size_t n = 0; all[0] && n < play.end; ++n) {
      EXPECT_EQ(value_in_round(all[n % all.size()].value(), play, n / all.size() + 1),
                play.piles_after(n)[play.turn(n + 1).payer] - play.due(n + 1))
          << game.name;
    }
  }
}

TEST(Answers, EqualTheGamesOwnAfterTheMovesThatArePaid) {
  std::vector<Spec> games = {read_game_file(R"(inputs = ['n']
    start = { pot = '9n' }
    round = 'A takes i*2^i from pot, B takes i*2^i from pot'
    answer = '{needs - pot + n/2*move}')")};
  for (const std::string& name : published_names()) games.push_back(published_game(name));
  int formulas = 0;
  for (const Spec& game : games) {
    std::optional<Accounts> accounts = accounts_by_move(game);
    if (!accounts && !game.rules.larger_pays) accounts = accounts_by_round(game);
    if (!accounts || !accounts->answer) continue;
    ++formulas;
    const std::string formula =
        Notation{accounts->variable, false}.expanded(*accounts->answer).text;
    Strings names = game.input_names();
    names.push_back(accounts->variable);
    for (int n = 2; n < 200; ++n) {
      Values values(game.inputs.size(), n);
      values[0] = values.size() > 1 ? 2 + n * n % 97 : n;
      const Playout play = play_out(game, values);
      values.push_back(play.end.value() - 1);
      ASSERT_EQ(evaluate(read_formula(formula, names), {values}).str(), play.answer()) << formula;
    }
  }
  EXPECT_GE(formulas, 12);
}

using ClosedForm = Shell;

// Python is given each condition and its closed form, and counts the rounds that meet it.
TEST_F(ClosedForm, EqualsCountingTheRounds) {
  std::string script = R"(import math
floor = lambda x: math.floor(x + 1e-9)
sqrt, log2, log3 = math.sqrt, math.log2, lambda x: math.log(x, 3)
def check(balance, last, proviso):
    for A, B, n in ((a, 3 * a % 41, n) for a in range(90) for n in (1, 2, 5)):
        holds = lambda k: eval(balance, dict(A=A, B=B, n=n, k=k)) >= 0
        if "> 0" in proviso and not eval(proviso.split(" and ")[0]) or "fits" in proviso and not holds(1):
            continue
        k = 0
        while holds(k + 1):
            k += 1
        assert eval(last) == k, (balance, last, A, B, n)
    print("ok")
)";
  std::string expected;
  for (const char* rules : {"A drops i, B drops i", "A gives i to B, B gives i to A", "A drops n*i",
                            "A drops 2n+4i-3", "A drops r, A drops 2r", "A drops n, A drops 3",
                            "A drops 3r^2-3r+1", "A drops 3*2^r, A drops 2^r", "A drops 2*3^(i-1)",
                            "A gives 3r+n to B, B gives r to A", "A drops 4, A drops 5r-5"}) {
    const Spec game = own_rules(rules);
    const Accounts accounts = accounts_by_round(game);
    const Notation code = {"k", false};
    for (std::size_t step = 0; step < accounts.amounts.size(); ++step) {
      const Symbolic& start = accounts.starts[game.rules.steps[step].payer];
      const LastRound last = last_round(game, accounts, code, accounts.payer_losses[step], start);
      ASSERT_TRUE(step > 0 || last.kind == LastRound::Kind::formula) << rules;
      if (last.kind != LastRound::Kind::formula) continue;
      script += "check(*(text.replace('^', '**') for text in ('" +
                code.expanded(start - accounts.payer_losses[step]).text + "', '" + last.formula +
                "', '" + last.proviso + "')))\n";
      expected += "ok\n";
    }
  }
  put("check.py", script);
  EXPECT_EQ(out("python3 check.py"), expected);
}

TEST(Derivation, ReadsAsAnEditorial) {
  const std::vector<std::tuple<const char*, Values, const char*>> phrases = {
      {"811a", {7, 6}, "For round k, the amounts are 2k-1 and 2k."},
      {"811a",
       {7, 6},
       "After k rounds, Vladik has paid 1 + 3 + ... + (2k-1) = k^2, and Valera has paid "
       "2 + 4 + ... + 2k = k(k+1)."},
      {"811a",
       {7, 6},
       "So Vladik can move in round k while k^2 <= a, and Valera while k(k+1) <= b."},
      {"811a", {7, 5}, "k = floor(sqrt(a)) for Vladik"},
      {"donation", {2, 3}, "A holds X - k^2 + k(k+1) = X+k, and B holds Y + k^2 - k(k+1) = Y-k."},
      {"donation", {2, 3}, "But after move 1 of round k, A has still to get 2k."},
      {"1786a1", {17}, "Alice holds k(2k-1) + 2k(k+1) = k(4k+1)"},
      {"donation", {2, 3}, "B wins exactly when X <= Y."},
      {"441", {8}, "So row k fits while k(k+1)/2 <= n."},
      {"1103", {7, 4}, "P[j] holds "},
      {"1103", {7, 4}, "For the answer, play the last round move by move."},
      {"832a", {10, 4}, "i = floor(n/k)."},
      {"492a", {25}, "k(k+1)(k+2)/6 <= n"},
      {"492a", {25}, "binary search on k"},
      {"622a", {3}, "the answer is n-k(k+1)/2."},
      {"1954", {13}, "If ring k is the last that falls short, the answer is 8k+8."},
      {"bricks", {13}, "the smallest k with 3k(k+1)/2 >= N."},
      {"3100", {13, 6}, "the amount is numExchange+k-1, of which 1 comes back."},
      {"92a", {4, 11}, "k*n(n+1)/2 <= m"},
      {"3360", {12}, "may fall as well as rise"},
      {"pancakes", {8, 11}, "k(k+1)/2 <= |L-R|"},
      {"pancakes", {8, 11}, "and left on a tie"},
  };
  for (const auto& [name, inputs, phrase] : phrases) {
    EXPECT_THAT(reason_for(copy_of(name), inputs), HasSubstr(phrase));
  }
  EXPECT_THAT(reason_for(own_rules("candies drops i"), {9}), HasSubstr("sqrt(8*candies+1)"));
}

TEST(Derivation, StatesOnlySizesThatAStartShows) {
  const std::string two = "inputs = ['A 1..10^6', 'n 1..10^6']\nround = 'A drops i'\n";
  const std::vector<std::tuple<std::string, const char*, const char*>> files = {
      {"inputs = ['A 1..46400', 'K 1..10^6']\nround = 'A drops K^i'", "46400 46400",
       "reaches 2,153,006,400, so 32 bits are too few"},
      {replaced(published_game("abc243a").toml, "10^5", "10^9"), "9 1 1 1",
       "k(A+B+C) reaches 3,000,000,000, so 32 bits are too few"},
      {"inputs = ['A 1..10^9']\nround = 'A drops 1'\nanswer = '{9move}'", "5", "9,000,000,009"},
      {two + "start = { A = 'A*n' }\nrequire = 'A == 2n+12346'", "5 2", "32 bits are too few"},
      {two + "start = { A = 'A*n/(A+n)' }", "5 2", "A*n reaches 1e12"},
      {"inputs = ['A', 'B']\nround = 'larger(A, B) drops i'", "2e18 0", "64 bits are too few"},
      {"round = 'F takes A from p, G takes B from p, H takes C from p, J takes D from p'",
       "1e18 1 0 0 0", "at least until move 4e18,"},
      {"round = 'A drops 1 + K*2^i'", "1e18 0", "until move 1e18, as it does from this start."},
      {"inputs = ['A 1..10^9', 'n 1..9']\nround = 'A drops min(n, 5)*i'", "9 1",
       "reaches 40,000,000,025"},
      {published_game("bullseye").toml, "3 40", "64 bits are too few"},
  };
  for (const auto& [file, start, phrase] : files) {
    const Spec game = read_game_file(file);
    EXPECT_THAT(reason_for(game, read_values(game, start)), HasSubstr(phrase));
  }
  EXPECT_THAT(reason_for(copy_of("1786a1"), {17}), Not(HasSubstr("bits")));
}

TEST(Derivation, FindsTheLongestGameAtAnyCorner) {
  const Spec toll = read_game_file(
      "inputs = ['N 1..10^18', 'K 1..10^9']\nround = 'A takes K*r from N, B takes r^2 from N'");
  EXPECT_THAT(
      reason_for(toll, {10, 2}),
      AllOf(HasSubstr("at least until move 2,884,498, as it does from N = 10^18 and K = 1."),
            Not(HasSubstr("set no limits"))));
  // With K = 0 it never ends.
  EXPECT_THAT(reason_for(own_rules("A drops K*i"), {9, 2}),
              AllOf(HasSubstr("move 1,414,213,562, as it does from A = 10^18 and K = 1."),
                    HasSubstr("set no limits, so suppose that an input may be up to 10^18")));
}

TEST(Derivation, ShowsEachSumBeforeItJoinsThem) {
  EXPECT_THAT(
      reason_for(own_rules("A takes r^2 from wall, B takes 2^r from wall"), {100}),
      AllOf(HasSubstr("1 + 4 + ... + k^2 = k(k+1)(2k+1)/6, and 2 + 4 + ... + 2^k = 2*2^k-2."),
            HasSubstr("has paid k(k+1)(2k+1)/6 + (2*2^k-2) = (12*2^k+"),
            HasSubstr("the wall has still to pay 2^k.")));
  EXPECT_THAT(reason_for(own_rules("A takes r from wall, B takes K^r from wall"), {100, 2}),
              HasSubstr("has paid t(t+1)/2 + K*if(K == 1, t, (K^t-1)/(K-1)) = "));
}

TEST(Derivation, TellsOfNoEndIfThereIsNone) {
  EXPECT_THAT(reason_for(own_rules("A gives 1 to B, B gives 1 to A"), {5, 5}),
              AllOf(HasSubstr("A whole round leaves every pile as it was."),
                    testing::EndsWith("Then 1 <= 5 in every round, so the game never ends."),
                    Not(testing::ContainsRegex("A holds A|lose|tie"))));
  EXPECT_THAT(reason_for(own_rules("A drops K*i"), {9, 0}),
              Not(testing::ContainsRegex("last move|answer|bits")));
}

TEST(WorkedStart, PutsTheReadersNumbersIntoTheFormulas) {
  const std::vector<std::tuple<Spec, Values, const char*>> phrases = {
      {own_rules("A drops i^2"), {100}, "k = 6 gives 6*(6+1)*(2*6+1)/6 = 91 <= 100, and k = 7"},
      {own_rules("A drops i^2"), {100}, "ends at move 7, and the answer is 6+1 = 7."},
      {own_rules("A drops i"), {100}, "gives floor((sqrt(8*100+1)-1)/2) = 13."},
      {own_rules("A drops c/2+r"), {23, 5}, "k = 4 gives 4*(2*2+4+1)/2 = 18 <= 23"},
      {own_rules("A drops K^i"), {100, 3}, "t = 4 gives 3*40 = 120 > 100."},
      {copy_of("bricks"), {18}, "k = 3 gives 3*3*(3+1)/2 = 18 >= 18."},
      {copy_of("3100"), {13, 6}, " = 19 > 13."},
      {copy_of("pancakes"), {8, 11}, "the number of moves made is 2+2+1 = 5."},
      {read_game_file("inputs = ['n 1..8', 'P']\nplaces = 'n'\nround = 'P drops 9-j'"),
       {3, 50},
       "the place that fails, j = 2"},
  };
  for (const auto& [game, inputs, phrase] : phrases) {
    EXPECT_THAT(reason_for(game, inputs), HasSubstr(phrase));
  }
}

TEST(WorkedStart, EqualsPlayingForRandomRounds) {
  std::mt19937 random(7);
  int worked = 0;
  for (int trial = 0; trial < 150; ++trial) {
    RandomRound round(random);
    const Spec game = own_rules(round.text);
    const Playout play = solve(game, round.inputs(game));
    const simulation::History history = round.simulate();
    const Derivation derivation = derive(game);
    if (history.end != simulation::End::unpaid || !derivation.analysis) continue;
    const std::string text = join(worked_start(play, derivation), " ");
    const Strings words = split_words(text, ",");
    for (std::size_t i = 0; i + 3 < words.size(); ++i) {
      if (words[i] != "gives" || words[i + 2] != "=" || words[i + 1].starts_with("floor")) continue;
      EXPECT_EQ(read_constant(words[i + 1]), read_constant(replaced(words[i + 3], ".", "")))
          << text;
    }
    if (derivation.analysis->payment == Analysis::Payment::round) continue;
    const simulation::Move& last = history.moves.back();
    const Integer start = history.piles.front()[last.payer];
    const Integer loss = start - history.piles.back()[last.payer] + last.amount;
    EXPECT_THAT(text, HasSubstr(' ' + loss.str() + " > " + start.str() + '.')) << round.text;
    ++worked;
  }
  EXPECT_GT(worked, 40);
}

TEST(Derivation, WarnsAtEveryRootAndLogarithm) {
  for (const char* const rules :
       {"A drops 3i^2-3i+1", "A drops 2^(i-1)", "A drops i", "larger(A, B) drops i", "A drops 7"}) {
    const Spec game = own_rules(rules);
    const std::string text = reason_for(game, Values(game.inputs.size(), 64));
    EXPECT_EQ(contains(text, "In floating point"), game.title != "A drops 7") << text;
  }
}

TEST(Derivation, TakesARoundWholeOnlyIfNoAmountIsNegative) {
  EXPECT_THAT(reason_for(own_rules("A drops 15, A drops 10, A drops 20-10i"), {20}),
              AllOf(Not(HasSubstr("all of round")), HasSubstr("A again while")));
}

TEST(Derivation, SaysWhatEachLetterStandsFor) {
  const Spec places =
      read_game_file("inputs = ['n 1..8', 'P']\nplaces = 'n'\nround = 'P drops 9-j'");
  EXPECT_THAT(reason_for(places, {3, 50}),
              AllOf(HasSubstr("So at place j, P can move in round k while"),
                    HasSubstr("The last round that fits at place j is k ="),
                    HasSubstr("fits at every place j from 1 to n"),
                    HasSubstr("a pile's name stands for its start")));
  const std::string shifted = "round = 'A drops i, B drops i'\nstart = { B = 'B-1' }";
  EXPECT_THAT(reason_for(read_game_file(shifted), {5, 5}),
              AllOf(HasSubstr("A and B stand for the inputs"), Not(HasSubstr("for its start"))));
}

TEST(Derivation, CopesWithAnyRules) {
  EXPECT_THAT(reason_for(own_rules("A gives p to B, B gives q to A"), {9, 9, 2, 3}),
              HasSubstr("while q+(p-q)k <= A"));
  EXPECT_THAT(reason_for(own_rules("A gives i^2 to B, B gives r to A"), {9, 9}),
              AllOf(HasSubstr(" = B+k(k-1)(8k+5)/6"), HasSubstr("For A, the left side only grows"),
                    HasSubstr("never fails for B.\nSo B cannot lose.")));
  EXPECT_THAT(reason_for(own_rules("A gives i to B, B gives i-1 to A"), {4, 4}),
              HasSubstr("A has still to get 2k-1."));
  EXPECT_THAT(reason_for(own_rules("A drops c/2+r"), {23, 1}), HasSubstr("is floor(c/2)+k."));
  EXPECT_THAT(reason_for(own_rules("A drops K^i"), {9, 2}),
              HasSubstr("An amount that doubles in each round"));
  EXPECT_THAT(reason_for(own_rules("A drops r, B drops 2, A drops r, B drops 3"), {9, 9}),
              HasSubstr("A can pay all of round k while k(k+1) <= A, and B while 5k <= B."));
  EXPECT_THAT(reason_for(own_rules("A gives 1 to B, B gives 1 to A"), {0, 1}),
              HasSubstr("fails in the first round or never"));
  EXPECT_THAT(reason_for(own_rules("A drops k*i"), {9, 2}), HasSubstr("k*t(t+1)/2 <= A"));
  EXPECT_THAT(reason_for(own_rules("A drops i^p"), {9, 2}), HasSubstr("playing the game"));
}

using Explain = Shell;

TEST_F(Explain, GivesTheBalancesAsJson) {
  EXPECT_THAT(out("candy explain 7 6 --game 811a --json"),
              AllOf(testing::StartsWith(R"({"answer":"Vladik",)"),
                    HasSubstr(R"("sentences":["Vladik makes 2 gifts, )"),
                    testing::EndsWith(R"-("variable":"k","balances":["a - k^2","b - k*(k+1)"]})-"
                                      "\n")));
  EXPECT_THAT(out("candy explain 2 2 --game 1860 --json"), HasSubstr(R"("balances":[null,null])"));
}

TEST_F(Explain, TeachesInAWorksheetsAnswers) {
  EXPECT_THAT(
      run("candy export w --format worksheet --game 441; cat w/answers.md").out,
      AllOf(HasSubstr("takes k(k+1)/2 coins"), HasSubstr("You can fill "), Not(HasSubstr("bit"))));
}

}  // namespace
}  // namespace candy
