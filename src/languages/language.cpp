#include "languages/language.hpp"

#include <map>
#include <span>

#include "solution/errors.hpp"

namespace candy {
namespace {

/// What the system says, in the words and by the names that most languages pass on.
constexpr std::array<Sign, 8> system_signs = {{
    {Symptom::missing_file, "No such file"},
    {Symptom::missing_file, "ENOENT"},
    {Symptom::denial, "Permission denied"},
    {Symptom::denial, "Operation not permitted"},
    {Symptom::denial, "EACCES"},
    {Symptom::denial, "EPERM"},
    {Symptom::windows_shebang, "\\r’: No such file"},
    {Symptom::windows_shebang, "\\r': No such file"},
}};

std::map<Syntax, Language> all_languages() {
  std::map<Syntax, Language> all = {
      {Syntax::c, c_language()},
      {Syntax::cpp, cpp_language()},
      {Syntax::java, java_language()},
      {Syntax::python, python_language()},
      {Syntax::javascript, javascript_language()},
      {Syntax::go, go_language()},
      {Syntax::rust, rust_language()},
  };
  Language unknown = {.remedies = usual_remedies};
  for (const auto& [syntax, language] : all) {
    unknown.signs.insert(unknown.signs.end(), language.signs.begin(), language.signs.end());
  }
  all.emplace(Syntax::none, unknown);
  return all;
}

}  // namespace

std::optional<std::string> Language::line_showing(std::string_view errors, Symptom symptom) const {
  for (const std::span<const Sign> some : {std::span<const Sign>(signs), {system_signs}}) {
    for (const Sign& sign : some) {
      const auto line = sign.symptom == symptom ? line_saying(errors, sign.phrase) : std::nullopt;
      if (line) return printable(trim(*line), 200);
    }
  }
  return std::nullopt;
}

bool Language::is_misfed(const Run& run) const {
  return shows(run.errors, Symptom::end_of_input) || shows(run.errors, Symptom::misread_input);
}

const Language& language_for(Syntax syntax) {
  static const std::map<Syntax, Language> all = all_languages();
  return all.at(syntax);
}

}  // namespace candy
