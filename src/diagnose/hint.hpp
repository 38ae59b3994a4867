// The kinds of hint, as plain data.
//
// A new hint is a struct in this list, a rule in hints.cpp and a sentence in wording.cpp. If it
// needs a new experiment, that goes in evidence.cpp. One that only a single language can have is
// that language's own `explain`.
#pragma once

#include <variant>

#include "diagnose/suspects.hpp"
#include "solution/errors.hpp"

namespace candy {
namespace hint {

// Why the logic cannot be told.
struct Denied {
  std::string error;
};
struct MissingLibrary {};
struct WantsOtherInput {
  bool is_more;  ///< Or else it could not read the values in any layout.
};
struct Unreadable {};
struct SeveralFunctions {
  Strings names;
};
struct NotAlone {
  std::string function;
};

// From the error, or the compiler.
struct MissingFile {};
struct WroteFile {
  std::string name;
};
struct WindowsShebang {};
struct StackOverflow {};
struct SecondBuffer {
  std::string name;
};
struct WantsArguments {};
struct Warned {
  Diagnostic warning;
  WarningKind kind;
};

// From where the failure begins.
struct RightAboveLowerLimit {
  Strings inputs;  ///< Those whose lower limit was raised.
  Integer least;
  std::optional<Integer> right_up_to;  ///< None, if it was right on all the cases.
};
struct LeftOver {
  std::size_t cases;
};
struct TypeGivesOut {
  NearEdge near;
  Integer value;
};
struct Asleep {
  std::optional<Integer> right_up_to;
};
struct EndlessLoop {};
struct TooLarge {
  std::optional<Integer> right_up_to;
  bool slows_down;
};

// From the answers.
struct FirstDifference {
  std::size_t word;                     ///< It counts from 1.
  std::optional<std::string> expected;  ///< None at the end.
  std::optional<std::string> got;
};
struct NoValue {};
struct OnlyOnStderr {};
struct Unflushed {
  std::string writer;
};
struct NeverCalled {
  std::string function;
};
struct AlwaysTheSame {
  bool returns;
  bool is_empty;
  bool reads_input;
};
struct SameAsFor {
  Values other;
  std::string answer;
};
struct Opposite {};
struct OffByOne {
  bool is_high;
};
struct WrongOnOneKind {
  StartKind kind;
  std::size_t tried;
};

// About the check itself.
struct OnlyExactNumbers {};
struct GameNotNamed {};

}  // namespace hint

using Hint =
    std::variant<hint::Denied, hint::MissingLibrary, hint::WantsOtherInput, hint::Unreadable,
                 hint::SeveralFunctions, hint::NotAlone, hint::MissingFile, hint::WroteFile,
                 hint::WindowsShebang, hint::StackOverflow, hint::SecondBuffer,
                 hint::WantsArguments, hint::Warned, Advice, hint::RightAboveLowerLimit,
                 hint::LeftOver, hint::TypeGivesOut, hint::Asleep, hint::EndlessLoop,
                 hint::TooLarge, hint::FirstDifference, hint::NoValue, hint::OnlyOnStderr,
                 hint::Unflushed, hint::NeverCalled, hint::AlwaysTheSame, hint::SameAsFor,
                 hint::Opposite, hint::OffByOne, hint::WrongOnOneKind, hint::OnlyExactNumbers,
                 hint::GameNotNamed>;

using Hints = std::vector<Hint>;

template <typename Kind>
bool has_hint(const Hints& hints) {
  return std::ranges::any_of(hints,
                             [](const Hint& one) { return std::holds_alternative<Kind>(one); });
}

}  // namespace candy
