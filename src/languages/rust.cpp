// Rust, as rustc builds it without Cargo.
#include <fmt/format.h>

#include "languages/toolchain.hpp"

namespace candy {
namespace {

constexpr Tool rustc = {.name = "rustc", .install = "Rust", .question = "--print,sysroot"};

std::string rust_call(const Build& build) {
  return fmt::format(
      "\nuse crate::*; "
      "pub fn candy_call(v: &[i128]) -> String {{ candy_driver::spelled({}({})) }}\n",
      callee(build.entry, "::"), arguments_for(build.game, "v[{}] as _"));
}

/// Writes a crate that makes the `call`, and returns its root. The source is a module of it, so
/// its own main and its own struct Solution clash with nothing.
std::string calling_crate(const Build& build, const std::string& call) {
  const std::string folder = build.box.new_folder();
  for (const Source& helper : build.helpers) {
    if (!helper.name.starts_with(build.source_folder())) continue;
    build.box.write(folder + helper.name.substr(build.source_folder().size()), helper.text);
  }
  const std::string copy = build.written(folder + "candy_solution.rs", build.source.text + call);
  build.box.disguise(copy, build.source.name);
  const std::string root = fmt::format(
      "#[path = {:?}] mod candy_driver;\n#[path = {:?}] mod solution;\n"
      "pub struct Solution;\n"
      "fn main() {{ candy_driver::serve(solution::candy_call) }}\n",
      build.driver("driver.rs", driver_text("driver.rs")), copy);
  std::string path = build.written(folder + "candy_main.rs", root);
  build.box.disguise(path, build.source.name);
  return path;
}

Commands build_rust(const Build& build) {
  const std::string executable = build.box.new_executable();
  Strings command = build.tool(rustc) + split_words("--edition=2021 -O -Awarnings");
  if (!build.is_plain()) command.emplace_back("--cfg=ONLINE_JUDGE");
  command =
      command + Strings{"--crate-name=solution", "-o", executable,
                        build.calls() ? calling_crate(build, rust_call(build)) : build.source.name};
  Run run = build.attempt(command);
  if (run.succeeded()) return {{executable}};
  // A source that is unfinished runs on into our call, so it is better to hear of it alone.
  if (build.calls() && contains(run.errors, "unclosed delimiter")) {
    command.back() = calling_crate(build, "");
    run = build.attempt(command);
  }
  run.errors = without_lines(run.errors, {"candy_call"});
  build.reject(
      command, run,
      {.names = {"proconio", "ac_library", "itertools", "num_bigint"},
       .phrases = {"unresolved import `", "or module `", "unlinked crate `", "crate for `"}});
}

/// A module's own modules lie in a folder of its name, unless it is a root or a mod.rs.
Strings rust_imports(const Source& source) {
  const Outline& outline = source.outline;
  Strings files;
  for (const std::size_t at : outline.places_of({"mod"})) {
    if (outline.token(at + 2) != ";") continue;
    for (const std::string& folder : {std::string(), file_stem(source.name) + '/'}) {
      files.push_back(folder + outline.token(at + 1) + ".rs");
      files.push_back(folder + outline.token(at + 1) + "/mod.rs");
    }
  }
  return outline.mentions("path include") ? files + source.literals() : files;
}

}  // namespace

constinit const Toolchain rust_toolchain = {
    .syntax = Syntax::rust,
    .extensions = ".rs",
    .tests = "tests.rs test_*.rs *_test.rs *_tests.rs build.rs",
    .build = build_rust,
    .control = R"(fn main() { println!("ready"); })",
    .imports = rust_imports,
    .options = "RUST_* RUSTC_*",
};

Language rust_language() {
  using enum Symptom;
  return {.signs = {{stack_overflow, "stack overflow"},
                    {misread_input, "kind: InvalidDigit"},
                    {misread_input, "kind: Empty"},
                    {not_utf8, "did not contain valid UTF-8"}},
          .remedies = usual_remedies,
          .command_line = "args"};
}

}  // namespace candy
