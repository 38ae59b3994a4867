// What the judge decides, through a fake host: cases, shrinking, timeouts, warm runs and hints.
#include <gmock/gmock.h>

#include "fake_host.hpp"

namespace candy {
namespace {

using testing::HasSubstr;
using testing::Not;

TEST(Cases, AreDifferentInOrderAndWithinLimits) {
  for (const std::string& name : published_names()) {
    const Spec& spec = published_game(name);
    const Limits limits(published_game(spec.name));
    const std::vector<Case> cases = draw_cases(limits, {.cases = 60});
    EXPECT_EQ(cases.size(), spec.name == "leetcode-3360" ? 50 : 60) << spec.name;
    for (std::size_t i = 0; i < cases.size(); ++i) {
      EXPECT_TRUE(limits.play(cases[i].values)) << spec.name;
      EXPECT_TRUE(i == 0 || smaller(cases[i - 1].values, cases[i].values)) << spec.name;
    }
  }
}

TEST(Cases, ComeFromEveryHazard) {
  std::set<std::string_view> hazards;
  for (const auto& [hazard, values] :
       draw_cases(Limits(published_game("donation")), {usual_cases, 1})) {
    hazards.insert(hazard);
    if (hazard == "flip") EXPECT_THAT(values[0] - values[1], testing::AnyOf(0, 1));
  }
  EXPECT_THAT(hazards,
              testing::ElementsAre("equal", "fit", "flip", "limit", "power", "random", "small"));
}

Run right_winner(const Numbers& in) { return says(donation_winner(in)); }

/// Right, unless `is_wrong`.
Behaviour wrong_if(const std::function<bool(long long, long long)>& is_wrong) {
  return [=](const Numbers& in) {
    return says((in[0] <= in[1]) != is_wrong(in[0], in[1]) ? "B" : "A");
  };
}

/// A program for CANDY123 that gets each case's answer from `answer(index, right)`.
Behaviour counting(const std::function<std::string(std::size_t, std::string)>& answer) {
  return [=](const Numbers& in) {
    std::string output;
    for (std::size_t i = 1; i + 1 < in.size(); i += 2) {
      const Values values = {in[i], in[i + 1]};
      output += answer(i / 2, play_out(published_game("candy123"), values).answer()) + '\n';
    }
    return says(output);
  };
}

TEST(Shrinking, FindsTheSmallestFailure) {
  const auto smallest = [](const auto& is_wrong) {
    const Report report = FakeHost().check(wrong_if(is_wrong));
    EXPECT_EQ(report.logic, Logic::wrong);
    return report.failure.value().trial.input;
  };
  EXPECT_EQ(smallest([](auto x, auto) { return x > 700; }), "701 0\n");
  EXPECT_EQ(smallest([](auto x, auto y) { return x == y && x > 123456; }), "123457 123457\n");
  EXPECT_EQ(smallest([](auto x, auto y) { return x > 1000 && y > 5000; }), "1001 5001\n");
}

TEST(Shrinking, SaysWhenItsTimeRanOut) {
  FakeHost host;
  const Behaviour wrong = wrong_if([](auto x, auto) { return x > 123456789; });
  const Report report = host.check([&](const Numbers& in) { return says(wrong(in).output, 1.9); });
  EXPECT_TRUE(report.failure.value().ran_out_of_time);
  EXPECT_THAT(report_text(report, "", host.game, host.settings), HasSubstr("ran out of time"));
}

TEST(Shrinking, KeepsTheCasesThatAFailureNeeds) {
  const Report second = FakeHost("candy123").check(counting([](std::size_t i, auto right) {
    return i == 0 ? right : "Bob";
  }));
  EXPECT_EQ(second.failure.value().trial.input, "2\n1 1\n1 1\n");
  EXPECT_THAT(second.hint, HasSubstr("left over from the case before"));

  const Report last = FakeHost("candy123").check(counting([](std::size_t i, auto right) {
    return i < 999 ? right : "Bob";
  }));
  EXPECT_EQ(last.failure.value().trial.cases, Group(1000, {1, 1}));
  EXPECT_THAT(last.hint, HasSubstr("run of 1,000 cases. The count may reach 1,000"));
}

TEST(Timeouts, AreShrunkWithinSixLimits) {
  for (const double exponent : {0.5, 1.0, 2.0}) {
    FakeHost host;
    const Report report = host.check([&](const Numbers& in) {
      const auto moves = static_cast<double>(std::min(in[0], in[1]));
      return says(donation_winner(in), 2 * std::pow(moves / 3e6, exponent));
    });
    EXPECT_EQ(report.verdict, Verdict::time_limit);
    EXPECT_EQ(report.logic, Logic::unknown);
    EXPECT_LT(largest_value(report.failure.value().trial.cases), 9'000'000) << exponent;
    EXPECT_LT(host.clock.count(), 6 * 2) << exponent;
    EXPECT_THAT(report.hint, HasSubstr("slow only on large inputs"));
  }
}

TEST(Timeouts, OfASuddenHangAreShrunkToWithinAQuarter) {
  const auto hangs_from = [](long long edge) {
    return FakeHost().check(
        [=](const Numbers& in) { return says(donation_winner(in), in[0] >= edge ? 99 : 0); });
  };
  EXPECT_LE(largest_value(hangs_from(1000).failure.value().trial.cases), 1250);
  EXPECT_THAT(hangs_from(0).hint, HasSubstr("a loop that never ends"));
  EXPECT_THAT(hangs_from(5000).hint, Not(HasSubstr("never ends")));
}

TEST(Timeouts, OfAnEndlessLoopAreFoundWithinSixLimits) {
  const auto hangs = [](const Numbers&) { return says("", 99); };
  const auto expect_quick = [&](FakeHost& host, const Behaviour& whole) {
    EXPECT_THAT(host.check(whole).hint, HasSubstr("a loop that never ends"));
    EXPECT_LT(host.clock.count(), 6 * 2);
  };
  FakeHost script;
  script.source = outline_of("readline()", Syntax::javascript);
  script.if_misfed = hangs({});
  expect_quick(script, hangs);

  FakeHost by_lines;
  by_lines.can_read = [](std::string_view input) { return !contains(input, ' '); };
  by_lines.if_misfed = crashes("ValueError: invalid literal for int()");
  expect_quick(by_lines, hangs);

  FakeHost starter;
  starter.source = outline_of("function winner(x, y) {}", Syntax::javascript);
  starter.reading = FakeHost::Reading::nothing;
  starter.function = hangs;
  expect_quick(starter, {});
}

TEST(Timeouts, CountOnlyIfTheyHappenAgain) {
  int runs = 0;
  const Report report = FakeHost().check(
      [&](const Numbers& in) { return says(donation_winner(in), ++runs % 100 == 1 ? 99 : 0); });
  EXPECT_EQ(report.verdict, Verdict::accepted);
}

TEST(Timeouts, AreNeverStricterThanTheGamesJudge) {
  EXPECT_EQ(usual_settings(published_game("bullseye")).run.time, Seconds(30));
  EXPECT_EQ(usual_settings(published_game("candy123")).run.time, Seconds(2));
  EXPECT_EQ(usual_settings(published_game("donation")).run.megabytes, std::nullopt);
}

TEST(Functions, HaveTheTimeLimitForEachCall) {
  FakeHost host("441");
  host.source = outline_of("var arrangeCoins = n => 0;", Syntax::javascript);
  host.reading = FakeHost::Reading::nothing;
  host.function = [](const Numbers& in) { return says(std::to_string(full_rows(in[0])), 0.7); };
  EXPECT_EQ(host.check({}).verdict, Verdict::accepted);

  host.clock = {};
  host.function = [](const Numbers& in) {
    return says(std::to_string(full_rows(in[0])), static_cast<double>(in[0]) / 1e7);
  };
  EXPECT_LT(largest_value(host.check({}).failure.value().trial.cases), 60'000'000);
  EXPECT_LT(host.clock.count(), 6 * 2);
}

TEST(Functions, MustBearBeingCalledAgainOnlyOnASite) {
  const auto checked = [](const std::string& source) {
    FakeHost host("441");
    long long calls = 0;
    host.source = outline_of(source, Syntax::python);
    host.reading = FakeHost::Reading::nothing;
    host.on_start = [&] { calls = 0; };
    host.function = [&](const Numbers& in) {
      return says(std::to_string(full_rows(in[0]) + calls++));
    };
    return host.check([](const Numbers&) { return says(""); });
  };
  const Report site = checked("class Solution:\n def arrangeCoins(self, n): pass");
  EXPECT_EQ(site.failure.value().trial.input, "1\n1\n");
  EXPECT_EQ(checked("def rows(n): pass").logic, Logic::right);
}

TEST(WarmRuns, ScreenButNeverDecide) {
  FakeHost quick;
  quick.warm = right_winner;
  EXPECT_EQ(quick.check(right_winner).verdict, Verdict::accepted);
  EXPECT_LT(quick.fresh_runs, 12);

  FakeHost unfaithful;
  unfaithful.warm = wrong_if([](auto x, auto) { return x > 50; });
  EXPECT_EQ(unfaithful.check(right_winner).verdict, Verdict::accepted);
  EXPECT_EQ(unfaithful.check(wrong_if([](auto x, auto) { return x > 700; })).failure->trial.input,
            "701 0\n");

  // These are wrong only fresh: one from the start, and one on the largest cases.
  EXPECT_EQ(quick.check(wrong_if([](auto x, auto) { return x < 9; })).logic, Logic::wrong);
  EXPECT_EQ(quick.check(wrong_if([](auto x, auto) { return x >= usual_limit; })).logic,
            Logic::wrong);
}

/// The hint for a program in this language. It must name no flag unless that is allowed.
std::string hint_for(const Behaviour& behaviour, std::string_view game = default_game,
                     const std::string& source = "int main() { scanf(); }",
                     Syntax syntax = Syntax::c) {
  FakeHost host(game);
  host.source = outline_of(source, syntax);
  EXPECT_THAT(report_text(host.check(behaviour), "", host.game, host.settings),
              Not(HasSubstr("--")));
  host.settings.names_flags = true;
  return advice(host.check(behaviour));
}

template <typename Narrow>
Run compares_as(const Numbers& in) {
  return says(static_cast<Narrow>(in[0]) <= static_cast<Narrow>(in[1]) ? "B" : "A");
}

TEST(Hints, NameTheTypeThatGivesOut) {
  EXPECT_THAT(hint_for(compares_as<float>), HasSubstr("near 2^24: look for a float"));
  EXPECT_THAT(hint_for(compares_as<double>), HasSubstr("near 2^53: look for a double"));
  EXPECT_THAT(hint_for(compares_as<int>),
              HasSubstr("near 2^31: look for a 32-bit overflow. Use long long, or pass --max 1e9"));
  const Behaviour wraps = wrong_if([](auto, auto y) { return y >= 1LL << 60; });
  FakeHost wide;
  wide.source = {};
  wide.limits.replace(&Input::most, {"4e18"});
  EXPECT_THAT(wide.check(wraps).hint, HasSubstr("near 2^60: look for a 64-bit overflow"));
  EXPECT_THAT(hint_for(compares_as<double>, default_game, "readline()", Syntax::javascript),
              HasSubstr("Use BigInt"));
  EXPECT_EQ(hint_for(compares_as<int>, default_game, "input()", Syntax::python), "");
}

TEST(Hints, NameThePatternOfTheAnswers) {
  const Behaviour inverted = wrong_if([](auto, auto) { return true; });
  EXPECT_THAT(hint_for(inverted), HasSubstr("always names the loser"));
  EXPECT_THAT(hint_for([&](const Numbers& in) { return says(inverted(in).output + " wins"); }),
              HasSubstr("always gives the opposite answer"));
  EXPECT_THAT(hint_for(wrong_if([](auto x, auto y) { return x == y; })), HasSubstr("only on ties"));
  for (const auto& [step, words] : {std::pair{1, "one too high"}, {-1, "one too low"}}) {
    const auto off = [by = step](auto& in) { return says(std::to_string(full_rows(in[0]) + by)); };
    EXPECT_THAT(hint_for(off, "441"), HasSubstr(words));
  }
  const auto always = [](const char* text) { return [=](const Numbers&) { return says(text); }; };
  EXPECT_THAT(hint_for(always("B")),
              testing::EndsWith("the same for every input tried, so its logic is wrong."));
  EXPECT_THAT(hint_for(always("")), HasSubstr("prints nothing"));
  EXPECT_THAT(hint_for([](const Numbers& in) {
                return says(std::to_string(in[0]) <= std::to_string(in[1]) ? "B" : "A");
              }),
              HasSubstr("another order as text"));
  EXPECT_EQ(hint_for(wrong_if([](auto x, auto) { return x > 700; })), "");
}

TEST(Hints, NameAnExactFitOnlyIfNothingElseFails) {
  const auto solving = [](std::string_view game, int shift) {
    return hint_for(
        [=](const Numbers& in) {
          Values values(in.begin(), in.begin() + std::ssize(published_game(game).inputs));
          values[0] = std::max<Integer>(values[0] + shift, 1);
          return says(play_out(published_game(game), values).answer());
        },
        game);
  };
  for (const std::string_view game : {"441", "492a", "pyramids", "811a", "3360"}) {
    EXPECT_THAT(solving(game, -1), HasSubstr("fits exactly")) << game;
    EXPECT_THAT(solving(game, -2), Not(HasSubstr("fits exactly"))) << game;
  }
  for (const std::string_view game : {"abc206b", "bricks", "82a"}) {
    EXPECT_THAT(solving(game, 1), HasSubstr("fits exactly")) << game;
  }
  EXPECT_THAT(solving("abc206b", -1), Not(HasSubstr("fits exactly")));
}

TEST(Hints, SayWhereALongAnswerFirstDiffers) {
  const auto program = [](const Numbers& in) {
    Strings held = split_words(play_out(published_game("1103"), {in[0], in[1]}).answer());
    if (held.size() > 90) held[70] += '1';
    return says(join(held, " "));
  };
  EXPECT_THAT(hint_for(program, "1103"),
              HasSubstr(R"(differs at word 71: expected "0", got "01")"));
}

TEST(Hints, ReadTheError) {
  const auto after = [](const candy::Run& run,
                        const std::string& source = "int main() { scanf(); }",
                        Syntax syntax = Syntax::c) {
    return hint_for([=](const Numbers&) { return run; }, default_game, source, syntax);
  };
  EXPECT_THAT(after(crashes("RecursionError"), "", Syntax::none),
              HasSubstr("The stack overflowed"));
  const candy::Run segfault = {
      .end = candy::Run::End::signalled, .status = 11, .signal = "Segmentation fault"};
  EXPECT_EQ(after(segfault, "int main() { scanf(); main(); }"), "");
  EXPECT_THAT(after(crashes("./a.c:3:9: runtime error: signed integer overflow")),
              HasSubstr("line 3 of a.c: signed integer overflow"));
  EXPECT_THAT(
      after(crashes("TypeError: Cannot mix BigInt and other types"), "", Syntax::javascript),
      HasSubstr("Write 2n"));
  EXPECT_THAT(after(crashes("env: 'sh\\r': No such file")), HasSubstr("ends as on Windows"));
  EXPECT_THAT(after({.files = {"out.txt"}}), HasSubstr("wrote the file \"out.txt\""));

  FakeHost deaf;
  deaf.reading = FakeHost::Reading::nothing;
  EXPECT_THAT(deaf.check([](auto&) { return crashes("No such file"); }).hint,
              HasSubstr("looks for a file"));
  const Report constant = deaf.check([](auto&) { return says("B"); });
  EXPECT_THAT(constant.hint, HasSubstr("never reads standard input"));
  EXPECT_EQ(constant.logic, Logic::unknown);
}

TEST(Errors, OfAMissingLibraryLeaveTheLogicOpen) {
  const auto crashing_late = [](const std::string& error) {
    return FakeHost().check(
        [=](const Numbers& in) { return in[0] > 700 ? crashes(error) : right_winner(in); });
  };
  const Report report = crashing_late("ModuleNotFoundError: No module named 'numpy'");
  EXPECT_EQ(report.verdict, Verdict::runtime_error);
  EXPECT_EQ(report.logic, Logic::unknown);
  EXPECT_THAT(report.hint, HasSubstr("a library that was not found"));
  EXPECT_EQ(crashing_late("ZeroDivisionError").logic, Logic::wrong);
}

TEST(Errors, KeepTheirNames) {
  std::string frames;
  for (int i = 0; i < 100; ++i) frames += "  at a frame\n";
  for (const std::string& errors : {"TypeError: x\n" + frames, frames + "TypeError: x\n",
                                    frames + "TypeError: x\n" + frames + "Node.js v20\n"}) {
    EXPECT_THAT(error_lines(crashes(errors)), testing::Contains("TypeError: x"));
    EXPECT_LE(error_lines(crashes(errors)).size(), 8);
  }
}

}  // namespace
}  // namespace candy
