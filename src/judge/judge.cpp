#include "judge/judge.hpp"

namespace candy {
namespace {

/// The verdict on how a run ended, whatever it printed.
Verdict verdict_on_end(const Run& run) {
  if (run.end == Run::End::out_of_time) return Verdict::time_limit;
  if (run.end == Run::End::too_much_output) return Verdict::output_limit;
  if (run.end == Run::End::too_much_written) return Verdict::output_limit;
  if (run.end == Run::End::out_of_memory) return Verdict::memory_limit;
  return run.succeeded() ? Verdict::accepted : Verdict::runtime_error;
}

/// Marks `got`, of which a reader takes the answer to the `last` case.
Mark mark_answer(const Judge& judge, const Playout& last, Trial& trial) {
  const auto glued = [](std::string_view text) { return join(split_words(text), ""); };
  if (same_tokens(trial.got, trial.expected, judge.settings.ignore_case)) return Mark::right;
  const bool lacks_line_breaks =
      trial.cases.size() > 1 && glued(trial.got) == glued(trial.expected);
  if (judge.way.reader && lacks_line_breaks) return Mark::right;
  const Mark mark = judge.way.reader ? judge.way.reader(last, trial.got) : Mark::wrong;
  const bool is_right = mark == Mark::right || (mark == Mark::doubled && trial.cases.size() > 1);
  if (!is_right) trial.verdict = Verdict::wrong_answer;
  trial.is_unclear = mark == Mark::unclear;
  return mark;
}

Trial mark_program(const Judge& judge, const std::vector<Playout>& plays, Trial trial) {
  trial.got = trial.run.output;
  // An error is excused only if an answer, right or wrong, came before it.
  const bool may_be_excused = judge.way.ignores_exit_code && trial.run.end == Run::End::exited;
  if (trial.run.succeeded() || may_be_excused) {
    const Mark mark = mark_answer(judge, plays.back(), trial);
    if (mark != Mark::missing && mark != Mark::unclear) trial.run.status = 0;
  }
  if (!trial.run.succeeded()) trial.verdict = verdict_on_end(trial.run);
  return trial;
}

/// A driver reports each call, so the trial ends with the first case that fails.
Trial mark_calls(const Judge& judge, const std::vector<Playout>& plays, Trial trial) {
  constexpr auto absent = std::string_view::npos;
  std::string_view rest = trial.run.output;
  const std::size_t loaded = rest.find(end_of_call);
  rest.remove_prefix(loaded == absent ? rest.size() : loaded + 1);
  trial.expected.clear();
  std::size_t called = 0;
  while (called < plays.size() && !trial.failed()) {
    const Playout& play = plays[called++];
    const std::size_t end = rest.find(end_of_call);
    const std::string_view call = rest.substr(0, end);
    rest.remove_prefix(end == absent ? rest.size() : end + 1);
    const std::size_t value = std::min(call.rfind(start_of_value), call.size());
    Trial one = {{play.inputs}, "", play.answer() + '\n'};
    one.got = judge.way.reads_printed ? call.substr(0, value)
                                      : call.substr(std::min(value + 1, call.size()));
    if (end == absent) one.verdict = verdict_on_end(trial.run);
    if (!one.failed()) mark_answer(judge, play, one);
    trial.expected += one.expected;
    trial.got += one.got.empty() || one.got.ends_with('\n') ? one.got : one.got + '\n';
    trial.verdict = one.verdict;
    trial.is_unclear = one.is_unclear || loaded == absent;
    // What befell a later call is not this one's fault.
    if (one.failed() && end != absent) trial.run = {.files = trial.run.files};
  }
  trial.cases.resize(called);
  trial.input = Feed{}.input(trial.cases);
  return trial;
}

}  // namespace

bool same_tokens(std::string_view a, std::string_view b, bool ignore_case) {
  return std::ranges::equal(split_words(a), split_words(b), [&](const auto& x, const auto& y) {
    return ignore_case ? same_letters(x, y) : x == y;
  });
}

Way contest_way(const Spec& game, const Entry& entry) {
  return {entry, entry.form == Entry::Form::function ? Feed{} : contest_feed(game)};
}

Judge Judge::with(Way other) const {
  Judge judge = *this;
  judge.way = std::move(other);
  return judge;
}

Judge Judge::with(Warmth other) const {
  Judge judge = *this;
  judge.warmth = other;
  return judge;
}

Trial Judge::run(const Group& cases) const {
  std::vector<Playout> plays;
  for (const Values& values : cases) plays.push_back(play_out(limits.game, values));
  const Trial blank = {cases, way.feed.input(cases), contest_output(limits.game, cases)};
  const auto marked = [&](Run run) {
    Trial trial = blank;
    trial.run = std::move(run);
    trial = (way.calls() ? mark_calls : mark_program)(*this, plays, std::move(trial));
    if (passes_over && trial.failed() && passes_over(trial)) trial.verdict = Verdict::accepted;
    return trial;
  };
  RunLimits roomy = allowed;
  roomy.output = std::max(allowed.output, 2 * blank.expected.size());
  if (warmth != Warmth::fresh) {
    // Only a fresh run may be found too slow, so a warm one need not be waited for.
    RunLimits brief = roomy;
    brief.time /= 8;
    std::optional<Run> quick = program->run_warm(blank.input, brief);
    if (quick && quick->end == Run::End::exited) {
      Trial trial = marked(std::move(*quick));
      trial.is_warm = true;
      if (!trial.failed() || warmth == Warmth::warm) return trial;
    }
  }
  return marked(program->run(blank.input, roomy));
}

void Judge::try_warming(const Group& cases) {
  constexpr std::size_t compared = 2;
  std::vector<int> agrees(std::min(compared, cases.size()));
  host.for_each(agrees.size(), settings.jobs, [&](std::size_t i) {
    const std::string input = way.feed.input({cases[i]});
    RunLimits brief = allowed;
    brief.time /= 4;
    const std::optional<Run> quick = program->run_warm(input, brief);
    if (!quick || quick->end != Run::End::exited) return false;
    const Run fresh = program->run(input, allowed);
    const bool same = fresh.succeeded() == quick->succeeded() && fresh.output == quick->output;
    agrees[i] = same ? 1 : 0;
    return same;
  });
  warmth = std::ranges::count(agrees, 0) == 0 ? Warmth::screened : Warmth::fresh;
}

}  // namespace candy
