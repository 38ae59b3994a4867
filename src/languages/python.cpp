// Python 3, and Python 2 for a program that shows that it needs it.
#include "languages/toolchain.hpp"
#include "solution/errors.hpp"

namespace candy {
namespace {

constexpr std::string_view python_question =
    "-c,import sys; print('\\n'.join([sys.executable] + sys.path))";
constexpr Tool python3 = {.name = "python3", .install = "Python 3", .question = python_question};
constexpr Tool python2 = {.name = "python2", .install = "Python 2", .question = python_question};

bool errors_show_python2(std::string_view errors) {
  return std::ranges::any_of(
      std::array{"name 'xrange' is not defined", "name 'raw_input' is not defined",
                 "Missing parentheses in call to 'print'", "exception types must be parenthesized"},
      [&](const char* phrase) { return error_says(errors, phrase); });
}

/// Whether it divides, and is in the form that LeetCode gives for Python 2.
bool has_form_for_python2(const Outline& source) {
  return source.mentions("/") && source.has_run({"Solution", "(", "object"});
}

Strings with_driver(const Build& build, const Strings& python) {
  return python + Strings{"-B", build.driver("driver.py", driver_text("driver.py"))};
}

Strings syntax_check(const Build& build, const Strings& python) {
  return with_driver(build, python) + Strings{"--syntax", build.source.name};
}

Commands python_commands(const Build& build, const Strings& python) {
  Run check = build.attempt(syntax_check(build, python));
  check.output.clear();
  if (!check.succeeded()) build.reject({python[0], build.source.name}, check);
  if (build.is_plain()) return {python + Strings{"-B", build.source.name}};
  Strings driver = with_driver(build, python);
  if (build.entry.variant == Entry::Variant::as_python2) driver.emplace_back("--as-python2");
  const Strings target = {build.source.name, callee(build.entry, ".")};
  return {driver + target, driver + Strings{"--warm"} + target};
}

Commands build_python2(const Build& build) {
  const Strings python = build.box.find(python2);
  if (!python.empty()) return python_commands(build, python);
  throw std::runtime_error(
      "this is Python 2, and no python2 runs here; install Python 2, or rewrite it for Python 3");
}

Commands build_python(const Build& build) {
  const std::string first_line = build.source.text.substr(0, build.source.text.find('\n'));
  if (first_line.starts_with("#!") && contains(first_line, "python2")) return build_python2(build);
  const Strings python = build.tool(python3);
  const Run check = build.attempt(syntax_check(build, python));
  if (check.succeeded() || build.is_plain()) return python_commands(build, python);
  if (errors_show_python2(check.errors)) return build_python2(build);
  const Strings old = build.box.find(python2);
  const bool is_old = !old.empty() && build.attempt(syntax_check(build, old)).succeeded();
  return python_commands(build, is_old ? old : python);
}

/// The modules of the statement that starts here: a/b and c for "import a.b, c", and ../a and
/// ../a/b for "from ..a import b".
Strings imported_modules(const Outline& source, std::size_t at) {
  const bool is_from = source.token(at) == "from";
  std::string base;
  if (is_from) {
    for (; source.token(at + 1) == "."; ++at) base += source.token(at) == "." ? "../" : "";
    for (++at; is_name(source.token(at)) && source.token(at) != "import";) {
      base += source.token(at) + '/';
      at += source.token(at + 1) == "." ? 2U : 1U;
    }
    if (source.token(at) != "import") return {};
  }
  Strings modules = {base};
  for (++at; is_name(source.token(at)) || contains(".,(", source.token(at)); ++at) {
    const std::string& before = source.token(at - 1);
    if (!is_name(source.token(at)) || source.token(at) == "as" || before == "as") continue;
    modules.push_back((before == "." ? modules.back() : base) + source.token(at) + '/');
  }
  return modules;
}

Strings python_imports(const Source& source) {
  const Outline& outline = source.outline;
  Strings modules;
  for (std::size_t at = 0; at < outline.tokens.size(); ++at) {
    const bool starts_statement = at == 0 || contains("\n;:", outline.token(at - 1)[0]);
    if (starts_statement && (outline.token(at) == "import" || outline.token(at) == "from")) {
      modules = modules + imported_modules(outline, at);
    }
  }
  // Its strings may name the modules that it loads as it runs, or the folders to find them in.
  const bool loads = outline.mentions("import_module __import__");
  const bool searches = outline.has_run({"sys", ".", "path"});
  Strings folders = {""};
  if (searches) folders.emplace_back("../");
  for (const std::string& literal : source.literals()) {
    if (loads) modules.push_back(replaced(literal, ".", "/") + '/');
    if (searches) folders.push_back(literal + '/');
  }
  Strings files;
  for (const std::string& folder : folders) {
    for (const std::string& module : modules) {
      for (std::size_t end = 0; (end = module.find('/', end + 1)) != std::string::npos;) {
        files.push_back(folder + module.substr(0, end) + ".py");
        files.push_back(folder + module.substr(0, end) + "/__init__.py");
      }
    }
  }
  return files;
}

constexpr OlderVersion older_python = {build_python2, errors_show_python2, has_form_for_python2};

constexpr std::string_view python2_advice =
    "This is Python 2. Python 3 writes print(x), range() and input() for print x, xrange() and "
    "raw_input().";

bool takes_text_for_number(const Outline& source, const Run& run) {
  const auto says = [&](std::string_view phrase) { return error_says(run.errors, phrase); };
  return source.mentions("input") && says("TypeError") && (says("str") || says("sequence"));
}

std::optional<Entry::Variant> retry_as_python2(const Outline& source, const Spec& /*game*/,
                                               const Run& run) {
  if (!source.mentions("/") && !takes_text_for_number(source, run)) return std::nullopt;
  return Entry::Variant::as_python2;
}

std::optional<Advice> explain_python(const Outline& source, const Run& run,
                                     const std::optional<Retry>& old) {
  if (errors_show_python2(run.errors)) return Advice{std::string(python2_advice), true};
  if (!old) return std::nullopt;
  if (takes_text_for_number(source, run) && old->run.read_input &&
      !takes_text_for_number(source, old->run)) {
    return Advice{
        "The TypeError comes from input(), which gives text in Python 3, and not a number. Write "
        "int(input()).",
        true};
  }
  if (!old->passes) return std::nullopt;
  const std::string division =
      "It passes this input if / rounds down, as in Python 2. Python 3 needs // for that.";
  if (!has_form_for_python2(source)) return Advice{division};
  return Advice{"It has the site's form for Python 2. " + division, true};
}

std::string explain_unbuilt_python(std::string_view errors) {
  return std::string(errors_show_python2(errors) ? python2_advice : "");
}

}  // namespace

constinit const Toolchain python_toolchain = {
    .syntax = Syntax::python,
    .extensions = ".py",
    .tests = "test_*.py *_test.py *_tests.py tests.py conftest.py",
    .project_files = "__init__.py setup.py",
    .build = build_python,
    .older = &older_python,
    .control = "print('ready')",
    .imports = python_imports,
    .variables = "PYTHONPATH PYTHONHOME PYTHONUSERBASE=~/.local PYENV_* VIRTUAL_ENV CONDA_PREFIX",
    .options = "PYTHON*",
    .readable = "~/.local/lib",  // What `pip install --user` adds.
};

Language python_language() {
  using enum Symptom;
  return {.signs = {{stack_overflow, "RecursionError"},
                    {stack_overflow, "maximum recursion depth"},
                    {missing_library, "No module named"},
                    {end_of_input, "EOFError"},
                    {misread_input, "invalid literal for int()"},
                    {misread_input, "could not convert string to float"},
                    {misread_input, "values to unpack"},
                    {not_utf8, "'utf-8' codec can't decode"}},
          .remedies = {.for_double = "Use integers, with // and isqrt"},
          .site = {.needs_class = true, .main_guard = "__name__"},
          .no_value = "None",
          .command_line = "argv",
          .is_script = true,
          .retry_as = retry_as_python2,
          .explain = explain_python,
          .explain_unbuilt = explain_unbuilt_python};
}

}  // namespace candy
