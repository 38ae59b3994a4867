#include "languages/c_family.hpp"

#include <map>
#include <utility>

#include <fmt/format.h>

#include "languages/c_warnings.hpp"
#include "languages/c_windows.hpp"
#include "languages/toolchain.hpp"
#include "solution/errors.hpp"

namespace candy {
namespace {

/// The name that a compiler or a sanitizer is told for the driver's lines.
constexpr std::string_view name_of_driver = "candy-driver/driver";

/// Codeforces runs on Windows, where %I64d is what others write as %lld. A macro may hold it too,
/// so all that is spared is the operator before a name.
std::string with_usual_formats(const Source& source) {
  constexpr std::string_view windows = "%I64";
  std::string text = source.text;
  for (std::size_t at = text.rfind(windows); at != std::string::npos;
       at = text.rfind(windows, at)) {
    if (!std::ranges::binary_search(source.outline.spans, at, {}, &Span::offset)) {
      text.replace(at, windows.size(), "%ll");
    }
    if (at-- == 0) break;
  }
  return text;
}

/// A tutorial's function may print its answer, and forget to return what it promises. In C++ it
/// would then run on into whatever follows it.
Source with_a_return(const Source& source, const Entry& entry, std::string_view statement) {
  Rewrite rewrite(source);
  for (const Function& function : source.outline.functions) {
    if (function.entry.function == entry.function && source.outline.forgets_to_return(function)) {
      rewrite.insert_before(function.last_token, statement);
    }
  }
  const std::string text = rewrite.text();
  return {source.name, text, outline_of(text, source.outline.syntax)};
}

std::string numbered_as(std::string_view name) {
  std::string escaped = replaced(std::string(name), "\\", "\\\\");
  escaped = replaced(escaped, "\"", "\\\"");
  escaped = replaced(escaped, "\n", "\\n");
  return "\n#line 1 \"" + escaped + "\"\n";
}

/// A source's own lines, under its name.
std::string own_lines(const Source& source, const Attempt& attempt) {
  const std::string text = with_usual_formats(source);
  if (!attempt.imitates_windows) return numbered_as(source.name) + text;
  return numbered_as(name_of_driver) + std::string(driver_text("windows.h")) +
         numbered_as(source.name) + without_windows_headers(text);
}

/// The compiler's arguments for a source: its own file, unless we must change it.
Strings source_arguments(const Build& build, const Source& source, const Entry& entry,
                         const Attempt& attempt) {
  const bool is_changed = entry.form == Entry::Form::function || attempt.imitates_windows ||
                          contains(source.text, "%I64");
  if (!is_changed || build.is_plain()) return {source.name};
  const std::string text = c_family_text(source, entry, build.game, attempt);
  const std::string copy = build.written(build.box.new_folder() + "source", text);
  build.box.disguise(copy, source.name);
  return {"-iquote", folder_of(source.name) + '.', copy};
}

/// The arguments for the helpers that are sources, and that no file includes. A plain judge
/// compiles every source of a program, even one that is included.
Strings linked_helpers(const Build& build, const Attempt& attempt) {
  Strings included = included_files(build.source);
  for (const Source& helper : build.helpers) included = included + included_files(helper);
  for (std::string& path : included) path = file_name(path);
  Strings arguments;
  for (const Source& helper : build.helpers) {
    if (toolchain_of(helper.name) == nullptr) continue;
    if (is_one_of(file_name(helper.name), included) && !build.is_plain()) continue;
    arguments = arguments + source_arguments(build, helper, {}, attempt);
  }
  return arguments;
}

Strings judges_flags(const Build& build) {
  if (build.is_plain()) return {"-O2"};
  Strings usual = {"-O2", "-DONLINE_JUDGE"};
  if (build.game.contest.function) {
    return usual + Strings{"-g1", "-fsanitize=address,undefined", "-fno-sanitize-recover=all"};
  }
  if (build.entry.variant != Entry::Variant::sanitized) return usual;
  return usual + Strings{"-O0", "-fsanitize=undefined,float-cast-overflow"};
}

/// The user's flags, from a variable such as CXX, come after ours, so that they win.
Strings with_flags(Strings compiler, const Strings& flags) {
  const auto is_flag = [](const std::string& word) { return word[0] == '-'; };
  compiler.insert(std::ranges::find_if(compiler, is_flag), flags.begin(), flags.end());
  return compiler;
}

bool lacks_a_definition(const Run& run) {
  return contains(run.errors, "undefined reference") || contains(run.errors, "undefined symbol");
}

/// Makes the attempts at one build with this machine's compiler.
struct LocalCompiler {
  const Build& build;
  const Compiler& compiler;
  Strings tool = build.tool(compiler.tool);
  std::string executable = build.box.new_executable();
  Strings shortcut = build.helpers.empty() ? compiler.shortcut : Strings{};  // Until it fails.

  [[nodiscard]] Strings command(const Attempt& attempt, const Strings& flags) const {
    const Strings& dialect = attempt.dialect.empty() ? compiler.newest : attempt.dialect;
    return with_flags(tool, dialect + shortcut + flags) + Strings{"-x", compiler.language} +
           source_arguments(build, build.source, build.entry, attempt);
  }

