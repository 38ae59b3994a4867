// Which of a source's functions holds its logic, as far as the source itself can tell.
#pragma once

#include "diagnose/subject.hpp"

namespace candy {

/// The function that the game's site would call, if the source has it in the site's form. Refuses
/// a source that lacks the one that the user chose.
std::optional<Entry> site_function(const Subject& subject);

/// Refuses a source that is in the form for another game's site.
void refuse_other_games(const Subject& subject);

/// Whether the site would call this function and never run the source's own test program.
bool site_ignores_main(const Subject& subject, const Entry& function);

/// The functions that may hold the source's logic: they take the game's inputs, and none of them
/// is just another's helper.
std::vector<Entry> likely_functions(const Subject& subject);

/// Whether the source names a function outside the function itself, as a call or a callback does.
bool is_called(const Outline& source, const std::string& function);

/// Whether the source's functions use a variable that its main, or a script's own call, may set.
bool shares_variables(const Subject& subject);

}  // namespace candy
