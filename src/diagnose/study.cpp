#include "diagnose/study.hpp"

#include <atomic>

#include "diagnose/more_input.hpp"
#include "diagnose/number_reader.hpp"
#include "diagnose/probes.hpp"
#include "diagnose/word_reader.hpp"

namespace candy {
namespace {

constexpr std::size_t first_look = 4;
constexpr std::string_view no_more_games = "n";

/// No way is begun after this many. So a study waits for about two limits.
constexpr std::size_t most_timeouts = 10;

/// The ways in which people read input, the likeliest first.
std::vector<Feed> feeds_for(const Spec& game, bool answers_numbers) {
  const Feed contest = contest_feed(game);
  const bool has_several = game.inputs.size() > 1;
  std::vector<Feed> feeds;
  for (const char separator : has_several ? std::string_view(" \n,") : " ") {
    feeds.push_back({contest.count, contest.many, separator});
    if (separator != ',') feeds.push_back({.separator = separator, .last_line = no_more_games});
    feeds.push_back({!contest.count, false, separator});
  }
  feeds.push_back({.last_line = enough_to_quit});
  feeds.push_back({.last_line = "-1\n-1"});
  // A menu plays at 1, which a count supplies, and ends at 0 or at one of its next numbers.
  for (const char separator : contest.count ? std::string_view() : " \n") {
    feeds.push_back({.count = true, .separator = separator, .last_line = "0\n2\n3\n4\n5"});
  }
  // With names for answers, swapping the piles could make a wrong program look right.
  if (has_several && answers_numbers) feeds.push_back({.separator = '\n', .reversed = true});
  return feeds;
}

/// The ways to try, the `contest`'s first: for a function, its value and then what it prints.
std::vector<Way> ways_from(const Way& contest, const Spec& game, bool answers_numbers) {
  if (contest.calls()) return {contest, {.entry = contest.entry, .reads_printed = true}};
  std::vector<Way> ways;
  for (const Feed& feed : feeds_for(game, answers_numbers)) ways.push_back({contest.entry, feed});
  return ways;
}

/// A misfed program is right half of the time by chance, so a way that gives it more than the
/// contest does needs evidence that it was asked for.
bool gives_more(const Feed& feed, const Spec& game) {
  const bool adds_count = feed.count && !contest_feed(game).count;
  return adds_count || feed.separator == ',' || !feed.last_line.empty();
}

Strings outputs_of(const Trials& trials) {
  Strings outputs;
  for (const Trial& trial : trials) outputs.push_back(trial.got);
  return outputs;
}

bool all_alike(const Trials& trials) {
  return std::ranges::all_of(trials, [&](const Trial& one) { return one.got == trials[0].got; });
}

/// Whether the last value arrives: it does if another in its place can change the output.
bool heeds_last_value(const Judge& judge, const Trials& trials) {
  const auto changes = [&](const Trial& trial, const Trial& next) {
    Values values = trial.cases[0];
    values.back() = next.cases[0].back();
    return !trial.was_stopped() && !next.was_stopped() && judge.limits.play(values) &&
           judge.run({values}).got != trial.got;
  };
  return !all_alike(trials) && std::ranges::adjacent_find(trials, changes) != trials.end();
}

/// Whether a program takes its input for numbers: it does if a word in their place changes its run.
bool parses_input(const Judge& judge, const Trial& trial) {
  RunLimits brief = judge.allowed;
  brief.time = judge.settings.run.time / impatience;
  const Run spoilt = judge.program->run("?\n", brief);
  return spoilt.output != trial.run.output || spoilt.succeeded() != trial.ended_normally() ||
         (!trial.ended_normally() && spoilt.errors != trial.run.errors);
}

/// This way with a reader, if one can be learnt that tells most of the answers.
std::optional<Layout> with_reader(Way way, const Trials& trials, const Subject& subject) {
  const std::set<std::string>& words = subject.words;
  way.ignores_exit_code =
      std::ranges::none_of(trials, &Trial::ended_normally) && !subject.denial_in(trials[0]);
  Specimens specimens;
  for (const Trial& trial : trials) {
    if (trial.was_stopped() || (!trial.ended_normally() && !way.ignores_exit_code)) continue;
    specimens.push_back({play_out(subject.game, trial.cases[0]), trial.got});
  }
  if (specimens.empty()) return std::nullopt;
  way.reader = words.empty() ? number_reader(specimens) : word_reader(specimens, words);
  if (!way.reader) return std::nullopt;
  const std::size_t right = count_marks(specimens, way.reader, Mark::right);
  const std::size_t wrong = count_marks(specimens, way.reader, Mark::wrong);
  if (2 * (right + wrong) < trials.size()) return std::nullopt;
  return Layout{std::move(way), trials, true, right};
}

/// This way with a reader that knows no words. An output is then wrong only if it has the form of
/// an answer, or if the probes have shown it to stand for another answer, or for none.
Layout without_reader(Way way, const Trials& trials, const Subject& subject) {
  way.reader = [&subject, trials](const Playout& play, std::string_view output) {
    const std::string expected = contest_line(play, 1);
    const auto gives_it = [&](const Trial& one) { return one.got == output; };
    if (trim(output).empty() || std::ranges::all_of(trials, gives_it)) return Mark::missing;
    if (subject.has_answer_form(output, expected)) return Mark::wrong;
    int votes = 0;
    for (const Trial& one : trials) {
      if (gives_it(one)) votes += same_tokens(one.expected, expected, false) ? 1 : -1;
    }
    return votes < 0 ? Mark::wrong : Mark::unclear;
  };
  return {std::move(way), trials};
}

/// What speaks for a way, the weightiest first. Of equals, the earlier way is kept.
struct Merit {
  bool is_convincing = false;
  bool meets_own_error = false;  ///< It is the judge's way, and the error is not one of reading.
  bool is_read = false;
  bool is_heeded = false;  ///< The last value arrives, or the judge's own feed meets a fault.
  bool is_enough = false;  ///< No further values would change its answers.
  bool is_plain = false;   ///< It gives no more than the judge does.

