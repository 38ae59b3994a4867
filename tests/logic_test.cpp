// Judging the logic apart from the layout: sentences, numbers, input and the choice of a function.
#include <fmt/format.h>
#include <gmock/gmock.h>

#include "diagnose/functions.hpp"
#include "fake_host.hpp"

namespace candy {
namespace {

using testing::HasSubstr;
using testing::Not;

/// A sentence with the winner for {0} and the loser for {1}, perhaps the wrong way round.
Report check_sentence(const std::string& sentence, bool swapped, std::string_view game) {
  FakeHost host(game);
  host.settings.sampling.cases = 50;
  return host.check([&](const Numbers& in) {
    const Values values(in.begin(), in.begin() + std::ssize(host.game.inputs));
    const Playout play = play_out(host.game, values);
    return says(fmt::format(fmt::runtime(sentence), swapped ? play.loser() : play.winner(),
                            swapped ? play.winner() : play.loser(), in[0]));
  });
}

TEST(Sentences, AreRightOneWayRoundAndWrongTheOther) {
  for (const std::string_view game : {"donation", "811a", "3360"}) {
    for (const std::string sentence :
         {"{0} wins", "Player {0} won!", "{1} loses", "The winner is {0}.", "The loser is\n{1}",
          "Enter the candies of A and B: {0} wins", "Enter X and Y{0} wins", "{0} beats {1}",
          "{1} loses to {0}", "{1} is defeated by {0}", "Winner: {0}, Loser: {1}",
          "{1} does not win", "{1} can't pay {2} candies, so {0} wins", "{1} ran out of candies",
          "If A cannot pay, B wins.\n{0} gives 3 to {1}\n{0} WINS\nA has {2}. Bye!",
          "\x1b[32m{0}\x1b[0m is the winner 🎉", "{0} wins: true\n", "{1} wins: False"}) {
      EXPECT_EQ(check_sentence(sentence, false, game).logic, Logic::right) << game << sentence;
      EXPECT_EQ(check_sentence(sentence, true, game).logic, Logic::wrong) << game << sentence;
    }
  }
}

TEST(Sentences, ThatAlwaysNameOneWinnerAreWrongWhoeverCannotPay) {
  EXPECT_EQ(check_sentence("{1} cannot pay. A wins!", false, default_game).logic, Logic::wrong);
  EXPECT_EQ(check_sentence("{1} cannot pay. Thanks, A", false, default_game).logic, Logic::right);
}

TEST(Sentences, AreNotGuessedAt) {
  for (const std::string sentence : {"{1} verliert", "{0} is happy", "{0} {1}"}) {
    const Report report = check_sentence(sentence, false, default_game);
    EXPECT_EQ(report.logic, Logic::unknown) << sentence;
    EXPECT_THAT(report.hint, HasSubstr("cannot be told"));
  }
}

TEST(Sentences, MayCallThePlayersByTheirOrder) {
  const auto logic = [](const std::string& if_a_wins, const std::string& if_b_wins) {
    FakeHost host;
    host.settings.sampling.cases = 50;
    const auto program = [&](const Numbers& in) {
      return says("Enter the first pile of A: " + (in[0] > in[1] ? if_a_wins : if_b_wins));
    };
    return host.check(program).logic;
  };
  for (const auto& [first, second] : {std::pair{"First", "Second"},
                                      {"The first player wins.", "The second player wins."},
                                      {"Player 1 wins", "Player 2 wins"},
                                      {"Winner: player1", "Winner: player2"},
                                      {"Player Two loses", "Player One loses"},
                                      {"Alice", "Bob"},
                                      {"B is the first to lose", "A is the first to lose"}}) {
    EXPECT_EQ(logic(first, second), Logic::right) << first;
    EXPECT_EQ(logic(second, first), Logic::wrong) << first;
  }
  EXPECT_EQ(logic("Player 0 wins", "Player 1 wins"), Logic::unknown);
}

TEST(Sentences, ThatCallADrawAreWrong) {
  const Report report = FakeHost().check([](const Numbers& in) {
    return says(in[0] == in[1] ? "It's a draw" : "Player " + donation_winner(in));
  });
  EXPECT_EQ(report.logic, Logic::wrong);
  EXPECT_EQ(report.failure.value().trial.input, "0 0\n");
}

TEST(Sentences, ThatNameTwoWinnersAreWrongUnlessTheyAreATrace) {
  for (const std::string end : {"\n", " wins\n"}) {
    const Report report = FakeHost().check([&](const Numbers& in) {
      return says((in[0] >= in[1] ? "A" + end : "") + (in[0] <= in[1] ? "B" + end : ""));
    });
    EXPECT_EQ(report.logic, Logic::wrong);
    EXPECT_EQ(report.failure.value().trial.input, "0 0\n");
  }
  const auto traces = [](const Numbers& in) {
    return says(std::string(in[0] % 2 == 0 ? "A\nB\n" : "B\nA\n") + donation_winner(in));
  };
  EXPECT_EQ(FakeHost().check(traces).logic, Logic::right);
}

TEST(Sentences, MaySayNoByADenial) {
  const auto checked = [](const std::string& if_yes, const std::string& if_no) {
    return FakeHost("47a").check([&](const Numbers& in) {
      const long long rows = full_rows(in[0]);
      return says(rows * (rows + 1) / 2 == in[0] ? if_yes : if_no);
    });
  };
  EXPECT_EQ(checked("It is triangular.", "It isn't triangular.").logic, Logic::right);
  EXPECT_EQ(checked("Nothing is not used", "Some are left").logic, Logic::unknown);
  EXPECT_THAT(advice(checked("YES", "")), Not(HasSubstr("count")));
}

/// A sentence with the answer plus `error` for {0}, the input for {1} and what is left for {2}.
Logic logic_of_numbers(const std::string& sentence, int error, bool traces = false) {
  FakeHost host("441");
  host.limits.replace(&Input::most, {"1000"});
  return host
      .check([&](const Numbers& in) {
        const long long rows = full_rows(in[0]);
        std::string trace;
        for (int row = 1; traces && row <= rows; ++row) trace += fmt::format("Row {}\n", row);
        return says(trace + fmt::format(fmt::runtime(sentence), rows + error, in[0],
                                        in[0] - rows * (rows + 1) / 2));
      })
      .logic;
}

TEST(Numbers, AreToldFromEchoesLabelsAndTraces) {
  for (const bool traces : {false, true}) {
    for (const std::string sentence : {"Rows: {0}", "{0}.0", "Task 1: {0} rows from {1} coins"}) {
      EXPECT_EQ(logic_of_numbers(sentence, 0, traces), Logic::right) << sentence;
      EXPECT_EQ(logic_of_numbers(sentence, 1, traces), Logic::wrong) << sentence;
    }
    EXPECT_EQ(logic_of_numbers("{0} rows\n{2} left", 0, traces), Logic::right);
    EXPECT_EQ(logic_of_numbers("{0} rows\n{2} left", 1, traces), Logic::unknown);
  }
}

TEST(Numbers, AreTakenFromWhereTheProgramPutsItsAnswer) {
  const auto logic = [](const auto& output) {
    return FakeHost("441")
        .check([&](const Numbers& in) { return says(output(full_rows(in[0]))); })
        .logic;
  };
  EXPECT_EQ(logic([](auto rows) { return fmt::format("debug {}\nAnswer: {}", rows, rows + 1); }),
            Logic::wrong);
  EXPECT_EQ(logic([](auto rows) {
              return fmt::format("{}\nTook {} s", rows, 1.5e-5 * static_cast<double>(rows % 9 + 1));
            }),
            Logic::right);
  EXPECT_EQ(logic([](auto rows) { return "Rows: " + grouped(static_cast<std::size_t>(rows)); }),
            Logic::right);
  EXPECT_EQ(logic([](auto rows) {
              const std::string trace =
                  join(Strings(static_cast<std::size_t>(rows % 3), "7\n"), "");
              return fmt::format("{}Next row: {}\n{}", trace, rows + 1, rows);
            }),
            Logic::right);
}

TEST(Numbers, DoNotExcuseAnItemTooMany) {
  FakeHost host("1103");
  const Report report = host.check([&](const Numbers& in) {
    return says(play_out(host.game, {in[0], in[1]}).answer() + " 0");
  });
  EXPECT_EQ(report.logic, Logic::wrong);
}

TEST(Numbers, AreReadFromAListWithLabels) {
  for (const int error : {0, 1}) {
    FakeHost host("1103");
    host.settings.sampling.cases = 50;
    const Report report = host.check([&](const Numbers& in) {
      std::string output;
      int person = 0;
      for (const auto& held : split_words(play_out(host.game, {in[0] + error, in[1]}).answer())) {
        output += fmt::format("Person {} gets {}\n", ++person, held);
      }
      return says(output);
    });
    EXPECT_EQ(report.logic, error == 0 ? Logic::right : Logic::wrong);
  }
}

TEST(Layouts, KeepTheirVerdictUnlessLoose) {
  FakeHost host;
  host.can_read = [](std::string_view input) { return input.find_first_of(" ,") > input.size(); };
  const auto right = [](const Numbers& in) { return says(donation_winner(in)); };
  const Report strict = host.check(right);
  EXPECT_EQ(strict.verdict, Verdict::runtime_error);
  EXPECT_THAT(report_text(strict, headline(strict), host.game, host.settings),
              testing::StartsWith("The logic is right (donation): 500 cases"));
  EXPECT_THAT(advice(strict), HasSubstr("each value on a line of its own. It should read X and Y"));

  host.settings.loose = true;
  EXPECT_EQ(host.check(right).verdict, Verdict::accepted);
  const Report wrong =
      host.check([](auto& in) { return says(in[0] <= in[1] + in[1] ? "B" : "A"); });
  EXPECT_EQ(wrong.verdict, Verdict::wrong_answer);
  EXPECT_EQ(wrong.failure.value().trial.input, "2\n1\n");
}

TEST(Layouts, AreEachNamed) {
  const auto fault = [](std::string_view game, const auto& output, int status = 0) {
    FakeHost host(game);
    const Report report = host.check([&](const Numbers& in) {
      const auto answer = [&](std::size_t at) {
        if (at + 1 >= in.size()) return std::string();
        const Playout play = solve(host.game, {in[at], in[at + 1]});
        return play.answer();
      };
      return candy::Run{.status = status, .output = output(answer, in.size())};
    });
    EXPECT_EQ(report.logic, Logic::right) << report.layout;
    return report.layout;
  };
  const auto first = [](auto answer, std::size_t) { return answer(0); };
  const auto counted = [](auto answer, std::size_t) { return answer(1); };
  const auto glued = [](auto answer, std::size_t size) {
    std::string all;
    for (std::size_t at = 1; at < size; at += 2) all += answer(at);
    return all;
  };
  EXPECT_THAT(fault("donation", counted), HasSubstr("expects a line before the values"));
  EXPECT_THAT(fault("donation", first, 3), HasSubstr("exit code"));
  EXPECT_THAT(fault("donation", [](auto answer, std::size_t) { return lowercase(answer(0)); }),
              HasSubstr("letter case"));
  EXPECT_THAT(fault("candy123", first), HasSubstr("does not read the count"));
  EXPECT_THAT(fault("candy123", counted), HasSubstr("only the first case"));
  EXPECT_THAT(fault("candy123", glued), HasSubstr("a line each"));
  EXPECT_THAT(fault("bullseye", counted), HasSubstr("needs \"Case #1: \""));
}

std::string likely(const std::string& source, Syntax syntax) {
  Strings names;
  const Limits limits(published_game(default_game));
  for (const Entry& entry : likely_functions({limits, {}, outline_of(source, syntax)})) {
    names.push_back(join(entry.owners, ".") + '.' + entry.function);
  }
  return join(names, " ");
}

TEST(Outlines, FindTheFunctionThatTakesTheInputs) {
  EXPECT_EQ(likely("# def a(x, y):\n\"\"\"\ndef b(x, y):\n\"\"\"\ndef larger(a, b): pass\n"
                   "class G:\n  def play(self, x: int,\n y, move=1):\n"
                   "    def inner(a, b): pass\n    larger(x, y)\nf = lambda x, y: 0",
                   Syntax::python),
            "G.play .f");
  EXPECT_EQ(
      likely("f(2, 3)\nif (a) { g(1, 2) }\nconst h = (x, y) => x\nvar k = function (x, y) {}\n"
             "function t(x: number, y: number): string { return `}` }",
             Syntax::javascript),
      ".h .k .t");
  EXPECT_EQ(
      likely("#define rep(i, n) \\\n for (;;)\nint declared(int, int);\n"
             "typedef struct { int a; } P;\nnamespace n { struct S { S(int a, int b) {}\n"
             "int m(int x, int y) const { return '}' + 1'000; } }; }\nint main(int c, char** v) {}",
             Syntax::cpp),
      "n.S.m");
  EXPECT_EQ(likely("class A { @B(1, 2) static class C { void f(long x, long y) throws E {} } }",
                   Syntax::java),
            "A.C.f");
  EXPECT_EQ(likely("class f { public f(int a, int b) {} long f(long x, long y) {} }", Syntax::java),
            "f.f");
  EXPECT_EQ(likely("func f(x, y int) []int { }", Syntax::go), ".f");
  EXPECT_EQ(likely("impl S { fn f(x: i32, y: &'a i32) -> i32 { } } mod t { fn g(a, b) {} }",
                   Syntax::rust),
            "S.f");
}

TEST(FixedValues, AreJudgedThroughAFunctionOnlyWhereThatIsSafe) {
  const auto checked = [](const std::string& source, long long factor, const char* chosen = "") {
    FakeHost host("441");
    host.source = outline_of(source + " int main() { table[0] = 1; }", Syntax::c);
    host.reading = FakeHost::Reading::nothing;
    host.settings.function = chosen;
    host.function = [=](auto& in) { return says(std::to_string(factor * full_rows(in[0]))); };
    return host.check([](const Numbers&) { return says("2"); });
  };
  const std::string two = "int f(int n) {} int g(int n) {}";
  EXPECT_EQ(checked("int f(int n) {}", 1).logic, Logic::right);
  EXPECT_THAT(checked(two, 1).hint, HasSubstr("could be in f or g"));
  EXPECT_EQ(checked(two, 1, "g").logic, Logic::right);
  EXPECT_EQ(checked(two, 7, "g").logic, Logic::wrong);
  EXPECT_EQ(checked("int f(int n) {}", 7).logic, Logic::wrong);
  EXPECT_THAT(checked("int f(int n) {} int g(void) { f(5); }", 7).hint,
              HasSubstr("cannot be told from f alone"));
}

TEST(FixedValues, DoNotBlameAFunctionThatTheRestOfTheProgramMayMend) {
  const auto verdict = [](const std::string& source, Syntax syntax, const Behaviour& function) {
    FakeHost host;
    host.settings.loose = true;
    host.source = outline_of(source, syntax);
    host.reading = FakeHost::Reading::nothing;
    host.function = function;
    return host.check([](const Numbers&) { return says("B"); }).verdict;
  };
  const Behaviour loser = [](auto& in) { return says(in[0] <= in[1] ? "A" : "B"); };
  const Behaviour misses_ties = [](auto& in) { return says(in[0] < in[1] ? "B" : "A"); };
  const Behaviour throws = [](auto&) { return crashes("TypeError"); };
  const std::string script = "def f(a, b): f(a, b)\n";
  for (const Behaviour& never_right : {loser, throws}) {
    EXPECT_EQ(verdict(script + "f(2, 3)", Syntax::python, never_right), Verdict::not_checked);
    EXPECT_NE(verdict(script, Syntax::python, never_right), Verdict::not_checked);
  }
  for (const auto& [source, syntax, expected] : {
           std::tuple{"let i = 1; function f(x, y) { i++; } f(2, 3);", Syntax::javascript,
                      Verdict::not_checked},
           {"let x = 2, i = 1; function f(x, y) { let i = x; } f(x, 3);", Syntax::javascript,
            Verdict::wrong_answer},
           {"int i; int f(int x, int y) { return i; } int main() { i = 1; f(2, 3); }", Syntax::c,
            Verdict::not_checked},
           {"int i = 1; int f(int x, int y) { return i; } int main() { f(2, 3); }", Syntax::c,
            Verdict::wrong_answer},
       }) {
    EXPECT_EQ(verdict(source, syntax, misses_ties), expected) << source;
  }
}

TEST(FixedValues, DoNotExcuseAProgramThatSpoilsItsFunctionsResult) {
  using Reading = FakeHost::Reading;
  const auto logic = [](const std::string& call, Reading reading,
                        const candy::Run& run = says("B")) {
    FakeHost host;
    host.source = outline_of("char winner(int a, int b) {} int main() {" + call + "}", Syntax::c);
    host.reading = reading;
    host.function = [](auto& in) { return says(donation_winner(in)); };
    return host.check([&](const Numbers&) { return run; }).logic;
  };
  const std::string fixed = "x = 2; y = 3; winner(x, y);";
  EXPECT_EQ(logic(fixed, Reading::values), Logic::wrong);
  EXPECT_EQ(logic(fixed, Reading::a_key), Logic::right);
  EXPECT_EQ(logic("x = 0; y = 0; TAKE(&x, &y); winner(x, y);", Reading::a_key), Logic::wrong);
  EXPECT_EQ(logic("winner(x[i], y[i]);", Reading::nothing), Logic::right);
  EXPECT_EQ(logic("winner(x, y);", Reading::nothing, crashes("typo")), Logic::unknown);
}

TEST(Ways, ThatHangOrLoseAValueAreNotTheProgramsFault) {
  for (const candy::Run& waiting :
       {says("", 99), candy::Run{.end = candy::Run::End::too_much_output}}) {
    for (const bool is_right : {true, false}) {
      // It takes the first number of each line, and asks again until it has two.
      FakeHost host;
      std::string fed;
      host.if_misfed = waiting;
      host.can_read = [&](std::string_view input) {
        fed = input;
        return split_words(input, "").size() > 1 && is_digit(fed[fed.find('\n') + 1]);
      };
      const Report report = host.check([&](const Numbers& in) {
        const bool b_wins = in[0] <= std::stoll(fed.substr(fed.find('\n') + 1));
        return says(b_wins == is_right ? "B" : "A");
      });
      EXPECT_EQ(report.logic, is_right ? Logic::right : Logic::wrong);
      EXPECT_THAT(report.layout,
                  testing::StartsWith("It expects each value on a line of its own."));
    }
  }
}

TEST(Ways, ShowTheErrorThatIsTheProgramsOwn) {
  FakeHost host;
  host.can_read = [](std::string_view input) { return std::ranges::count(input, '\n') > 1; };
  host.if_misfed = crashes("EOFError");
  const Trial shown = host.check([](auto&) { return crashes("TypeError"); }).failure.value().trial;
  EXPECT_EQ(shown.run.errors, "TypeError");
  EXPECT_EQ(shown.input, "0\n0\n");
}

TEST(Reports, TellOfTheRunThatTheyShow) {
  FakeHost host;
  host.can_read = [](std::string_view input) { return !contains(input, ' '); };
  const Report wrong = host.check([](auto& in) { return says(in[0] < in[1] ? "b" : "a"); });
  EXPECT_EQ(wrong.verdict, Verdict::wrong_answer);
  EXPECT_THAT(wrong.layout, AllOf(HasSubstr("it writes the answer"), Not(HasSubstr("is right"))));
  const Report right = host.check([](auto& in) { return says(lowercase(donation_winner(in))); });
  EXPECT_EQ(right.verdict, Verdict::runtime_error);
  EXPECT_THAT(right.layout, AllOf(HasSubstr("it writes the answer"), Not(HasSubstr("is right"))));
}

TEST(Reports, CallAHangATimeLimitWhereverItIs) {
  for (const std::string words : {"", "Player "}) {
    FakeHost host;
    host.source = outline_of("def f(a, b): pass", Syntax::python);
    host.reading = FakeHost::Reading::nothing;
    host.function = [&](auto& in) {
      const std::string answer =
          words.empty() ? donation_winner(in) : words + (in[0] > in[1] ? "0" : "1");
      return says(answer, in[0] % 4 == 3 ? 99 : 0);
    };
    const Report report = host.check({});
    EXPECT_EQ(report.verdict, Verdict::time_limit);
    EXPECT_EQ(report.failure.value().trial.input, "3 0\n");
  }
}

}  // namespace
}  // namespace candy
