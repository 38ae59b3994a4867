// The folder of submissions/ in which a program belongs, by what it does on every test.
#pragma once

#include "export/package_tests.hpp"
#include "judge/judge.hpp"

namespace candy {

struct Filing {
  std::string_view folder = "accepted";
  const PackageTest* test = nullptr;  ///< The first with that fault, and the run on it.
  Run run{};
  bool has_other_fault_first = false;
  std::optional<Seconds> slowest{};  ///< Of all its runs. There is none if one ran out of time.

  [[nodiscard]] bool is_accepted() const { return test == nullptr; }
};

/// A crash on any test decides, then a timeout, and only then a wrong answer: the format lets no
/// folder hold a fault that comes earlier in that list. Refuses a program that prints too much.
Filing filing_of(Program& program, const std::vector<PackageTest>& tests,
                 const JudgeSettings& settings);

}  // namespace candy