  [[nodiscard]] auto rank() const {
    return std::tuple(is_convincing, meets_own_error, is_read, is_heeded, is_enough, is_plain);
  }
};

class Student {
 public:
  Student(const Subject& subject, Group probes, bool has_timed_out)
      : subject_(subject), probes_(std::move(probes)), timeouts_(has_timed_out ? 1 : 0) {}

  Study run(const Judge& contest) {
    try_ways(for_probes(contest));
    const bool is_heeded = merit_.is_read && merit_.is_heeded;
    if (subject_.language.has_typed_form && !contest.way.calls() && !is_heeded) {
      Judge typed = for_probes(contest);
      typed.way.entry.form = Entry::Form::typed;
      typed.program = contest.host.build(typed.way.entry);
      try_ways(typed);
    }
    return found_;
  }

 private:
  void try_ways(Judge judge) {
    if (timeouts_ == 0) judge.try_warming(probes_);
    if (judge.warmth == Warmth::screened) judge.warmth = Warmth::warm;
    std::set<std::pair<bool, Strings>> seen;
    for (const Way& way : ways_from(judge.way, subject_.game, subject_.words.empty())) {
      const bool needs_shorter_games = found_.sleeps && probes_.size() > first_look;
      if (merit_.is_convincing || timeouts_ >= most_timeouts || needs_shorter_games) return;
      judge.host.show_progress("studying its input and output");
      judge.way = way;
      Trials trials;
      const bool ends = extend(trials, first_look, judge);
      const bool crashes = std::ranges::none_of(trials, &Trial::ended_normally);
      const bool is_first = seen.empty();
      if (is_first && !way.calls() && !takes_input(judge, trials)) return;
      // A way that changes nothing is not followed up.
      const bool is_new = seen.insert({crashes, outputs_of(trials)}).second;
      const bool always_crashes = crashes && (!ends || all_alike(trials));
      std::optional<Layout> layout;
      if (is_new && !always_crashes) layout = followed_up(judge, trials, ends);
      if (layout) {
        weigh_read(judge, std::move(*layout), is_first);
      } else if (!merit_.is_read && (is_new || crashes)) {
        weigh_unread(judge, without_reader(way, trials, subject_), is_first);
      }
      if (way.calls() && !ends) return;  // Its other way makes the same calls.
    }
  }

  [[nodiscard]] Judge with_patience_left(Judge judge) const {
    if (has_timed_out_) judge.allowed.time /= impatience;
    return judge;
  }

  /// Runs more of the probes, one to a run, up to `count`. It gives up at the second that has to be
  /// stopped, and then returns false.
  bool extend(Trials& trials, std::size_t count, const Judge& judge) {
    const std::size_t done = trials.size();
    std::atomic<std::ptrdiff_t> stops = std::ranges::count_if(trials, &Trial::was_stopped);
    trials.resize(std::min(count, probes_.size()));
    judge.host.for_each(trials.size() - done, judge.settings.jobs, [&](std::size_t step) {
      Trial& trial = trials[done + step];
      trial = with_patience_left(judge).run({probes_[done + step]});
      if (trial.was_stopped()) ++stops;
      if (trial.verdict == Verdict::time_limit) has_timed_out_ = true;
      return stops < 2;
    });
    if (stops >= 2) {
      const auto first = std::ranges::find_if(trials, &Trial::was_stopped);
      const auto second = std::ranges::find_if(first + 1, trials.end(), &Trial::was_stopped);
      trials.erase(second + 1, trials.end());
    }
    // These are counted only now, so that the count does not depend on how many ran at once.
    for (const Trial& trial : std::span(trials).subspan(done)) {
      if (trial.verdict == Verdict::time_limit) ++timeouts_;
      found_.sleeps |= trial.run.was_asleep;
    }
    return stops < 2;
  }

