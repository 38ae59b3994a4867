// The decision alone, on observations that are written by hand. Nothing is run.
#include "diagnose/decide.hpp"

#include <gmock/gmock.h>

#include "catalog/published.hpp"
#include "diagnose/wording.hpp"

namespace candy {
namespace {

using testing::HasSubstr;

/// A run of the default game on one case.
Trial trial_on(const Values& values, const std::string& got, const Run& run = {}) {
  const std::string expected = values[0] <= values[1] ? "B" : "A";
  Trial trial = {{values}, Feed{}.input({values}), expected + '\n', got, run};
  if (got != expected) trial.verdict = Verdict::wrong_answer;
  if (!run.succeeded()) trial.verdict = Verdict::runtime_error;
  if (run.end == Run::End::out_of_time) trial.verdict = Verdict::time_limit;
  return trial;
}

Evidence crash_saying(const std::string& errors) {
  return {{trial_on({0, 0}, "", {.status = 1, .errors = errors})}};
}

/// A program that names A on ties, with the small cases that show it.
Evidence wrong_on_ties() {
  Evidence evidence = {{trial_on({0, 0}, "A")}};
  for (int x = 0; x < 4; ++x) {
    for (int y = 0; y < 4; ++y) evidence.small_cases.push_back(trial_on({x, y}, x < y ? "B" : "A"));
  }
  return evidence;
}

Observations failing(const Evidence& evidence, std::size_t cases = 1) {
  return {AsJudged{}, Failed{cases, evidence}};
}

class Decide : public testing::Test {
 protected:
  [[nodiscard]] Finding of(const Observations& seen) const {
    return decide({limits, settings, source}, seen);
  }

  [[nodiscard]] std::string hint_of(const Observations& seen) const {
    return in_words({limits, settings, source}, of(seen)).hint;
  }

