// One run of a solution with its mark, as plain data.
#pragma once

#include "cases/limits.hpp"
#include "solution/host.hpp"

namespace candy {

enum class Verdict {
  accepted,
  wrong_answer,
  time_limit,
  runtime_error,
  output_limit,
  memory_limit,
  compile_error,
  not_checked  ///< No fault was seen, and it did not pass, or there was nothing to run.
};

struct Trial {
  Group cases;  ///< For a function, only those up to the first that failed.
  std::string input;
  std::string expected;
  std::string got{};  ///< A program's output, or a function's values.
  Run run{};
  Verdict verdict = Verdict::accepted;
  bool is_unclear = false;  ///< Its answer could not be told, or its function was never reached.
  bool is_warm = false;

  [[nodiscard]] bool failed() const { return verdict != Verdict::accepted; }
  [[nodiscard]] bool is_mistake() const {
    return verdict == Verdict::wrong_answer || verdict == Verdict::runtime_error;
  }
  [[nodiscard]] bool was_stopped() const { return failed() && !is_mistake(); }
  [[nodiscard]] bool ended_normally() const { return run.succeeded(); }
};

using Trials = std::vector<Trial>;

}  // namespace candy
