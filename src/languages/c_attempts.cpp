#include "languages/c_attempts.hpp"

#include "languages/c_windows.hpp"
#include "text/file_names.hpp"

namespace candy {
namespace {

/// What a judge may offer beside the newest standard.
std::vector<Strings> older_dialects(Syntax syntax) {
  // From GCC 14 on, much of the C that judges still take is an error unless it is asked for.
  if (syntax == Syntax::c) {
    return {
        {"-std=gnu11", "-fpermissive", "-Wno-implicit-int", "-Wno-implicit-function-declaration"}};
  }
  // In these, names such as "print" and "data" are still free.
  return {Strings{"-std=gnu++20"}, Strings{"-std=gnu++17"},
          Strings{"-std=gnu++11", "-D__int64=long long"}};
}

std::vector<Attempt> attempts_at(const Source& source, const Entry& entry) {
  std::vector<Attempt> attempts = {Attempt{}};
  if (entry.variant == Entry::Variant::plain) return attempts;
  if (entry.form == Entry::Form::function) attempts.push_back({.additions = Additions::fewest});
  for (const Strings& dialect : older_dialects(source.outline.syntax)) {
    attempts.push_back({dialect});
  }
  if (!is_for_windows(source)) return attempts;
  for (Attempt again : std::vector(attempts)) {
    again.imitates_windows = true;
    attempts.push_back(again);
  }
  return attempts;
}

}  // namespace

Compiled best_attempt(const Source& source, const Entry& entry, const Compile& compile) {
  Compiled newest;
  for (const Attempt& attempt : attempts_at(source, entry)) {
    Compiled result = {attempt, compile(attempt)};
    if (!result.errors) return result;
    if (attempt.dialect.empty() && attempt.additions == Additions::all) newest = result;
  }
  if (newest.attempt.imitates_windows) refuse_more_of_windows(*newest.errors);
  if (!contains(*newest.errors, name_of_call)) return newest;
  // A source that is unfinished runs on into our call, so it is better to hear of it alone.
  const Attempt alone = newest.attempt.with(Additions::no_call);
  const std::string errors = compile(alone).value_or("");
  return contains(errors, file_name(source.name)) ? Compiled{alone, errors} : newest;
}

}  // namespace candy
