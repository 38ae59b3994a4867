// TypeScript, with LeetCode's checks. What it compiles to runs as JavaScript does.
#include <fmt/format.h>

#include "languages/javascript.hpp"
#include "languages/toolchain.hpp"

namespace candy {
namespace {

/// No flag makes tsc say where it is, so the Node that starts it tells of the script, and of the
/// folder that has its package and those that it depends on.
constexpr Tool tsc_script = {.name = "tsc",
                             .install = "TypeScript",
                             .question = "--version",
                             .prompt =
                                 "NODE_OPTIONS=\"--import=data:text/javascript,"
                                 "import { realpathSync } from 'node:fs';"
                                 "const script = realpathSync(process.argv[1]);"
                                 "console.log(script);"
                                 "console.log(script.replace(/(node_modules).*|.bin.tsc$/, '$1'));"
                                 "process.exit();\""};

/// For one that is no script, or whose Node is too old to be asked in that way.
constexpr Tool tsc = {.name = "tsc", .install = "TypeScript"};

Strings typescript_compiler(const Build& build) {
  const Strings script = build.box.find(tsc_script);
  return script.empty() ? build.tool(tsc) : build.tool(node) + script;
}

/// With a project of its own, tsc heeds no other that is nearby.
constexpr std::string_view typescript_project = R"({{"files": [{:?}], "compilerOptions": {{
    "target": "es2020", "lib": ["es2020"], "module": "commonjs", "esModuleInterop": true,
    "strict": false, "alwaysStrict": true, "strictBindCallApply": true,
    "strictFunctionTypes": true, "skipLibCheck": true, "rootDir": "/", "outDir": "."}}}})";

/// Node's own types may not be installed, so only the errors that cannot come from that count: bad
/// syntax, and values of the wrong type.
bool is_certain_error(const std::string& code) {
  const bool is_syntax = code.starts_with("TS1") && code.size() == 6;
  return is_syntax || is_among(code, split_words("TS2322 TS2345 TS2362 TS2363 TS2365 TS2588"));
}

Commands build_typescript(const Build& build) {
  const std::string& name = build.source.name;
  const std::string folder = build.box.common_folder() + "compiled";
  const std::string project =
      build.written(folder + "/tsconfig.json", fmt::format(typescript_project, name));
  const Strings arguments = {"--project", project};
  const Run run = build.attempt(typescript_compiler(build) + arguments);
  const std::string script = folder + build.source_folder() + file_stem(name) + ".js";
  if (!build.box.has_file(script) ||
      std::ranges::any_of(split_words(run.output, ":"), is_certain_error)) {
    build.reject(Strings{"tsc"} + arguments, run);
  }
  build.box.disguise(script, "the compiled " + file_name(name));
  build.box.disguise(folder + build.source_folder(), "the compiled ");
  return node_commands(build, script);
}

Strings typescript_imports(const Source& source) { return required_files(source, ".ts .d.ts"); }

}  // namespace

constinit const Toolchain typescript_toolchain = {
    .syntax = Syntax::javascript,
    .extensions = ".ts",
    .tests = "*.test.* *.spec.* test_*.* *_test.* tests.* *.config.* *.d.ts",
    .build = build_typescript,
    .control = node_control,
    .imports = typescript_imports,
    .variables = node_variables,
    .options = node_options,
    .surroundings = node_surroundings,
};

}  // namespace candy
