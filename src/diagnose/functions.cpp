#include "diagnose/functions.hpp"

#include <fmt/format.h>

#include "catalog/published.hpp"

namespace candy {
namespace {

/// Rust writes arrange_coins, and Go's packages ArrangeCoins.
bool same_name(std::string_view a, std::string_view b) {
  return same_letters(join(split_words(a, "_"), ""), join(split_words(b, "_"), ""));
}

bool takes_inputs(const Function& function, const Subject& subject) {
  const std::optional<Signature>& site = subject.game.contest.function;
  const bool has_size = subject.language.site.returns_size_apart && site && site->returns_list();
  const std::size_t count = subject.game.inputs.size() + (has_size ? 1 : 0);
  return function.least_arguments <= count && count <= function.most_arguments &&
         function.entry.function != "main" && !function.entry.function.starts_with("__");
}

std::vector<Function> candidate_functions(const Subject& subject) {
  std::vector<Function> found = subject.source.functions;
  std::erase_if(found, [&](const Function& one) { return !takes_inputs(one, subject); });
  return found;
}

/// The function of the user's or the site's name. A later one replaces an earlier one, as in a
/// script, but class Solution and the exact spelling come first.
std::optional<Entry> named_function(const Subject& subject) {
  const std::optional<Signature>& site = subject.game.contest.function;
  const std::string& chosen = subject.settings.function;
  const std::string name = chosen.empty() && site ? site->name : chosen;
  const auto rank = [&](const Entry& entry) {
    return std::pair(entry.function == name, entry.owners == Strings{"Solution"});
  };
  std::optional<Entry> best;
  for (const Function& function : candidate_functions(subject)) {
    const Entry& entry = function.entry;
    const bool fits =
        same_name(entry.function, name) || join(entry.owners, ".") + '.' + entry.function == name;
    if (fits && (!best || rank(entry) >= rank(*best))) best = entry;
  }
  if (best || chosen.empty()) return best;
  refuse("it has no function " + quote(name) + " that takes " +
         join(subject.game.input_names(), ", ", " and "));
}

/// A tutorial that prints its own result may give its function any name.
bool is_for_a_site(const Subject& subject) {
  const Outline& source = subject.source;
  const std::string_view printers = subject.language.site.printers;
  return source.mentions("Solution") || !source.has_main() ||
         (!printers.empty() && !source.mentions(printers));
}

}  // namespace

std::optional<Entry> site_function(const Subject& subject) {
  std::optional<Entry> entry = named_function(subject);
  if (!entry || !subject.game.contest.function) return std::nullopt;
  if (subject.language.site.needs_class && entry->owners.empty()) return std::nullopt;
  return entry;
}

void refuse_other_games(const Subject& subject) {
  if (!is_for_a_site(subject) || named_function(subject)) return;
  const std::optional<Signature>& own = subject.game.contest.function;
  for (const std::string& name : published_names()) {
    const std::optional<Signature>& site = published_game(name).contest.function;
    if (!site || (own && own->name == site->name)) continue;
    for (const Function& function : subject.source.functions) {
      if (!same_name(function.entry.function, site->name)) continue;
      const char* const lead = subject.settings.is_in_class   ? ","
                               : subject.settings.names_flags ? "; pass --game"
                                                              : "; choose";
      refuse(fmt::format("{} belongs to another game{} {}", function.entry.function, lead, name));
    }
  }
}

bool site_ignores_main(const Subject& subject, const Entry& function) {
  const SiteForm& site = subject.language.site;
  return !function.owners.empty() && function.owners.back() == "Solution" &&
         (site.ignores_main || subject.source.mentions(site.main_guard));
}

std::vector<Entry> likely_functions(const Subject& subject) {
  if (const std::optional<Entry> entry = named_function(subject)) return {*entry};
  const std::vector<Function> all = candidate_functions(subject);
  std::vector<Entry> found;
  for (const Function& function : all) {
    const std::string& name = function.entry.function;
    const auto calls_it = [&](const Function& other) {
      return other.entry.function != name && other.uses.contains(name);
    };
    if (std::ranges::none_of(all, calls_it)) found.push_back(function.entry);
  }
  return found;
}

bool is_called(const Outline& source, const std::string& function) {
  const auto is_outside = [&](std::size_t at) {
    return std::ranges::none_of(source.functions, [&](const Function& one) {
      return one.entry.function == function && one.name_token <= at && at <= one.last_token;
    });
  };
  return std::ranges::any_of(source.places_of({function}), is_outside);
}

bool shares_variables(const Subject& subject) {
  const auto is_used = [&](const std::string& variable, bool by_main) {
    return std::ranges::any_of(subject.source.functions, [&](const Function& one) {
      return (one.entry.function == "main") == by_main && one.uses.contains(variable);
    });
  };
  return std::ranges::any_of(subject.source.variables, [&](const std::string& variable) {
    return is_used(variable, false) && (subject.language.is_script || is_used(variable, true));
  });
}

}  // namespace candy
