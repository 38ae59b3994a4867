// JavaScript, under Node, with what Codeforces, LeetCode or a browser would give it.
#include "languages/javascript.hpp"

#include "languages/toolchain.hpp"
#include "solution/errors.hpp"

namespace candy {
namespace {

std::string copy_of_script(const Build& build, const std::string& name, const std::string& text) {
  std::string copy = build.written(build.box.new_folder() + name, text);
  build.box.disguise(copy, build.source.name);
  return copy;
}

/// Tutorials show their JavaScript between a page's tags.
std::string without_page_tags(const Source& source) {
  Rewrite rewrite(source);
  rewrite.replace(0, 3, "");
  for (const std::size_t at : source.outline.places_of({"<", "/", "script", ">"})) {
    rewrite.replace(at, 4, "");
  }
  return rewrite.text();
}

Commands build_javascript(const Build& build) {
  const Source& source = build.source;
  const bool is_page = !build.is_plain() && trim(source.text).starts_with("<script>");
  const std::string text = is_page ? without_page_tags(source) : source.text;
  const std::string script = is_page ? copy_of_script(build, "page.js", text) : source.name;
  // Node reads "export" only in a file that it takes for a module, but the driver reads any.
  const bool exports = build.calls() && source.outline.mentions("export import");
  const std::string checked = exports ? copy_of_script(build, "source.mjs", text) : script;
  const Strings command = build.tool(node) + Strings{"--check", checked};
  const Run run = build.attempt(command);
  if (!run.succeeded()) build.reject(command, run);
  return node_commands(build, script);
}

Strings javascript_imports(const Source& source) {
  return required_files(source, ".js .cjs .mjs .json");
}

std::optional<Advice> mixed_big_integers(const Outline& /*source*/, const Run& run,
                                         const std::optional<Retry>& /*retry*/) {
  if (!error_says(run.errors, "TypeError") || !error_says(run.errors, "BigInt")) {
    return std::nullopt;
  }
  return Advice{
      "A BigInt cannot be mixed with a Number, nor passed to Math. Write 2n for 2, and convert "
      "with BigInt()."};
}

}  // namespace

Commands node_commands(const Build& build, const std::string& script) {
  if (build.is_plain()) return {build.tool(node) + Strings{script}};
  const std::string driver = build.driver("driver.cjs", driver_text("driver.cjs"));
  const Strings deep = build.tool(node) + Strings{"--stack-size=65500"};
  Strings target = {script, callee(build.entry, ".")};
  if (build.entry.form == Entry::Form::typed) target.emplace_back("--typed");
  if (build.entry.variant == Entry::Variant::big_integers) target.emplace_back("--big");
  const bool is_whole = build.entry.form == Entry::Form::program;
  return {
      .fresh = deep + (is_whole ? Strings{"--require", driver, script} : Strings{driver} + target),
      .warm = deep + Strings{driver, "--warm"} + target,
      .our_frames = {std::string(driver_folder), "node:internal"}};
}

Strings required_files(const Source& source, std::string_view extensions) {
  Strings files;
  for (const std::string& path : source.literals()) {
    if (!path.starts_with("./") && !path.starts_with("../")) continue;
    files.push_back(path);
    // TypeScript names a file by what it will compile to.
    const std::string bare = path.substr(0, path.size() - (path.ends_with(".js") ? 3 : 0));
    const std::string index = bare + "/index";
    for (const std::string& extension : split_words(extensions)) {
      files.push_back(bare + extension);
      files.push_back(index + extension);
    }
  }
  return files;
}

constinit const Toolchain javascript_toolchain = {
    .syntax = Syntax::javascript,
    .extensions = ".js .mjs .cjs",
    .headers = ".json",
    .tests = "*.test.* *.spec.* test_*.* *_test.* tests.* *.config.*",
    .build = build_javascript,
    .control = node_control,
    .imports = javascript_imports,
    .variables = node_variables,
    .options = node_options,
    .surroundings = node_surroundings,
};

Language javascript_language() {
  using enum Symptom;
  return {.signs = {{stack_overflow, "Maximum call stack"},
                    {stack_overflow, "too much recursion"},
                    {missing_library, "Cannot find module"},
                    {missing_library, "Cannot find package"},
                    {missing_library, "has no module"},
                    {misread_input, "to a BigInt"},
                    {misread_input, "prompt is not defined"},
                    {misread_input, "alert is not defined"},
                    {misread_input, "document is not defined"}},
          .remedies = {.for_double = "Use BigInt",
                       .for_32_bits = "Avoid >>, | and ~, which keep 32 bits"},
          .site = {.printers = "console document alert"},
          .big_integers =
              BigIntegers{.largest_exact = (std::int64_t{1} << 53) - 1,
                          .suffix = 'n',
                          .mismatch = "BigInt",
                          .caveat = "Its arguments were Numbers, which are exact only below 2^53."},
          .no_value = "undefined",
          .command_line = "argv",
          .is_script = true,
          .has_typed_form = true,
          .allows_no_break_space = true,
          .explain = mixed_big_integers};
}

}  // namespace candy