  /// The command that settles an attempt, and its run.
  std::pair<Strings, Run> make(const Attempt& attempt) {
    const Strings output = attempt.additions == Additions::no_call
                               ? Strings{"-fsyntax-only"}
                               : Strings{"-o", executable, "-lm"};
    const auto with = [&](const Strings& helpers) {
      const Strings whole = command(attempt, judges_flags(build)) + helpers + output;
      return std::pair(whole, build.attempt(whole));
    };
    if (build.is_plain()) return with(linked_helpers(build, attempt));
    auto alone = with({});
    if (alone.second.succeeded()) return alone;
    if (!std::exchange(shortcut, {}).empty()) return make(attempt);
    // A neighbour is linked only if the program turns out to lack something.
    const bool links = lacks_a_definition(alone.second) && !build.helpers.empty();
    return links ? with(linked_helpers(build, attempt)) : alone;
  }
};

/// A site's own run is under UBSan already.
std::optional<Entry::Variant> retry_sanitized(const Outline& /*source*/, const Spec& game,
                                              const Run& /*run*/) {
  if (game.contest.function) return std::nullopt;
  return Entry::Variant::sanitized;
}

std::optional<Advice> undefined_behaviour(const Outline& /*source*/, const Run& run,
                                          const std::optional<Retry>& retry) {
  const auto reports = diagnostics_in(retry ? retry->run.errors : run.errors, "runtime error");
  if (reports.empty()) return std::nullopt;
  const auto& [file, line, text] = reports[0];
  return Advice{.text = fmt::format("On this input, UBSan reports at line {} of {}: {}.{}", line,
                                    file, text, retry ? "" : " The site treats that as an error."),
                .is_whole = false};
}

}  // namespace

std::string c_family_text(const Source& source, const Entry& entry, const Spec& game,
                          const Attempt& attempt) {
  if (entry.form != Entry::Form::function) return own_lines(source, attempt) + '\n';
  const Additions additions = attempt.additions;
  const Wrapping wrapping = source.outline.syntax == Syntax::c ? c_wrapping(entry, game)
                                                               : cpp_wrapping(source, entry, game);
  const Source callable = additions == Additions::for_warnings
                              ? source
                              : with_a_return(source, entry, wrapping.any_result);
  std::string text = additions == Additions::fewest ? "" : wrapping.site_headers;
  text += numbered_as(name_of_driver) + std::string(wrapping.driver);
  // Under another name, the source's main would be warned of for lacking a return.
  const bool keeps_main = additions == Additions::for_warnings;
  if (!keeps_main) text += "#define main solution_main";
  text += own_lines(callable, attempt);
  if (additions == Additions::no_call) return text + '\n';
  text += "\n\n#undef main\n#undef int";
  if (keeps_main) text += "\n#define main candy_main";
  text += numbered_as(std::string(name_of_call) + entry.function) + wrapping.call + '\n';
  return text;
}

Strings included_files(const Source& source) {
  Strings files;
  for (std::string_view rest = source.text; !rest.empty();) {
    std::string_view line = trim(take_line(rest));
    if (!line.starts_with('#') || leading_name(trim(line.substr(1))) != "include") continue;
    line.remove_prefix(std::min(line.find('"'), line.size() - 1) + 1);
    if (contains(line, '"')) files.emplace_back(line.substr(0, line.find('"')));
  }
  return files;
}

std::set<std::string> declared_elsewhere(const Source& source) {
  const Outline& outline = source.outline;
  std::set<std::string> names;
  bool is_extern = false;
  auto defined = outline.functions.begin();
  for (std::size_t at = 0; at < outline.tokens.size(); ++at) {
    if (defined != outline.functions.end() && at == defined->name_token) {
      at = defined->last_token;
      ++defined;
      continue;
    }
    const std::string& token = outline.token(at);
    const bool has_type = is_name(outline.token(at - 1)) || contains("*&>", outline.token(at - 1));
    is_extern = token == "extern" || (is_extern && !contains(";{(", token));
    if (is_name(token) && (is_extern || (has_type && outline.token(at + 1) == "("))) {
      names.insert(token);
    }
  }
  return names;
}

Commands compile_c_family(const Build& build, const Compiler& compiler) {
  LocalCompiler local = {build, compiler};
  std::map<std::string, std::pair<Strings, Run>> failures;  // By their errors.
  const auto compile = [&](const Attempt& attempt) -> std::optional<std::string> {
    const auto [command, run] = local.make(attempt);
    if (run.succeeded()) return std::nullopt;
    if (run.end != Run::End::exited) build.reject(command, run);
    return failures.try_emplace(build.box.as_shown(run.errors), command, run).first->first;
  };
  const auto [attempt, errors] = best_attempt(build.source, build.entry, compile);
  if (errors) {
    const auto& [command, run] = failures.at(*errors);
    build.reject(command, run,
                 {.names = {"atcoder", "boost"}, .phrases = {"fatal error: ", "fatal error: '"}});
  }
  return {.fresh = {local.executable},
          .warnings = local.command(attempt.with(Additions::for_warnings),
                                    split_words("-O2 -DONLINE_JUDGE -Wall -Wextra")) +
                      Strings{"-S", "-o", "/dev/null"},
          .our_frames = {std::string(name_of_driver), std::string(name_of_call)},
          .needs_windows = attempt.imitates_windows};
}

Language c_family_language(const SiteForm& site) {
  return {.signs = {{Symptom::stack_overflow, "stack-overflow"}},
          .remedies = {.for_float = "Use integers",
                       .for_double = "Use integers",
                       .for_32_bits = "Use long long",
                       .for_64_bits = "Use __int128 or big integers"},
          .site = site,
          .warnings = c_warnings(),
          .command_line = "argv",
          .retry_as = retry_sanitized,
          .explain = undefined_behaviour};
}

}  // namespace candy
