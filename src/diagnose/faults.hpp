// What keeps a judge from accepting a solution, apart from its logic.
#pragma once

#include "diagnose/observations.hpp"
#include "diagnose/subject.hpp"

namespace candy {

struct LayoutFault {
  enum class Kind {
    // Of neither its input nor its output.
    needs_windows,
    ends_with_error,
    asks_again,

    // Of its input.
    no_main,
    is_run_whole,
    ignores_input,
    needs_typing,
    expects_count,
    skips_count,
    answers_first_only,
    reads_in_reverse,
    expects_commas,
    expects_lines,

    // Of its output.
    prints_answer,
    letter_case,
    no_case_numbers,
    answers_run_together,
    prints_more,
    other_spelling
  };

  Kind kind;
  std::optional<Trial> example{};  ///< For a fault of its output.
  bool is_hidden = false;          ///< Whether the report shows a run other than that.

  [[nodiscard]] bool is_of_input() const { return kind >= Kind::no_main && !is_of_output(); }
  [[nodiscard]] bool is_of_output() const { return kind >= Kind::prints_answer; }
};

/// The faults of a solution that a judge has `rejected`, and that works in this `layout`. They will
/// stand beside the run that is `shown`, if one is.
std::vector<LayoutFault> layout_faults(const Subject& subject, const Layout& layout,
                                       const Trial& rejected, const Trial* shown);

}  // namespace candy
