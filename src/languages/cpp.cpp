// C++, as GCC or Clang builds it.
#include <fmt/format.h>

#include "languages/c_family.hpp"
#include "languages/toolchain.hpp"

namespace candy {
namespace {

constexpr Tool cxx = {.name = "c++", .install = "GCC or Clang", .variable = "CXX"};

/// The few headers of <bits/stdc++.h>, which takes seconds to compile, that a source seems to need.
Strings headers_for(const Outline& source) {
  // Each is a header, and then any other words that call for it.
  const Strings on_demand = split_words(
      "array bitset chrono complex deque fstream,ifstream,ofstream functional,function "
      "iomanip,setprecision,setw list map,multimap queue,priority_queue random,mt19937,mt19937_64 "
      "set,multiset sstream,stringstream,istringstream,ostringstream stack unordered_map "
      "unordered_set");
  Strings headers = split_words(
      "algorithm cassert climits cmath cstdint cstdio cstdlib cstring ctime iostream limits "
      "numeric string tuple utility vector");
  for (std::string_view words : on_demand) {
    if (source.mentions(words)) headers.emplace_back(take_word(words, ","));
  }
  return headers;
}

/// Writes a <bits/stdc++.h> that has only what the source seems to need, and returns the flags that
/// put it first.
Strings fewer_headers(const Build& build) {
  if (!build.calls() && !contains(build.source.text, "bits/stdc++.h")) return {};
  const std::string folder = build.box.new_folder();
  const std::string names = join(headers_for(build.source.outline), ">\n#include <");
  build.box.write(folder + "bits/stdc++.h", "#include <" + names + ">\n");
  return {"-isystem", folder};
}

Commands build_cpp(const Build& build) {
  const bool has_cpp26 =
      build.attempt(build.tool(cxx) + split_words("-std=gnu++2c -E -xc++ /dev/null")).succeeded();
  return compile_c_family(build, {.tool = cxx,
                                  .language = "c++",
                                  .newest = {has_cpp26 ? "-std=gnu++2c" : "-std=gnu++2b"},
                                  .shortcut = build.is_plain() ? Strings{} : fewer_headers(build)});
}

}  // namespace

Wrapping cpp_wrapping(const Source& source, const Entry& entry, const Spec& game) {
  const Strings& owners = entry.owners;
  const bool is_method = !owners.empty() && !source.outline.has_run({"namespace", owners.back()});
  std::string headers = "#include <bits/stdc++.h>\n";
  if (is_method || !source.outline.has_main()) headers += "using namespace std;\n";
  const std::string function =
      is_method ? join(owners, "::") + "()." + entry.function : "::" + callee(entry, "::");
  const std::string call = fmt::format(
      "int main() {{ return candy_driver::serve({}, "
      "[](long long* candy_in) {{ return {}({}); }}); }}",
      game.inputs.size(), function, arguments_for(game, "candy_in[{}]"));
  return {headers, driver_text("driver.hpp"), call, ";return {};"};
}

constinit const Toolchain cpp_toolchain = {
    .syntax = Syntax::cpp,
    .extensions = ".cpp .cc .cxx .c++",
    .headers = ".h .hpp .hh .hxx .inc .ipp .tpp",
    .tests = "test_*.c* *_test.c* *_tests.c* *_unittest.c* tests.c*",
    .project_files = "pch.cpp stdafx.cpp",
    .build = build_cpp,
    .control = "#include <iostream>\nint main() { std::cout << \"ready\"; }",
    .imports = included_files,
    .lacks = declared_elsewhere,
    .variables = c_family_variables,
};

Language cpp_language() { return c_family_language({.needs_class = true}); }

}  // namespace candy
