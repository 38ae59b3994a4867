#include "diagnose/wording.hpp"

#include <fmt/format.h>

#include "number/printing.hpp"
#include "show/description.hpp"

namespace candy {
namespace {

/// What a solution should do instead: as a function, if it `returns`. A program that `reads` its
/// input as a judge gives it is not told to.
std::string wanted_layout(const Spec& game, bool returns, bool reads) {
  if (returns) return "It should return " + game.question + ".";
  if (reads) {
    return fmt::format("It should print {}{}, and nothing else.",
                       game.contest.numbered ? R"("Case #k: " and )" : "", game.question);
  }
  const std::optional<Signature>& function = game.contest.function;
  return "It should " + layout_in_words(game) +
         (function ? ", or return that from " + function->name + " in the site's form." : ".");
}

std::string right_so_far(const Integer& value) {
  return "It was right on every case tried with values up to " + value.str() + ".";
}

struct HintWords {
  const Subject& subject;
  const Finding& finding;
  const Spec& game = subject.game;
  const JudgeSettings& settings = subject.settings;

  std::string operator()(const hint::Denied& denied) const {
    return fmt::format(
        "It was denied something by candy, which keeps a program from your files and the network, "
        "so its logic cannot be told. The error is \"{}\".{}",
        denied.error,
        settings.is_in_class ? ""
                             : settings.if_flags(" If you trust the program, pass --unconfined."));
  }

  std::string operator()(const hint::MissingLibrary& /*hint*/) const {
    return "It needs a library that was not found here, so its logic cannot be told. Check the "
           "spelling of its name.";
  }

  std::string operator()(const hint::WantsOtherInput& other) const {
    return fmt::format(
        "It asks for more than the game's input, which is only {}{}. So its logic cannot be told.",
        join(game.input_names(), ", ", " and "),
        other.is_more ? "" : ", or for that in an unusual form");
  }

  std::string operator()(const hint::Unreadable& /*hint*/) const {
    return "Its answer cannot be told from its output." + layout_unless_told(false, true);
  }

  std::string operator()(const hint::SeveralFunctions& several) const {
    Strings names;
    for (const std::string& name : several.names) names.push_back(printable(name));
    return "Its logic could be in " + join(names, ", ", " or ") + ". " +
           (settings.names_flags ? "Choose one with --function." : "Keep only one.");
  }

  std::string operator()(const hint::NotAlone& part) const {
    return fmt::format(
        "It does not answer the input that it is given, and its logic cannot be told from {} "
        "alone, which may depend on the rest of the program.",
        printable(part.function));
  }

  std::string operator()(const hint::MissingFile& /*hint*/) const {
    return "It looks for a file that is not there. A judge gives only standard input.";
  }

  std::string operator()(const hint::WroteFile& file) const {
    return "It wrote the file " + quote(file.name) +
           " and printed nothing. A judge gives standard input, and reads standard output.";
  }

  std::string operator()(const hint::WindowsShebang& /*hint*/) const {
    return "Its first line, which starts with #!, ends as on Windows. Save it with LF line "
           "endings.";
  }

  std::string operator()(const hint::StackOverflow& /*hint*/) const {
    return "The stack overflowed: the recursion is too deep, or never ends. Use a loop.";
  }

  std::string operator()(const hint::SecondBuffer& buffer) const {
    return fmt::format(
        "It makes a second {0}. The first takes all the input that is waiting, and "
        "leaves none for another, so use one {0} throughout.",
        buffer.name);
  }

  std::string operator()(const hint::WantsArguments& /*hint*/) const {
    return "It looks for its values on the command line. A judge gives only standard input.";
  }

  std::string operator()(const hint::Warned& warned) const {
    const auto& [file, line, text] = warned.warning;
    std::string words = text.substr(0, text.rfind(" [-W"));
    if (!words.ends_with('.')) words += '.';
    if (!warned.kind.meaning.empty()) words += " " + std::string(warned.kind.meaning);
    return fmt::format("The compiler warns at line {} of {}: {}", line, file, words);
  }

  std::string operator()(const Advice& advice) const { return advice.text; }

  std::string operator()(const hint::RightAboveLowerLimit& above) const {
    const std::string least = above.least.str();
    Strings flags;
    for (const std::string& name : above.inputs) {
      flags.push_back(fmt::format("--min {}={}", name, least));
    }
    if (flags.size() == game.inputs.size()) flags = {"--min " + least};
    const std::string inputs = join(above.inputs, ", ", " and ");
    if (above.right_up_to) {
      return fmt::format(
          "It fails at the lower limit, but was right on every case tried with {} from {} to {}.{}",
          inputs, least, above.right_up_to->str(),
          settings.if_flags(" If your limits are narrower, pass " + join(flags, " ") +
                            " and a --max."));
    }
    return fmt::format(
        "It fails only at the lower limit: it was right on every case tried with {} from {} up.{}",
        inputs, least,
        settings.if_flags(" If your inputs start there, it passes with " + join(flags, " ") + "."));
  }

  std::string operator()(const hint::LeftOver& run) const {
    constexpr std::size_t few = 8;
    if (run.cases <= few) {
      return "The last case passes alone, so look for something left over from the case before.";
    }
    const std::size_t most = game.contest.most_cases;
    return fmt::format("The last case passes alone, but not in a run of {}.{}",
                       plural(run.cases, "case"),
                       most > 0 ? " The count may reach " + grouped(most) + "." : "");
  }

  std::string operator()(const hint::TypeGivesOut& type) const {
    const auto& [edge, bits] = type.near;
    return fmt::format(
        "Every smaller case tried passed, and this one is near 2^{}: look for {}. {}{}.", bits,
        edge.cause, subject.language.remedies.*edge.remedy,
        settings.if_flags(", or " + lower_limits(type.value)));
  }

  std::string operator()(const hint::Asleep& asleep) const {
    return "It was stopped while it was asleep. A pause counts towards the time limit, so take its "
           "pauses out." +
           (asleep.right_up_to ? " " + right_so_far(*asleep.right_up_to) : "");
  }

  std::string operator()(const hint::EndlessLoop& /*hint*/) const {
    return "It does not finish on an input this small, so look for a loop that never ends.";
  }

  std::string operator()(const hint::TooLarge& large) const {
    Strings sentences;
    if (large.right_up_to) sentences.push_back(right_so_far(*large.right_up_to));
    if (large.slows_down) sentences.emplace_back("It is slow only on large inputs.");
    sentences.push_back(
        "If it plays move by move, look for a formula or bisect on the number of moves" +
        settings.if_flags(", or " + lower_limits(large.right_up_to)) + ".");
    return join(sentences, " ");
  }

  std::string operator()(const hint::FirstDifference& difference) const {
    const auto word = [](const std::optional<std::string>& one) {
      return one ? quote(*one) : "the end";
    };
    return fmt::format("The output first differs at word {}: expected {}, got {}.", difference.word,
                       word(difference.expected), word(difference.got));
  }

  std::string operator()(const hint::NoValue& /*hint*/) const {
    return fmt::format(
        "It prints {}, which is what a function gives when it ends without a return.",
        subject.language.no_value);
  }

  std::string operator()(const hint::OnlyOnStderr& /*hint*/) const {
    return "It writes the answer to standard error. A judge reads only standard output.";
  }

  std::string operator()(const hint::Unflushed& unflushed) const {
    return "It prints nothing. A " + unflushed.writer +
           " holds back what is written to it, so flush or close it before the program ends.";
  }

  std::string operator()(const hint::NeverCalled& idle) const {
    return "It reads and prints nothing. It defines " + printable(idle.function) +
           ", and never calls it.";
  }

  std::string operator()(const hint::AlwaysTheSame& same) const {
    const std::string fact =
        fmt::format("It {} {} for every input tried", same.returns ? "returns" : "prints",
                    same.is_empty ? "nothing" : "the same");
    if (finding.logic == Logic::wrong && !same.is_empty) return fact + ", so its logic is wrong.";
    return fact + (same.reads_input ? "." : ", and never reads standard input.") +
           layout_unless_told(same.returns, same.reads_input);
  }

  std::string operator()(const hint::SameAsFor& same) const {
    return fmt::format("It prints the same for {}, whose answer is {}.",
                       printable(spaced(same.other)), printable(same.answer));
  }

  std::string operator()(const hint::Opposite& /*hint*/) const {
    const bool prints_a_name = game.asks_for_winner() && !finding.has_own_layout;
    if (prints_a_name) return "It always names the loser. The answer is the winner.";
    return "It always gives the opposite answer. The problem asks for " + game.question + ".";
  }

  std::string operator()(const hint::OffByOne& off) const {
    return fmt::format("It is one too {} for every input tried. The problem asks for {}.",
                       off.is_high ? "high" : "low", game.question);
  }

  std::string operator()(const hint::WrongOnOneKind& wrong) const {
    return fmt::format("Of {} small inputs, it is wrong only {}", wrong.tried, wrong.kind.where);
  }

  std::string operator()(const hint::OnlyExactNumbers& /*hint*/) const {
    return std::string(subject.language.big_integers->caveat);
  }

  std::string operator()(const hint::GameNotNamed& /*hint*/) const {
    return settings.if_flags("If it solves a game other than " + printable(game.label()) +
                             ", name that with --game.");
  }

  /// The flag that keeps the inputs to the power of ten below a value.
  static std::string lower_limits(const std::optional<Integer>& value) {
    const std::string most = value ? fmt::format("1e{} ", value->str().size() - 1) : "";
    return "pass --max " + most + "if your limits are lower";
  }

  /// The paragraph on the faults of layout ends with the same words.
  [[nodiscard]] std::string layout_unless_told(bool returns, bool reads) const {
    return finding.faults.empty() ? " " + wanted_layout(game, returns, reads) : "";
  }
};

/// A fault of output says which run it is of, if the report does not show that.
std::string it_in(const LayoutFault& fault) {
  return fault.is_hidden ? "For " + printable(spaced(fault.example->cases.back())) + ", it" : "It";
}

std::string fault_words(const LayoutFault& fault, const JudgeSettings& settings) {
  using enum LayoutFault::Kind;
  switch (fault.kind) {
    case needs_windows:
      return "It uses a header or a function that only Windows has, such as conio.h or scanf_s, so "
             "a judge cannot compile it.";
    case no_main:
      return "It has no main function.";
    case is_run_whole:
      return "A judge runs the whole program.";
    case ignores_input:
      return "It does not answer the input that it is given.";
    case needs_typing:
      return "It needs a browser, or a person who types one line at a time.";
    case prints_answer:
      return "It prints its answer.";
    case ends_with_error:
      return "It ends with an error, or an exit code above 0.";
    case expects_count:
      return "It expects a line before the values, such as a count of cases, and there is none.";
    case skips_count:
      return "It does not read the count of cases.";
    case answers_first_only:
      return "It answers only the first case.";
    case reads_in_reverse:
      return "It reads the values in the opposite order.";
    case expects_commas:
      return "It expects commas between the values.";
    case expects_lines:
      return "It expects each value on a line of its own.";
    case asks_again:
      return "It waits for more input than a judge gives.";
    case letter_case:
      return (fault.is_hidden ? it_in(fault) + " writes the answer in another letter case."
                              : "The answer is right but for its letter case.") +
             settings.if_flags(" Mend that, or pass --ignore-case.");
    case no_case_numbers:
      return R"(The first answer needs "Case #1: " before it, and so on.)";
    case answers_run_together:
      return "Its answers need a line each.";
    case prints_more:
      return it_in(fault) + " prints more than the answer, such as a prompt or a sentence.";
    case other_spelling:
      break;
  }
  return fmt::format("{} writes the answer {} as {}.", it_in(fault),
                     quote(trim(fault.example->expected)), quote(trim(fault.example->got)));
}

}  // namespace

Report in_words(const Subject& subject, const Finding& finding) {
  Strings hints;
  for (const Hint& hint : finding.hints) {
    hints.push_back(std::visit(HintWords{subject, finding}, hint));
  }
  std::erase(hints, "");
  Strings layout;
  for (const LayoutFault& fault : finding.faults) {
    layout.push_back(fault_words(fault, subject.settings));
  }
  const bool reads = std::ranges::none_of(finding.faults, &LayoutFault::is_of_input);
  if (!reads || std::ranges::any_of(finding.faults, &LayoutFault::is_of_output)) {
    layout.push_back(wanted_layout(subject.game, finding.has_site_form, reads));
  }
  return {.verdict = finding.verdict,
          .logic = finding.logic,
          .cases = finding.cases,
          .failure = finding.failure,
          .hint = join(hints, " "),
          .layout = join(layout, " "),
          .function = finding.function,
          .limits = finding.limits,
          .has_own_layout = finding.has_own_layout};
}

}  // namespace candy
