#pragma once

#include "batch/answers.hpp"
#include "batch/layout.hpp"

namespace candy {

struct BatchPlan {
  Wanted wanted;
  Columns columns;
  Style style = Style::text;
  bool keep_going = false;
  bool use_kernel = true;  ///< The tests turn it off, to compare.
};

}  // namespace candy
