// What the judge is handed: a way to build and run one solution, and a clock. The command supplies
// processes, the page a worker, and the tests plain functions.
#pragma once

#include <memory>

#include "system/run.hpp"
#include "text/quoting.hpp"
#include "text/refusal.hpp"

namespace candy {

/// A way into a solution.
struct Entry {
  enum class Form {
    program,  ///< The whole program, as a contest's judge runs it.
    typed,    ///< JavaScript as a learner runs it: with prompt() and input a line at a time.
    function  ///< One function, called by a driver.
  };

  enum class Variant {
    as_is,
    plain,         ///< As a judge that makes no allowance for any site would run it.
    big_integers,  ///< A JavaScript function gets BigInts, and not Numbers.
    as_python2,    ///< Python's / and input() behave as they once did.
    sanitized      ///< C or C++ under UBSan.
  };

  Form form = Form::program;
  Strings owners{};  ///< The classes around the function, the outermost first.
  std::string function{};
  Variant variant = Variant::as_is;
};

/// A function's driver reads one case from each line. It writes `end_of_call` once the source is
/// loaded. For each case there follow whatever the function prints, `start_of_value`, the value
/// that it returns, and `end_of_call`. A list is its items with blanks between them.
inline constexpr char end_of_call = '\x1e';
inline constexpr char start_of_value = '\x1f';

/// A solution that is ready to run. Every run starts clean.
struct Program {
  virtual ~Program() = default;
  virtual Run run(std::string_view input, const RunLimits& limits) = 0;

  /// A quicker run that may be less faithful, if there is such a thing.
  virtual std::optional<Run> run_warm(std::string_view /*input*/, const RunLimits& /*limits*/) {
    return std::nullopt;
  }

  /// What its compiler warns of, if asked to. That may take as long as building it.
  virtual std::string warnings() { return ""; }

  /// Whether it builds only with our imitation of Windows, which no judge has.
  [[nodiscard]] virtual bool needs_windows() const { return false; }
};

/// A source that does not compile, with the compiler's whole message.
struct CompileError : std::invalid_argument {
  CompileError(const std::string& message, std::string line)
      : std::invalid_argument(message), gist(std::move(line)) {}

  std::string gist;  ///< The line of it that says the most.
};

struct Host {
  virtual ~Host() = default;

  /// Throws a CompileError if the source is at fault. Any other exception passes through the judge.
  virtual std::unique_ptr<Program> build(const Entry& entry) = 0;

  /// The time since any fixed moment. The sum of the runs' times will do.
  virtual Seconds now() = 0;

  /// A job that can be counted also says how far it has got.
  virtual void show_progress(std::string_view /*text*/, std::size_t /*done*/, std::size_t /*all*/) {
  }
  void show_progress(std::string_view text) { show_progress(text, 0, 0); }

  /// Starts step(0), step(1) and so on in order, up to `at_once` together, until one returns
  /// false. Every step that starts is finished.
  virtual void for_each(std::size_t count, std::size_t /*at_once*/,
                        const std::function<bool(std::size_t)>& step) {
    for (std::size_t i = 0; i < count && step(i); ++i) continue;
  }
};

}  // namespace candy
