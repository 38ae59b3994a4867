// Where any layout will do, a program is accepted, rejected for what it was seen to do, or not
// checked. These use a fake host.
#include <gmock/gmock.h>

#include "fake_host.hpp"

namespace candy {
namespace {

using testing::HasSubstr;
using testing::Not;

struct LooseHost : FakeHost {
  explicit LooseHost(std::string_view name = default_game) : FakeHost(name) {
    settings.loose = true;
    settings.names_flags = true;
    settings.sampling.cases = 100;
  }

  std::string text_of(const Report& report) {
    return report_text(report, headline(report), game, settings);
  }
};

Run wrong_on_a_tie(const Numbers& in) { return says(in[0] < in[1] ? "B" : "A"); }

TEST(Outcomes, OfAnOutputThatCannotBeReadRestOnWhatItTellsApart) {
  const auto checked = [](const std::function<bool(const Numbers&)>& b_wins) {
    return LooseHost().check([&](auto& in) { return says(b_wins(in) ? "rouge" : "bleu"); });
  };
  EXPECT_EQ(checked([](auto& in) { return in[0] <= in[1]; }).verdict, Verdict::not_checked);
  EXPECT_EQ(checked([](auto&) { return true; }).verdict, Verdict::wrong_answer);
  const Report ties = checked([](auto& in) { return in[0] < in[1]; });
  EXPECT_EQ(ties.verdict, Verdict::wrong_answer);
  EXPECT_EQ(ties.failure.value().trial.input, "0 0\n");
  EXPECT_THAT(ties.hint, HasSubstr("whose answer is A"));
}

TEST(Outcomes, OfOneCaseThatTellsNothingHideNoFaultOnAnother) {
  const auto checked = [](long long wrong_from) {
    return LooseHost().check([=](const Numbers& in) {
      if (in[0] == in[1]) return says("They hold as much");
      return says((in[0] < wrong_from ? donation_winner(in) : "B") + " wins");
    });
  };
  EXPECT_EQ(checked(LLONG_MAX).verdict, Verdict::not_checked);
  EXPECT_EQ(checked(700).failure.value().trial.input, "700 0\n");
}

TEST(Outcomes, RestOnNoValueThatWeMadeUp) {
  // The last value is what A receives before the game.
  const Behaviour with_a_gift = [](const Numbers& in) {
    return says(in[0] + (in.size() > 2 ? in[2] : 0) < in[1] ? "B" : "A");
  };
  const Behaviour divides = [](const Numbers& in) {
    return in.size() > 2 && in[2] > 0 ? says(donation_winner(in)) : crashes("ZeroDivisionError");
  };
  for (const Behaviour& program : {with_a_gift, divides}) {
    for (const bool reads_past_the_end : {false, true}) {
      LooseHost host;
      host.can_read = [&](std::string_view input) {
        return reads_past_the_end || split_words(input, "n").size() > 3;
      };
      host.if_misfed = crashes("EOFError");
      const Report report = host.check(program);
      EXPECT_EQ(report.verdict, Verdict::not_checked);
      EXPECT_THAT(report.hint, HasSubstr("more than the game's input"));
    }
  }
}

TEST(Outcomes, OfAProgramThatOffersAnotherGameAreItsOwn) {
  LooseHost host;
  host.can_read = [](std::string_view input) { return split_words(input).size() > 2; };
  host.if_misfed = crashes("EOFError");
  EXPECT_EQ(host.check([](auto&) { return says("A wins!"); }).verdict, Verdict::wrong_answer);
}

TEST(Outcomes, OfAProgramThatPlaysUntilZeroAreItsOwn) {
  LooseHost host("441");
  host.can_read = [](std::string_view input) { return input.ends_with("\n0\n"); };
  host.if_misfed = crashes("EOFError");
  const Report report = host.check([](const Numbers& in) {
    std::string output;
    for (std::size_t i = 0; in[i] != 0; ++i) {
      output += "Rows: " + std::to_string(full_rows(in[i] - 1)) + '\n';
    }
    return says(output + "Bye");
  });
  EXPECT_EQ(report.logic, Logic::wrong);
}

TEST(Outcomes, OfAProgramThatNeverStopsAskingAreNoHang) {
  // It answers each number until it gets `last`, and floods if that does not come.
  const auto until = [](long long last, bool has_menu) {
    LooseHost host("441");
    return host
        .check([=](const Numbers& in) {
          std::string output;
          for (std::size_t i = 0; i < in.size(); ++i) {
            if (in[i] == last) return says(output);
            if (has_menu && (in[i] != 1 || ++i == in.size())) continue;
            output += "Rows: " + std::to_string(full_rows(in[i])) + '\n';
          }
          return candy::Run{.end = candy::Run::End::too_much_output, .output = output};
        })
        .verdict;
  };
  EXPECT_EQ(until(-1, false), Verdict::accepted);
  EXPECT_EQ(until(3, true), Verdict::accepted);
  EXPECT_EQ(until(-99, false), Verdict::not_checked);
}

TEST(Outcomes, OfAnErrorInReadingAreNoCrash) {
  LooseHost host;
  host.can_read = [](std::string_view) { return false; };
  host.if_misfed = crashes("ValueError: not enough values to unpack");
  EXPECT_EQ(host.check({}).verdict, Verdict::not_checked);
  host.settings.loose = false;
  EXPECT_EQ(host.check({}).verdict, Verdict::runtime_error);
}

TEST(Outcomes, OfAnotherErrorOnTheJudgesLineStandUnlessALayoutMendsThem) {
  LooseHost host;
  host.can_read = [](std::string_view input) { return !contains(input, ' '); };
  host.if_misfed = crashes("TypeError");
  EXPECT_EQ(host.check([](auto& in) { return says(donation_winner(in)); }).verdict,
            Verdict::accepted);
  const Report report = host.check([](auto& in) { return says(in[0] % 2 == 0 ? "A" : "B"); });
  EXPECT_EQ(report.verdict, Verdict::runtime_error);
  EXPECT_EQ(report.failure.value().trial.input, "0 0\n");
}

TEST(Denials, AreNeverMarkedInAClass) {
  for (const std::string error :
       {"PermissionError: [Errno 13] Permission denied: '/a'", "Error: connect EPERM",
        "java.nio.file.AccessDeniedException: /a", "panic: open /a: permission denied"}) {
    SCOPED_TRACE(error);
    LooseHost host;
    host.source = {};
    const Behaviour denied = [&](const Numbers&) { return crashes("Trace\n" + error + '\n'); };
    EXPECT_EQ(host.check(denied).logic, Logic::wrong);
    host.settings.confined = true;
    EXPECT_EQ(host.check(denied).verdict, Verdict::not_checked);
    host.settings.loose = false;
    const Report lone = host.check(denied);
    EXPECT_EQ(lone.verdict, Verdict::runtime_error);
    EXPECT_THAT(lone.hint, AllOf(HasSubstr('"' + error + '"'), HasSubstr("--unconfined")));
    host.settings.is_in_class = true;
    const Report row = host.check(denied);
    EXPECT_EQ(row.verdict, Verdict::not_checked);
    EXPECT_THAT(row.hint, AllOf(HasSubstr(error), Not(HasSubstr("--"))));
    EXPECT_EQ(row.feedback, "");
    const Behaviour saves_its_answer = [&](const Numbers& in) {
      return candy::Run{.status = 1, .output = donation_winner(in), .errors = error};
    };
    EXPECT_EQ(host.check(saves_its_answer).verdict, Verdict::not_checked);
    const Report wrong = host.check([&](auto& in) { return in[0] < 700 ? denied(in) : says("B"); });
    EXPECT_EQ(wrong.verdict, Verdict::wrong_answer);
    EXPECT_EQ(wrong.failure.value().trial.input, "700 0\n");
  }
}

TEST(LowerLimits, AreNamedOnlyIfTheProgramPassesAboveThem) {
  for (const candy::Run& refusal : {says("Positive, please"), crashes("EOFError"), says("", 99),
                                    candy::Run{.end = candy::Run::End::too_much_output}}) {
    const auto checked = [&](const Behaviour& otherwise) {
      return LooseHost().check(
          [&](auto& in) { return in[0] == 0 || in[1] == 0 ? refusal : otherwise(in); });
    };
    const Report right = checked([](auto& in) { return says(donation_winner(in) + " wins"); });
    EXPECT_THAT(right.verdict, Not(testing::AnyOf(Verdict::accepted, Verdict::not_checked)));
    EXPECT_THAT(right.hint, AllOf(HasSubstr("passes with --min 1."), Not(HasSubstr("loop"))));
    const Report wrong = checked(wrong_on_a_tie);
    EXPECT_THAT(wrong.verdict, Not(testing::AnyOf(Verdict::accepted, Verdict::not_checked)));
    EXPECT_THAT(wrong.hint, Not(HasSubstr("--min")));
    const Report narrow =
        checked([](auto& in) { return says(in[0] > 999 ? "B" : donation_winner(in)); });
    EXPECT_THAT(narrow.hint, AllOf(HasSubstr("from 1 to"), Not(HasSubstr("passes"))));
  }
}

TEST(LowerLimits, AreRaisedOnlyForTheInputsThatShareThem) {
  LooseHost host;
  host.limits.replace(&Input::least, {"Y=5"});
  const Report report =
      host.check([](auto& in) { return says(in[0] == 0 ? "A" : donation_winner(in)); });
  EXPECT_THAT(report.hint, HasSubstr("passes with --min X=1."));
}

TEST(Moves, AreShownForAShortGameAndElseLeftToExplain) {
  const auto wrong_from = [](long long least) {
    return [=](const Numbers& in) {
      return says(std::min(in[0], in[1]) < least ? donation_winner(in) : "A");
    };
  };
  LooseHost host;
  EXPECT_THAT(host.text_of(host.check(wrong_from(0))), Not(HasSubstr("moves")));
  const Report brief = host.check(wrong_from(4));
  for (const std::string& text : {host.text_of(brief), brief.feedback}) {
    EXPECT_THAT(text, AllOf(HasSubstr("8  B gives 8"), HasSubstr("9  A cannot give 9")));
  }
  const Report longer = host.check(wrong_from(5));
  EXPECT_THAT(host.text_of(longer), HasSubstr("candy explain 5 5 --game donation\n"));
  EXPECT_THAT(longer.feedback, AllOf(HasSubstr("on move 11"), Not(HasSubstr("explain"))));
}

TEST(Feedback, IsShortAndNamesNothingOfOurs) {
  LooseHost host;
  host.settings.loose = false;
  host.source = outline_of("int main() {}", Syntax::c);
  const Report overflow = host.check([](auto& in) {
    return says(static_cast<int>(in[0]) <= static_cast<int>(in[1]) ? "b" : "a");
  });
  EXPECT_THAT(host.text_of(overflow), AllOf(HasSubstr("--max"), HasSubstr("--ignore-case")));
  EXPECT_THAT(overflow.feedback,
              AllOf(testing::StartsWith("The logic is wrong"), Not(HasSubstr("--")),
                    testing::ContainsRegex("\nEvery smaller[^\n]*Use long long.\n")));
  const std::string flood = join(Strings(99, std::string(999, 'x')), "\n");
  const Report noisy =
      host.check([&](auto&) { return candy::Run{.status = 1, .output = flood, .errors = flood}; });
  EXPECT_THAT(noisy.feedback, HasSubstr("stderr"));
  EXPECT_LT(noisy.feedback.size(), 2500);
}

}  // namespace
}  // namespace candy
