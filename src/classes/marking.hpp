// Checking a program or a notebook, and giving a submission the grade of its best program.
#pragma once

#include "classes/gradebook.hpp"
#include "classes/submissions.hpp"
#include "runner/machine.hpp"

namespace candy {

struct Marker {
  Machine& machine;
  const Limits& limits;
  const JudgeSettings& settings;

  /// As the machine's own, but a notebook is not blamed for the lack of IPython.
  [[nodiscard]] Report check(const Solution& solution, const Write& progress) const;

  /// Whatever is wrong with a submission becomes its grade, so that the class goes on.
  [[nodiscard]] Grade grade(const Submission& submission, Intake& intake,
                            const Write& progress) const;
};

/// Grades without reports, for all that the submissions' rows could be about.
std::vector<Grade> expected_grades(const std::vector<Submission>& submissions,
                                   const Intake& intake);

}  // namespace candy
