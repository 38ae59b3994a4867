#include "judge/drivers.hpp"

#include <algorithm>

#include <fmt/format.h>

namespace candy {

bool needs_driver(const Game& game, std::string_view source) {
  const Words words = split_words(source, "{}[]<>.,;:&*=+-!)");
  const auto has = [&](std::string_view start) {
    return std::ranges::any_of(words, [&](std::string_view word) {
      return word == start || word.find(std::string(start) + '(') != std::string_view::npos;
    });
  };
  const bool reads = has("cin") || has("scanf") || has("stdin") || has("open") ||
                     source.find("input()") != std::string_view::npos;
  if (!has("Solution") || reads) return false;
  const std::string& method = spec_of(game).layout.method;
  if (!method.empty() && has(method)) return true;
  for (const Spec& other : published_games()) {
    if (other.layout.method.empty() || !has(other.layout.method)) continue;
    refuse(other.layout.method + " belongs to another game; pass --game " + other.name);
  }
  if (!method.empty()) refuse("class Solution needs a method named " + method);
  return false;
}

std::string_view cpp_prelude() {
  return R"(#include <bits/stdc++.h>
#include <unistd.h>
using namespace std;
#define main solution_main
)";
}

// As on the site, what the class prints is for debugging: it goes to standard error.
std::string cpp_driver(const Game& game) {
  Words arguments;
  for (std::size_t i = 0; i < game.inputs().size(); ++i)
    arguments.push_back(fmt::format("in[{}]", i));
  return fmt::format(R"(#undef main
namespace candy_driver {{
void show(std::ostream& out, bool value) {{ out << (value ? "true" : "false"); }}
template <class T> void show(std::ostream& out, const T& value) {{ out << value << ' '; }}
template <class T> void show(std::ostream& out, const std::vector<T>& values) {{
  for (const T& value : values) show(out, value);
}}
}}
int main() {{
  long long in[{}] = {{}};
  for (long long& value : in) std::cin >> value;
  const int answers = dup(1);
  dup2(2, 1);
  std::ostringstream out;
  candy_driver::show(out, Solution().{}({}));
  dprintf(answers, "%s\n", out.str().c_str());
}}
)",
                     arguments.size(), spec_of(game).layout.method, join(arguments, ", "));
}

std::string python_driver(const Game& game) {
  // The order matters: pow and open must end up as the built-in ones.
  return fmt::format(R"(import sys
site = {{"__name__": "solution"}}
for module in ("string re datetime collections heapq bisect copy math random statistics itertools "
               "functools operator io sys json builtins typing").split():
    exec(f"from {{module}} import *", site)
exec("import string, re, datetime, collections, heapq, bisect, copy, math, random, statistics, "
     "itertools, functools, operator, io, sys, json; from bisect import *", site)
values = [int(word) for word in sys.stdin.read().split()]
answers, sys.stdout = sys.stdout, sys.stderr
with open(sys.argv[1], "rb") as source:
    exec(compile(source.read(), sys.argv[1], "exec"), site)
answer = site["Solution"]().{}(*values)
parts = answer if isinstance(answer, (list, tuple)) else [answer]
print(*(str(part).lower() if isinstance(part, bool) else part for part in parts), file=answers)
)",
                     spec_of(game).layout.method);
}

}  // namespace candy