  Limits limits{published_game(default_game)};
  JudgeSettings settings = {.names_flags = true};
  Outline source = outline_of("def f(x, y): pass", Syntax::python);
};

TEST_F(Decide, GivesAJudgesVerdictUnlessLooseOrAFaultWasSeen) {
  const Trial rejected = crash_saying("EOFError").shrunk.trial;
  const InOwnLayout by_lines = {rejected, {{.feed = {.separator = '\n'}}}};
  const Series passed = Passed{9};
  const Series failed = Failed{1, wrong_on_ties()};
  const Series untold = Untold{1, hint::Unreadable{}, trial_on({0, 0}, "?")};
  using enum Verdict;
  const std::vector<std::tuple<Approach, Series, Verdict, Verdict>> rows = {
      {AsJudged{}, passed, accepted, accepted},
      {AsJudged{}, failed, wrong_answer, wrong_answer},
      {AsJudged{}, untold, wrong_answer, not_checked},
      {by_lines, passed, runtime_error, accepted},
      {by_lines, failed, wrong_answer, wrong_answer},
      {by_lines, untold, runtime_error, not_checked},
      {ThroughFunction{rejected}, passed, runtime_error, accepted},
      {ThroughFunction{rejected}, failed, wrong_answer, wrong_answer},
      {ThroughFunction{rejected}, untold, runtime_error, not_checked},
      {WithoutMain{}, passed, compile_error, accepted},
      {WithoutMain{}, failed, wrong_answer, wrong_answer},
      {WithoutMain{}, untold, compile_error, not_checked},
  };
  for (const auto& [approach, series, strict, loose] : rows) {
    SCOPED_TRACE(testing::Message() << approach.index() << ' ' << series.index());
    const Observations seen = {approach, series, {}, limits.inputs};
    settings.loose = false;
    EXPECT_EQ(of(seen).verdict, strict);
    EXPECT_EQ(of(seen).faults.empty(), std::holds_alternative<AsJudged>(approach));
    settings.loose = true;
    EXPECT_EQ(of(seen).verdict, loose);
    EXPECT_TRUE(loose == accepted || of(seen).faults.empty());
  }
}

TEST_F(Decide, QuotesTheWarningThatBearsOnAFailure) {
  source = outline_of("int main() {}", Syntax::cpp);
  const auto hint_with = [&](Evidence evidence, const std::string& warning) {
    evidence.warnings = "./my work/a.cpp:7:9: warning: " + warning + "\n    7 | quoted\n";
    return hint_of(failing(evidence));
  };
  const std::string ties = hint_with(wrong_on_ties(), "unused variable 'z' [-Wunused-variable]");
  EXPECT_THAT(ties, testing::StartsWith("Of 16 small inputs, it is wrong only on ties"));
  for (const std::string warning :
       {"suggest parentheses around assignment used as truth value [-Wparentheses]",
        "using the result of an assignment as a condition without parentheses [-Wparentheses]",
        "'i' is used uninitialized [-Wuninitialized]",
        "non-void function does not return a value [-Wreturn-type]"}) {
    EXPECT_THAT(
        hint_with(wrong_on_ties(), warning),
        AllOf(HasSubstr("line 7 of a.cpp: " + warning.substr(0, 20)), Not(HasSubstr("ties"))));
  }
  EXPECT_THAT(hint_with(wrong_on_ties(), "control reaches end of non-void function"),
              AllOf(testing::StartsWith(ties), HasSubstr("The compiler warns")));

  const Evidence overflow = {{trial_on({1LL << 31, 0}, "B"), false, Seconds(0)}, 1 << 30};
  EXPECT_THAT(hint_with(overflow, "assignment used as truth value"), testing::StartsWith("Every"));
  EXPECT_THAT(hint_with(overflow, "format '%d' expects 'int*' [-Wformat=]"),
              AllOf(HasSubstr("%d"), Not(HasSubstr("Use long long"))));
}

TEST_F(Decide, ReadsNoPathOrLineOfSourceAsAMessage) {
  source = {};
  const auto overflows = [&](const std::string& errors) {
    return has_hint<hint::StackOverflow>(of(failing(crash_saying(errors))).hints);
  };
  EXPECT_TRUE(overflows("  File \"a.py\", line 1\nRecursionError: too deep"));
  EXPECT_TRUE(overflows("==7==ERROR: AddressSanitizer: stack-overflow on address 0x7f"));
  for (const char* const errors :
       {"  File \"RecursionError.py\", line 1\nNameError: z", "RecursionError.py:3: SyntaxWarning",
        "stack overflow.js:3\nz\n^\nReferenceError", "a.js:3\nz('stack overflow')\n^\n",
        "thread 'main' panicked at ./a stack overflow/a.rs:3:5:"}) {
    EXPECT_FALSE(overflows(errors)) << errors;
  }
}

TEST_F(Decide, SaysWhereAMissingAnswerWent) {
  const auto hints = [&](const std::string& text, Syntax syntax, const std::string& got,
                         const candy::Run& run) {
    source = outline_of(text, syntax);
    return of(failing({{trial_on({0, 0}, got, run)}})).hints;
  };
  const candy::Run deaf = {.read_input = false};
  EXPECT_TRUE(has_hint<hint::NoValue>(hints("", Syntax::python, "X? None", {})));
  EXPECT_TRUE(hints("", Syntax::python, "A\nNone", {}).empty());
  EXPECT_TRUE(has_hint<hint::OnlyOnStderr>(hints("", Syntax::go, "", {.errors = "B\n"})));
  EXPECT_TRUE(hints("", Syntax::go, "", {.errors = "debug\n"}).empty());
  EXPECT_TRUE(has_hint<hint::Unflushed>(hints("new PrintWriter(out)", Syntax::java, "", {})));
  EXPECT_TRUE(has_hint<hint::NeverCalled>(hints("def main(): pass", Syntax::python, "", deaf)));
  EXPECT_TRUE(hints("int main(int n, char* argv[]) {}", Syntax::c, "", deaf).empty());
  EXPECT_TRUE(has_hint<hint::WantsArguments>(hints("f(args[0]);", Syntax::java, "", deaf)));
}

TEST_F(Decide, NamesASecondScanner) {
  const Observations seen = failing(crash_saying("java.util.NoSuchElementException"));
  const std::string ask = "class A { long ask() { new Scanner(in); } void main() { ask(); ";
  source = outline_of(ask + "ask(); } }", Syntax::java);
  EXPECT_TRUE(has_hint<hint::SecondBuffer>(of(seen).hints));
  source = outline_of(ask + "} }", Syntax::java);
  EXPECT_TRUE(of(seen).hints.empty());
}

TEST_F(Decide, MentionsTheGameOnlyForALoneProgramThatGivesNoneOfItsAnswers) {
  const auto mentions = [&](const std::string& got) {
    const Untold untold = {1, hint::Unreadable{}, trial_on({0, 0}, got)};
    return has_hint<hint::GameNotNamed>(of({AsJudged{}, untold}).hints);
  };
  EXPECT_FALSE(mentions("7"));
  settings.game_is_named = false;
  EXPECT_TRUE(mentions("7"));
  EXPECT_FALSE(mentions("A verliert"));
  EXPECT_FALSE(has_hint<hint::GameNotNamed>(of(failing(wrong_on_ties())).hints));
  EXPECT_FALSE(has_hint<hint::GameNotNamed>(of(failing(crash_saying("NameError"))).hints));
  settings.is_in_class = true;
  EXPECT_FALSE(mentions("7"));
}

TEST_F(Decide, SaysUpToWhatSizeASlowProgramWasRight) {
  const Trial slow = trial_on({50'000'000, 50'000'000}, "", {.end = candy::Run::End::out_of_time});
  const Observations seen = failing({.shrunk = {slow}, .passed_up_to = 3'000'000}, 200);
  EXPECT_THAT(hint_of(seen), AllOf(HasSubstr("right on every case tried with values up to 3000000"),
                                   HasSubstr("--max 1e6")));
}

}  // namespace
}  // namespace candy
