#include "check.hpp"

#include <emscripten/val.h>

#include "diagnose/check.hpp"
#include "languages/c_family.hpp"
#include "show/description.hpp"
#include "show/sentences.hpp"

namespace candy {

NLOHMANN_JSON_SERIALIZE_ENUM(Run::End, {{Run::End::exited, "exited"},
                                        {Run::End::signalled, "signalled"},
                                        {Run::End::out_of_time, "out of time"},
                                        {Run::End::out_of_memory, "out of memory"},
                                        {Run::End::too_much_output, "too much output"}})

NLOHMANN_JSON_SERIALIZE_ENUM(Syntax, {{Syntax::python, "python"},
                                      {Syntax::javascript, "javascript"},
                                      {Syntax::c, "c"},
                                      {Syntax::cpp, "cpp"}})

namespace page {
namespace {

using emscripten::val;

constexpr std::size_t most_source = 100'000;
constexpr std::size_t most_printed = std::size_t{1} << 20;

/// The runner cannot give a result at once. It will when the check is started again.
struct Postponed {};

Json ask_runner(const char* method, const Json& question) {
  Json reply =
      Json::parse(val::module_property("runner").call<std::string>(method, question.dump()));
  if (reply.is_null()) throw Postponed();
  return reply;
}

/// Builds C and C++ with the page's Clang.
class Clang {
 public:
  /// Throws a CompileError.
  Clang(const Source& source, const Spec& game, Entry entry)
      : source_(source), game_(game), entry_(std::move(entry)) {
    const auto [attempt, errors] = best_attempt(source, entry_, [&](const Attempt& one) {
      const Json built = make(one);
      return built.contains("errors") ? std::optional(built.value("errors", "")) : std::nullopt;
    });
    if (errors) throw CompileError(*errors, "");
    attempt_ = attempt;
  }

  /// The number by which a job names the program.
  [[nodiscard]] int program() const { return make(attempt_).at("program"); }

  [[nodiscard]] std::string warnings() const {
    return make(attempt_.with(Additions::for_warnings)).value("warnings", "");
  }

  [[nodiscard]] bool needs_windows() const { return attempt_.imitates_windows; }

 private:
  /// A site that calls a function always checks for undefined behaviour, and ends the run there.
  [[nodiscard]] Json make(const Attempt& attempt) const {
    const char* const on_request = entry_.variant == Entry::Variant::sanitized ? "reports" : "none";
    return ask_runner("build", {{"text", c_family_text(source_, entry_, game_, attempt)},
                                {"dialect", attempt.dialect},
                                {"sanitizer", game_.contest.function ? "halts" : on_request}});
  }

  const Source& source_;
  const Spec& game_;
  Entry entry_;
  Attempt attempt_;
};

class WorkerProgram : public Program {
 public:
  /// `way` is the part of a job that is the same in every run.
  WorkerProgram(Json way, std::optional<Clang> clang, Seconds& clock)
      : way_(std::move(way)), clang_(std::move(clang)), clock_(clock) {}

  Run run(std::string_view input, const RunLimits& limits) override {
    Json job = way_;
    job.update({{"input", input}, {"seconds", limits.time.count()}, {"mostOutput", limits.output}});
    if (limits.megabytes) job["megabytes"] = *limits.megabytes;
    const Json result = ask_runner("run", job);
    const Seconds time(result.at("seconds").get<double>());
    clock_ += time;
    return {.end = result.at("end"),
            .status = result.at("status"),
            .signal = result.value("signal", ""),
            .output = result.at("output"),
            .errors = result.at("errors"),
            .files = result.value("files", Strings{}),
            .read_input = result.at("readInput"),
            .was_asleep = result.value("asleep", false),
            .time = time};
  }

  std::string warnings() override { return clang_ ? clang_->warnings() : ""; }

  [[nodiscard]] bool needs_windows() const override { return clang_ && clang_->needs_windows(); }

 private:
  Json way_;
  std::optional<Clang> clang_;
  Seconds& clock_;
};

class WorkerHost : public Host {
 public:
  WorkerHost(const Source& source, const Spec& game) : source_(source), game_(game) {}

