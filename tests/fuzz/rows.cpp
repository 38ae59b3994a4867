#include "../batch_run.hpp"
#include "fuzz.hpp"

// The first byte chooses the options, and the rest is the file.
void examine(std::string_view text) {
  if (text.empty()) return;
  const auto option = [choice = text[0]](int bit) { return (choice >> bit & 1) != 0; };
  text.remove_prefix(1);
  candy::BatchPlan plan = candy::plan_for(!option(0) ? "donation" : option(1) ? "1786a1" : "92a");
  plan.keep_going = option(2);
  if (option(3)) plan.style = option(4) ? candy::Style::appended : candy::Style::contest;
  if (option(5) && plan.style != candy::Style::contest) {
    plan.wanted.claims = option(6) ? "3" : "c";
    plan.columns.marked = true;
  }
  if (option(7) && !option(0)) plan.wanted.columns = {"1", option(1) ? "2" : "y"};

  const std::string fast = candy::transcript(plan, text);
  plan.use_kernel = false;
  require(fast == candy::transcript(plan, text));
  // --append copies the first line's ending, which a read that stops inside a CRLF would hide.
  if (plan.style != candy::Style::appended) require(fast == candy::transcript(plan, text, 5));
}
