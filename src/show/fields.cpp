#include "show/fields.hpp"

#include <algorithm>

#include "game/values.hpp"

namespace candy {

Fields result_fields(const Game& game) {
  Fields fields;
  for (std::size_t i = 0; i < result_names.size(); ++i) {
    const auto kind = static_cast<Field::Kind>(i);
    if (kind == Field::Kind::winner && !game.has_winner()) continue;
    fields.push_back({kind, std::string(result_names[i])});
  }
  return fields;
}

Fields parse_fields(const Game& game, const Words& names) {
  Fields known = result_fields(game);
  const Words inputs = game.inputs();
  for (std::size_t i = 0; i < inputs.size(); ++i)
    known.push_back({Field::Kind::input, inputs[i], i});

  Fields fields;
  for (const std::string& name : names) {
    if (same_letters(name, "winner")) require_winner(game);
    const auto found = std::ranges::find_if(
        known, [&](const Field& field) { return same_letters(field.name, name); });
    if (found == known.end()) {
      refuse("no field is named " + quote(name) + "; choose from " +
             printable(join(names_of(known), ", "), 120));
    }
    fields.push_back(*found);
  }
  return fields;
}

std::optional<std::string> value_of(const Field& field, const Play& play) {
  if (field.kind == Field::Kind::input) return course_of(play).inputs[field.input].str();
  const std::optional<Integer> end = play.failing_move();
  if (!end) return std::nullopt;
  switch (field.kind) {
    case Field::Kind::winner:
      return play.winner();
    case Field::Kind::loser:
      return play.loser();
    case Field::Kind::move:
      return end->str();
    case Field::Kind::completed:
      return (*end - 1).str();
    case Field::Kind::needs:
      return play.move(*end).amount.str();
    case Field::Kind::piles:
      return spaced(play.piles_after(*end));
    default:
      return play.answer();
  }
}

std::string text_of(const Field& field, const Play& play) {
  return value_of(field, play).value_or("never");
}

Words values_of(const Fields& fields, const Play& play) {
  Words values;
  for (const Field& field : fields) values.push_back(text_of(field, play));
  return values;
}

Words names_of(const Fields& fields) {
  Words names;
  for (const Field& field : fields) names.push_back(field.name);
  return names;
}

}  // namespace candy
