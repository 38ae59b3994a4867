// What the judge needs to know of a language: what its errors mean, what to advise, and which forms
// its sites ask for. Each language fills this in beside its tools.
#pragma once

#include "game/spec.hpp"
#include "solution/outline.hpp"

namespace candy {

/// What an error can show, in any language.
enum class Symptom {
  stack_overflow,
  missing_library,
  missing_file,
  denial,
  windows_shebang,
  end_of_input,   ///< It read on when there was nothing left.
  misread_input,  ///< Its input did not come in the form that it expects.
  not_utf8        ///< Of a source that does not compile.
};

struct Sign {
  Symptom symptom;
  std::string_view phrase;
};

/// What to use in place of a type that gives out. It is empty if the language has no such type.
struct Remedies {
  std::string_view for_float{};
  std::string_view for_double{};
  std::string_view for_32_bits{};
  std::string_view for_64_bits{};
};

inline constexpr Remedies usual_remedies = {.for_float = "Use integers",
                                            .for_double = "Use integers",
                                            .for_32_bits = "Use 64-bit integers",
                                            .for_64_bits = "Use wider or big integers"};

/// A kind of compiler's warning that can bear on a failure.
struct WarningKind {
  /// The answers that such a slip spoils.
  enum class Spoils {
    any,   ///< So it explains whatever pattern they show.
    some,  ///< Or none: right programs get this warning too.
    large  ///< So it explains a failure that begins at a power of two.
  };

  std::string_view phrase;  ///< Some of its text, or its flag.
  Spoils spoils;
  std::string_view meaning{};  ///< For a beginner, if the compiler's own words will not do.
};

/// A cause that only this language has, in its own words.
struct Advice {
  std::string text;
  bool excuses = false;  ///< Whether the cause lies outside the program's logic.
  bool is_whole = true;  ///< Whether it leaves nothing for other hints to add.
};

/// A failing run, made again with the source built as another variant.
struct Retry {
  Run run;
  bool passes = false;
};

/// For a language whose usual numbers are inexact, and whose functions may want big ones instead.
struct BigIntegers {
  std::int64_t largest_exact;  ///< Of the usual numbers.
  char suffix;                 ///< That of a big literal.
  std::string_view mismatch;   ///< A phrase of the error when the two kinds meet.
  std::string_view caveat;     ///< For a function that was judged only up to `largest_exact`.
};

struct SiteForm {
  bool needs_class = false;
  bool returns_size_apart = false;  ///< The size of a list goes through one more parameter.
  bool ignores_main = false;        ///< It never runs a main that stands beside class Solution.
  std::string_view main_guard{};    ///< The word by which a script keeps its test from a site.
  std::string_view printers{};      ///< A script with none of these words is only functions.
};

struct Language {
  std::vector<Sign> signs{};
  Remedies remedies{};
  SiteForm site{};
  std::vector<WarningKind> warnings{};  ///< The first that fits a warning is its kind.
  Strings input_buffers{};   ///< What reads ahead, so that a second one finds no input left.
  Strings output_buffers{};  ///< What holds text back, and loses it if the program just ends.
  std::optional<BigIntegers> big_integers{};
  std::string_view no_value{};      ///< How the result of a function without `return` prints.
  std::string_view command_line{};  ///< The usual name of the list of a program's arguments.
  bool is_script = false;           ///< Whether even its main runs only if it is called.
  bool has_typed_form = false;      ///< Whether Entry::Form::typed differs from the plain program.
  bool allows_no_break_space = false;

  /// The variant as which a wrong answer or an error is worth running again.
  std::optional<Entry::Variant> (*retry_as)(const Outline&, const Spec&, const Run&) = nullptr;

  /// What such a failure means, given its retry if there was one.
  std::optional<Advice> (*explain)(const Outline&, const Run&,
                                   const std::optional<Retry>&) = nullptr;

  /// A cause of a compiler's errors that they do not name, or nothing.
  std::string (*explain_unbuilt)(std::string_view errors) = nullptr;

  /// A message among these errors that shows a symptom, in printable form.
  [[nodiscard]] std::optional<std::string> line_showing(std::string_view errors,
                                                        Symptom symptom) const;
  [[nodiscard]] bool shows(std::string_view errors, Symptom symptom) const {
    return line_showing(errors, symptom).has_value();
  }

  /// Whether a run's error may come from how it was fed, and so be one that its author never sees.
  [[nodiscard]] bool is_misfed(const Run& run) const;
};

/// A command may be in any language, so Syntax::none has the signs of them all.
const Language& language_for(Syntax syntax);

// Each is defined in the language's own file.
Language c_language();
Language cpp_language();
Language java_language();
Language python_language();
Language javascript_language();
Language go_language();
Language rust_language();

}  // namespace candy