  std::unique_ptr<Program> build(const Entry& entry) override {
    Json way = {{"call", callee(entry, ".")},
                {"typed", entry.form == Entry::Form::typed},
                {"big", entry.variant == Entry::Variant::big_integers},
                {"asPython2", entry.variant == Entry::Variant::as_python2}};
    std::optional<Clang> clang;
    if (source_.outline.syntax == Syntax::c || source_.outline.syntax == Syntax::cpp) {
      clang.emplace(source_, game_, entry);
      way["program"] = clang->program();
    }
    return std::make_unique<WorkerProgram>(way, clang, clock_);
  }

  /// The runs' own times are the same in a replay, so the judge then asks for the same runs.
  Seconds now() override { return clock_; }

  void show_progress(std::string_view text, std::size_t done, std::size_t all) override {
    val::module_property("runner").call<void>("progress", std::string(text), done, all);
  }

  /// Going on past a postponed step lets the runner collect many runs for one replay.
  void for_each(std::size_t count, std::size_t /*at_once*/,
                const std::function<bool(std::size_t)>& step) override {
    bool is_postponed = false;
    for (std::size_t i = 0; i < count; ++i) {
      try {
        if (!step(i)) break;
      } catch (const Postponed&) {
        is_postponed = true;
      }
    }
    if (is_postponed) throw Postponed();
  }

 private:
  const Source& source_;
  const Spec& game_;
  Seconds clock_{};
};

Json report_json(const Report& report, const Spec& game, const RunLimits& allowed) {
  Json json = {
      {"passed", report.verdict == Verdict::accepted},
      {"checked", report.verdict != Verdict::not_checked},
      {"headline", headline(report)},
      {"function", report.function},
      {"cases", report.cases},
      {"limits", limits_in_words(report.limits)},
      {"hint", report.hint},
      {"layout", report.layout},
  };
  if (!report.failure || report.failure->trial.cases.empty()) return json;
  Strings start;
  for (const Integer& value : report.failure->trial.cases.back()) start.push_back(value.str());
  // The search for a timeout ends at the first one, since each costs the whole limit.
  const bool is_smallest =
      !report.failure->ran_out_of_time && report.verdict != Verdict::time_limit;
  json["failure"] = {
      {"input", report.failure->trial.input}, {"start", start}, {"smallest", is_smallest}};
  for (const auto& [label, lines, note] : failure_facts(report.failure->trial, game, allowed)) {
    json["failure"]["facts"].push_back({{"label", label}, {"lines", lines}, {"note", note}});
  }
  return json;
}

Source source_in(const Json& request) {
  const std::string text = request.at("source");
  if (text.size() > most_source) {
    refuse("the solution is longer than " + plural(most_source, "byte"));
  }
  const Syntax syntax = request.at("language");
  return {syntax == Syntax::c ? "solution.c" : "solution.cpp", text, outline_of(text, syntax)};
}

}  // namespace

Json hint_at_syntax_error(const Json& request) {
  return hint_for_unbuilt(source_in(request).outline, request.at("errors").get<std::string>());
}

Json check_solution(const Json& request) {
  const Limits limits(chosen_game(request));
  const Source source = source_in(request);
  JudgeSettings settings = usual_settings(limits.game);
  settings.loose = true;
  settings.run.output = most_printed;
  const Seconds on_a_judge = settings.run.time;
  settings.run.time *= request.at("slowness").get<double>();
  WorkerHost host(source, limits.game);
  try {
    const Report report = candy::check_solution(limits, settings, source.outline, host);
    Json json = report_json(report, limits.game, settings.run);
    if (report.verdict == Verdict::time_limit && settings.run.time > on_a_judge) {
      json["allowance"] = {{"judge", on_a_judge.count()}, {"here", settings.run.time.count()}};
    }
    return json;
  } catch (const Postponed&) {
    return nullptr;
  } catch (const CompileError& error) {
    return {{"errors", error.what()}};
  } catch (const std::runtime_error& lack) {
    refuse(lack.what());
  }
}

}  // namespace page
}  // namespace candy
