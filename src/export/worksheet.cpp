#include "export/worksheet.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "cases/random.hpp"
#include "derive/editorial.hpp"
#include "export/sheet_story.hpp"
#include "export/small_games.hpp"
#include "show/description.hpp"
#include "show/sentences.hpp"
#include "text/markup.hpp"

namespace candy {
namespace {

/// Leaves out the games that need no work, as far as `wanted` others remain. A tie is where a
/// guessed rule goes wrong, so one comes first, even if no tie needs work.
void choose_for_work(std::vector<Playout>& pool, std::size_t wanted) {
  std::ranges::stable_partition(pool, is_worth_working);
  auto idle = std::ranges::stable_partition(pool, needs_work).begin();
  const bool none_needs_work = idle == pool.begin();
  const auto tie =
      std::ranges::find_if(pool, [](const Playout& play) { return is_tie(play.inputs); });
  if (tie != pool.end() && tie->game->has_winner) {
    if (tie >= idle) ++idle;
    std::rotate(pool.begin(), tie, tie + 1);
  }
  // If none does, the whole pool stays, so that the answers can still be balanced.
  if (none_needs_work) return;
  pool.resize(std::max(wanted, static_cast<std::size_t>(idle - pool.begin())));
}

}  // namespace

Files worksheet_files(const Limits& chosen, const Strings& most, const Sampling& sampling,
                      const Write& warn) {
  const Spec& game = chosen.game;
  Limits limits = classroom_limits(chosen, sampling.cases);
  limits.replace(&Input::most, most);  // What the teacher asked for is not lowered.
  Random random(sampling.seed);
  std::vector<Playout> pool = random_games(limits, sampling.cases, random);
  if (pool.size() < sampling.cases) {
    const std::string& condition = game.condition;
    refuse(fmt::format("found only {} with {}{}; {}change --min or --max",
                       plural(pool.size(), "game"), printable(limits_in_words(limits.inputs), 120),
                       condition.empty() ? "" : ", and " + printable(condition, 120),
                       pool.empty() ? "" : "ask for fewer --cases, or "));
  }
  const auto found = static_cast<std::size_t>(std::ranges::count_if(pool, needs_work));
  if (found < sampling.cases) {
    warn("Found only " + plural(found, "start") + " with work to do, so some questions need none.");
  }
  choose_for_work(pool, sampling.cases);

  const std::string title = markdown_text(game.title);
  std::string questions = "# " + title + "\n\n";
  for (const std::string& paragraph : sheet_story(game)) {
    questions += markdown_text(paragraph) + "\n\n";
  }
  questions += "From each of these starts, write down " + markdown_text(game.question) + ".\n\n";
  std::string answers = fmt::format("# Answers: {}\n\n{}", title, markdown_reasoning(game));
  std::string marks = join(game.input_names(), ",") + ",claimed\n";
  for (int number = 0; const Playout& play : balanced(pool, sampling.cases, random)) {
    const std::string line =
        fmt::format("{}. {}\n", ++number, markdown_text(start_in_words(play, exact)));
    questions += line;
    answers += "\n## " + line + '\n' + markdown_answer(play);
    marks += replaced(spaced(play.inputs), " ", ",") + ",\n";
  }
  return {{"questions.md", questions}, {"answers.md", answers}, {"marks.csv", marks}};
}

}  // namespace candy
