// C, as GCC or Clang builds it.
#include <fmt/format.h>

#include "languages/c_family.hpp"
#include "languages/toolchain.hpp"

namespace candy {
namespace {

Commands build_c(const Build& build) {
  return compile_c_family(
      build,
      {.tool = {.name = "cc", .install = "GCC or Clang", .variable = "CC"}, .language = "c"});
}

/// C may call a function that it has not declared.
std::set<std::string> lacking_in_c(const Source& source) {
  std::set<std::string> names = declared_elsewhere(source);
  for (const std::size_t bracket : source.outline.places_of({"("})) {
    const std::string& name = source.outline.token(bracket - 1);
    if (is_name(name) && !contains(source.text, "define " + name)) names.insert(name);
  }
  return names;
}

}  // namespace

Wrapping c_wrapping(const Entry& entry, const Spec& game) {
  std::string headers;
  for (const std::string& name : split_words("limits math stdbool stdint stdlib string")) {
    headers += "#include <" + name + ".h>\n";
  }
  const std::optional<Signature>& site = game.contest.function;
  const std::string size = site && site->returns_list() ? ", &candy_size" : "";
  const std::string call = fmt::format(
      "int main(void) {{ long long candy_in[{0}]; "
      "while (candy_next(candy_in, {0})) CANDY_SHOW({1}({2}{3})); return 0; }}",
      game.inputs.size(), entry.function, arguments_for(game, "candy_in[{}]"), size);
  return {headers, driver_text("driver.h"), call, ";return 0;"};
}

constinit const Toolchain c_toolchain = {
    .syntax = Syntax::c,
    .extensions = ".c",
    .headers = ".h .inc",
    .tests = "test_*.c *_test.c *_tests.c tests.c",
    .build = build_c,
    .control = "#include <stdio.h>\nint main(void) { puts(\"ready\"); }",
    .imports = included_files,
    .lacks = lacking_in_c,
    .variables = c_family_variables,
};

Language c_language() { return c_family_language({.returns_size_apart = true}); }

}  // namespace candy