  /// Runs the rest of the probes, if the first ones ended, and looks for a way to read the answers.
  std::optional<Layout> followed_up(const Judge& judge, Trials& trials, bool ends) {
    if (ends) extend(trials, probe_count, judge);
    if (!all_alike(trials)) found_.follows_input = true;
    return with_reader(judge.way, trials, subject_);
  }

  /// Notes what a program does with the contest's input, and returns whether it touches it at all.
  bool takes_input(const Judge& judge, const Trials& trials) {
    if (std::ranges::none_of(trials, [](const Trial& one) { return one.run.read_input; })) {
      found_.ends_without_reading = std::ranges::any_of(trials, &Trial::ended_normally);
      return false;
    }
    if (parses_input(judge, trials[0])) found_.follows_input = true;
    return true;
  }

  void weigh_read(const Judge& judge, Layout layout, bool is_first) {
    const Feed& feed = layout.way.feed;
    Merit merit = {.is_convincing = layout.is_convincing(), .is_read = true};
    merit.is_heeded =
        merit.is_convincing || heeds_last_value(with_patience_left(judge), layout.probes);
    // No program takes the word that declines another game for a value.
    Feed values = feed;
    if (values.last_line == no_more_games) values.last_line = {};
    const bool is_earned =
        feed.reversed ? merit.is_convincing : merit.is_heeded || !gives_more(values, subject_.game);
    if (!is_earned) return;
    merit.is_enough =
        merit.is_convincing || !more_input_changes_answers(with_patience_left(judge), layout);
    keep_if_better(judge, std::move(layout), merit, is_first);
  }

  /// Where no answer can be read, the way to show is one whose failure is the program's own.
  void weigh_unread(const Judge& judge, Layout layout, bool is_first) {
    const Way& way = layout.way;
    const Trials& probes = layout.probes;
    const auto is_misfed = [&](const Trial& one) { return subject_.language.is_misfed(one.run); };
    if (!way.calls() && (way.feed.reversed || std::ranges::any_of(probes, is_misfed))) return;
    const bool fails = !std::ranges::all_of(probes, &Trial::ended_normally);
    Merit merit = {.is_plain = !gives_more(way.feed, subject_.game)};
    merit.is_heeded = (is_first && fails) || heeds_last_value(with_patience_left(judge), probes);
    if (merit.is_plain || merit.is_heeded || fails) {
      keep_if_better(judge, std::move(layout), merit, is_first);
    }
  }

  void keep_if_better(const Judge& judge, Layout layout, Merit merit, bool is_first) {
    const auto crashes = [&](const Trial& one) { return subject_.crashes_by_itself(one); };
    merit.meets_own_error = is_first && layout.way.entry.form == Entry::Form::program &&
                            std::ranges::any_of(layout.probes, crashes);
    if (found_.layout && merit.rank() <= merit_.rank()) return;
    found_.layout = std::move(layout);
    found_.program = judge.program;
    merit_ = merit;
  }

  const Subject& subject_;
  Group probes_;
  std::size_t timeouts_;
  std::atomic<bool> has_timed_out_ = timeouts_ > 0;
  Study found_;
  Merit merit_;
};

/// A program may answer the first case of a run, and stop.
bool answers_later_cases(const Judge& judge, const Trials& probes) {
  return judge.run({probes[0].cases[0], probes.back().cases[0]}).got != probes[0].got;
}

}  // namespace

Study study(const Subject& subject, const Judge& contest, bool has_timed_out) {
  Study found = Student(subject, probe_cases(contest.limits), has_timed_out).run(contest);
  // A program that pauses at each move can still be seen to answer the shortest games.
  if (found.sleeps) {
    found =
        Student(subject, smallest_cases(contest.limits, first_look), has_timed_out).run(contest);
  }
  if (found.layout && found.layout->is_read && found.layout->way.feed.many) {
    found.layout->way.feed.many =
        answers_later_cases(in_layout(contest, found), found.layout->probes);
  }
  return found;
}

Judge in_layout(const Judge& contest, const Study& found) {
  Judge judge = contest.with(found.layout->way);
  judge.program = found.program;
  return judge;
}

}  // namespace candy
