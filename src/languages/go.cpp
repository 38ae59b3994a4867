// Go, with the package and the imports that LeetCode supplies.
#include <fmt/format.h>

#include "languages/toolchain.hpp"

namespace candy {
namespace {

constexpr Tool go = {.name = "go", .install = "Go", .question = "env,GOROOT"};

constexpr std::string_view site_packages =
    "bytes cmp container/heap container/list errors fmt maps math math/big math/bits math/rand "
    "regexp slices sort strconv strings unicode";

bool is_undefined(const std::string& name, const Run& run) {
  return contains(run.errors, "undefined: " + name + '\n');
}

/// What a function's source starts with. It all goes on one line, to keep the numbering.
std::string go_heading(const Run& earlier) {
  std::string heading = "package main; ";
  for (const std::string& path : split_words(site_packages)) {
    if (is_undefined(file_name(path), earlier)) heading += "import \"" + path + "\"; ";
  }
  return heading;
}

/// The source without its package and its own main.
std::string callable_go(const Source& source) {
  Rewrite rewrite(source);
  if (source.outline.token(0) == "package") {
    rewrite.replace(0, source.outline.token(2) == ";" ? 3 : 2, "");
  }
  for (const std::size_t at : source.outline.places_of({"func", "main", "("})) {
    rewrite.replace(at + 1, 1, "solutionMain");
  }
  return rewrite.text();
}

/// The call of a function, and min and max for a Go from before 1.21.
std::string go_glue(const Build& build, const Run& earlier) {
  std::string glue;
  if (build.calls()) glue += "func main() { candyServe(" + build.entry.function + ") }\n";
  for (const auto& [name, ours] : {std::pair{"min", "candyMin"}, {"max", "candyMax"}}) {
    if (!is_undefined(name, earlier)) continue;
    glue += fmt::format("func {}[T candyOrdered](a T, b ...T) T {{ return {}(a, b...) }}\n", name,
                        ours);
  }
  return glue;
}

/// Writes the files of a build, with whatever an `earlier` one has shown to be missing.
Strings go_files(const Build& build, const Run& earlier) {
  const std::string folder = build.box.new_folder();
  Strings files;
  // Go passes over files of some names, so they get numbers.
  const auto add = [&](const Source& source, const std::string& text) {
    files.push_back(build.written(fmt::format("{}solution{}.go", folder, files.size()), text));
    build.box.disguise(files.back(), source.name);
    build.box.disguise("./" + file_name(files.back()), source.name);
  };
  const Source& source = build.source;
  add(source, build.calls() ? go_heading(earlier) + callable_go(source) : source.text);
  for (const Source& helper : build.helpers) {
    if (!earlier.succeeded()) add(helper, helper.text);
  }
  const std::string glue = build.is_plain() ? "" : go_glue(build, earlier);
  if (glue.empty()) return files;
  return files + Strings{build.written(folder + "candy_glue.go", "package main\n" + glue),
                         build.written(folder + "candy_driver.go", driver_text("driver.go"))};
}

Strings go_variables(const Build& build) {
  Strings variables = {"CGO_ENABLED=0"};
  if (!build.box.is_confined()) return variables;
  // Go's telemetry would start a session of its own, and complain that this is denied.
  const std::string settings = build.box.new_folder();
  build.box.write(settings + "go/telemetry/mode", "off");
  return variables + Strings{"XDG_CONFIG_HOME=" + settings, "GOCACHE=" + build.box.cache()};
}

Commands build_go(const Build& build) {
  const std::string executable = build.box.new_executable();
  const Strings compiler = build.tool(go) + Strings{"build", "-gcflags=-e", "-o", executable};
  const Strings variables = go_variables(build);
  Strings command = compiler + go_files(build, {});
  Run run = build.box.run(command, variables);
  if (!run.succeeded() && contains(run.errors, "undefined: ")) {
    command = compiler + go_files(build, run);
    run = build.box.run(command, variables);
  }
  const Strings ours = {"/candy_glue.go", "/candy_driver.go", "main.candyServe", "reflect.Value.",
                        "/reflect/value.go"};
  if (run.succeeded()) return {.fresh = {executable}, .our_frames = ours};
  std::erase_if(command, [](const std::string& word) { return contains(word, "/candy_"); });
  run.errors = without_lines(run.errors, {"# command-line-arguments"});
  build.reject(command, run);
}

/// Every name that it does not take from a package or declare. Parameters are among them.
std::set<std::string> lacking_in_go(const Source& source) {
  const Outline& outline = source.outline;
  std::set<std::string> names;
  Strings declared;
  for (std::size_t at = 0; at < outline.tokens.size(); ++at) {
    const std::string& before = outline.token(at - 1);
    if (!is_name(outline.token(at)) || before == ".") continue;
    names.insert(outline.token(at));
    if (is_one_of(before, {"type", "var", "const"}) || outline.token(at + 1) == ":") {
      declared.push_back(outline.token(at));
    }
  }
  for (const std::string& name : declared) names.erase(name);
  return names;
}

}  // namespace

constinit const Toolchain go_toolchain = {
    .syntax = Syntax::go,
    .extensions = ".go",
    .tests = "*_test.go",
    .build = build_go,
    .control = R"(package main; import "fmt"; func main() { fmt.Println("ready") })",
    .lacks = lacking_in_go,
    .type_keyword = "type",
    .variables = "GOROOT GOENV_*",
};

Language go_language() {
  using enum Symptom;
  return {.signs = {{stack_overflow, "stack overflow"},
                    {missing_file, "no such file"},
                    {denial, "permission denied"},
                    {denial, "operation not permitted"},
                    {end_of_input, "panic: EOF"},
                    {misread_input, "invalid syntax"},
                    {misread_input, "expected newline"}},
          .remedies = usual_remedies,
          .input_buffers = {"NewReader", "NewScanner"},
          .output_buffers = {"NewWriter"},
          .command_line = "Args"};
}

}  // namespace candy
