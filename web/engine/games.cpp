#include "games.hpp"

#include <algorithm>
#include <map>

#include "catalog/published.hpp"
#include "derive/editorial.hpp"
#include "game/story.hpp"
#include "game/values.hpp"
#include "show/description.hpp"
#include "show/sentences.hpp"

namespace candy {

NLOHMANN_JSON_SERIALIZE_ENUM(Signature::Type, {{Signature::Type::int32, "int"},
                                               {Signature::Type::int64, "long"},
                                               {Signature::Type::boolean, "bool"},
                                               {Signature::Type::string, "string"},
                                               {Signature::Type::int32_list, "int[]"},
                                               {Signature::Type::int64_list, "long[]"}})

}  // namespace candy

namespace candy::page {
namespace {

/// A start to open on: the one that is `written`, or else piles that last a few moves.
Values opening_start(const Spec& game, const std::string& written) {
  if (!written.empty()) return read_values(game, written);
  Values values;
  for (const Input& input : game.inputs) {
    const bool is_pile = std::ranges::count(game.rules.names, input.name) > 0;
    values.push_back(
        std::clamp<Integer>(is_pile ? 20 + 5 * values.size() : 3, input.least, input.most));
  }
  return values;
}

/// What a starter's function returns.
const char* kind_of_answer(const Spec& game) {
  using Type = Signature::Type;
  if (const auto& function = game.contest.function) {
    switch (function->result) {
      case Type::boolean:
        return "truth";
      case Type::string:
        return "word";
      case Type::int32:
      case Type::int64:
        return "number";
      case Type::int32_list:
      case Type::int64_list:
        return "list";
    }
  }
  const auto is_blank = [](const Formula& part) {
    return part.kind == Expression::Kind::word && trim(part.text).empty();
  };
  const auto& parts = game.answer;
  // Values with only blanks between them are a list, and with other text between them a string.
  bool is_list = parts.size() > 1 || game.answer_holds({Expression::Kind::piles});
  for (std::size_t i = 1; i < parts.size(); i += 2) is_list &= is_blank(parts[i]);
  if (is_list) return "list";
  return parts.size() > 1 || parts[0].is_text() ? "word" : "number";
}

/// The types of the site's function, if there is one.
Json signature_of(const Contest& contest) {
  if (!contest.function) return nullptr;
  return {{"result", contest.function->result}, {"parameters", contest.function->parameters}};
}

}  // namespace

Json list_games(const Json& /*request*/) {
  Json games = Json::array();
  for (const std::string& name : published_names()) {
    // A published title is "SITE, PROBLEM", or has no site.
    const std::string& title = published_game(name).title;
    const std::size_t comma = title.find(", ");
    const bool has_site = comma != std::string::npos;
    games.push_back({{"name", name},
                     {"problem", title.substr(has_site ? comma + 2 : 0)},
                     {"site", title.substr(0, has_site ? comma : 0)}});
  }
  return games;
}

Json describe_game(const Json& request) {
  const Spec& game = chosen_game(request);
  const Contest& contest = game.contest;
  const Values example = opening_start(game, example_start(game));
  const Values sample = opening_start(game, game.samples.empty() ? "" : game.samples[0].input);
  Json inputs = Json::array();
  for (const Input& input : game.inputs) {
    const std::size_t i = inputs.size();
    inputs.push_back({{"name", input.name},
                      {"alias", input.alias},
                      {"example", example[i].str()},
                      {"sample", sample[i].str()}});
  }
  Strings names = game.input_names();
  names.insert(names.end(), game.rules.names.begin(), game.rules.names.end());
  const auto is_wide = [](const Input& input) { return input.most > power(2, 53); };
  const char* const uncounted = contest.until_end ? "until end" : "one";
  return {
      {"name", game.name},
      {"title", request.contains("rules") ? "Your own game" : game.title},
      {"story", story_paragraphs(game)},
      {"question", game.question},
      {"file", game.toml},
      {"inputs", inputs},
      {"names", names},
      {"warnings", game.warnings},
      {"layout", layout_in_words(game)},
      {"cases", contest.most_cases > 0 ? "counted" : uncounted},
      {"numbered", contest.numbered},
      {"beyondDoubles", std::ranges::any_of(game.inputs, is_wide)},
      {"method", contest.function ? Json(contest.function->name) : Json()},
      {"signature", signature_of(contest)},
      {"returns", kind_of_answer(game)},
      {"source", source_of(game)},
      {"solutions", std::map<std::string, std::string_view>{{"C++", solution(game, "cpp")},
                                                            {"Python", solution(game, "python")}}},
  };
}

}  // namespace candy::page
