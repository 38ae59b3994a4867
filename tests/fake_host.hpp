// A host without processes: a solution is a lambda, and time passes only as it says.
#pragma once

#include <sstream>

#include "catalog/published.hpp"
#include "diagnose/check.hpp"

namespace candy {

using Numbers = std::vector<long long>;

/// What a solution does with all the numbers of its input.
using Behaviour = std::function<Run(const Numbers&)>;

inline Run says(std::string output, double seconds = 0) {
  return {.output = std::move(output), .time = Seconds(seconds)};
}

inline Run crashes(std::string errors) { return {.status = 1, .errors = std::move(errors)}; }

struct FakeHost : Host {
  explicit FakeHost(std::string_view name = default_game)
      : game(published_game(name)), limits(game), settings(usual_settings(game)) {}

  const Spec& game;
  Limits limits;
  JudgeSettings settings;
  Outline source = outline_of("input()", Syntax::python);
  std::function<bool(std::string_view)> can_read = [](std::string_view) { return true; };
  enum class Reading { values, a_key, nothing } reading = Reading::values;
  Behaviour whole;
  Run if_misfed = crashes("ValueError: invalid literal for int()");
  Behaviour warm;
  Behaviour function;  ///< Its output is what it returns.
  std::function<void()> on_start = [] {};
  Seconds clock{};
  std::size_t fresh_runs = 0;

  Report check(Behaviour behaviour) {
    whole = std::move(behaviour);
    return check_solution(limits, settings, source, *this);
  }

  Seconds now() override { return clock; }

  std::unique_ptr<Program> build(const Entry& entry) override {
    return std::make_unique<Fake>(*this, entry.form == Entry::Form::function);
  }

 private:
  static Numbers numbers_in(std::string_view text) {
    Numbers numbers;
    for (const std::string& word : split_words(text, ",n")) numbers.push_back(std::stoll(word));
    return numbers;
  }

  [[nodiscard]] Run call_each(std::string_view input, Seconds limit) const {
    Run all = says({end_of_call});
    std::istringstream lines{std::string(input)};
    for (std::string line; std::getline(lines, line);) {
      const Run one = function(numbers_in(line));
      all.time += one.time;
      all.status = one.status;
      if (all.time > limit || !one.succeeded()) break;
      all.output += start_of_value + one.output + end_of_call;
    }
    return all;
  }

  Run timed(Run run, Seconds limit) {
    if (run.time > limit) run.end = Run::End::out_of_time;
    run.time = std::min(run.time, limit);
    clock += run.time;
    return run;
  }

  struct Fake : Program {
    Fake(FakeHost& its_host, bool is_function) : host(its_host), calls(is_function) {}

    Run run(std::string_view input, const RunLimits& allowed) override {
      ++host.fresh_runs;
      host.on_start();
      if (calls) return host.timed(host.call_each(input, allowed.time), allowed.time);
      Run run;
      if (host.reading != Reading::values) {
        run = host.whole ? host.whole({}) : Run{};
      } else if (!host.can_read(input) || contains(input, '?')) {
        run = host.if_misfed;
      } else {
        run = host.whole(numbers_in(input));
      }
      run.read_input = host.reading != Reading::nothing;
      return host.timed(run, allowed.time);
    }

    std::optional<Run> run_warm(std::string_view input, const RunLimits& allowed) override {
      if (!host.warm) return std::nullopt;
      return host.timed(host.warm(numbers_in(input)), allowed.time);
    }

    FakeHost& host;
    bool calls;
  };
};

/// The right answers of two games.
inline std::string donation_winner(const Numbers& in) { return in[0] <= in[1] ? "B" : "A"; }

inline long long full_rows(long long coins) {
  long long rows = 0;
  for (long long step = 1 << 20; step > 0; step /= 2) {
    if ((rows + step) * (rows + step + 1) / 2 <= coins) rows += step;
  }
  return rows;
}

}  // namespace candy
