// Each language with its real toolchain: the files of examples/, and the ways in which people
// write.
#include "catalog/published.hpp"
#include "shell.hpp"
#include "system/files.hpp"

namespace candy {
namespace {

class Toolchains : public Shell {
 protected:
  /// What is needed to run a file and is not installed, if anything is.
  std::string missing_tool(const std::string& file) {
    const std::vector<std::pair<std::string, std::string>> tools = {
        {".java", "javac"}, {".js", "node"}, {".mjs", "node"}, {".ts", "node"},
        {".ts", "tsc"},     {".go", "go"},   {".rs", "rustc"}};
    for (const auto& [ending, tool] : tools) {
      if (file.ends_with(ending) && !has(tool)) return tool;
    }
    return "";
  }
};

/// Each file in examples/GAME/, by its path from there.
Strings example_files(std::string_view prefix) {
  Strings files;
  const std::filesystem::path root = source_folder() / "examples";
  for (const auto& entry : std::filesystem::recursive_directory_iterator(root)) {
    if (entry.path().stem().string().starts_with(prefix)) files.push_back(relative(entry, root));
  }
  std::ranges::sort(files);
  return files;
}

class Example : public Toolchains, public testing::WithParamInterface<std::string> {
 protected:
  void SetUp() override {
    Shell::SetUp();
    if (const std::string tool = missing_tool(GetParam()); !tool.empty()) {
      GTEST_SKIP() << "there is no " << tool;
    }
  }

  static std::string game() { return GetParam().substr(0, GetParam().find('/')); }

  Result check(const std::string& flags) {
    return run("candy check \"$SOURCE/examples/" + GetParam() + "\" --game " + game() + " " +
               flags);
  }
};

using Right = Example;
using Wrong = Example;

TEST_P(Right, Passes) {
  const Result result = check("--cases 60 --time-limit 20");
  EXPECT_EQ(result.status, 0) << result.out << result.err;
}

TEST_P(Wrong, IsCaughtWithinTwiceItsSmallestFailure) {
  const auto largest_after = [](const std::string& text, const std::string& start, char end) {
    const std::size_t from = text.find(start) + start.size();
    Integer largest = -1;
    for (const std::string& word :
         split_words(text.substr(from, text.find(end, from) - from), "\\n,")) {
      if (all_digits(word)) largest = std::max(largest, Integer::parse(word));
    }
    return largest;
  };
  const Result result = check("--json");
  ASSERT_EQ(result.status, 1) << result.out << result.err;
  const Integer smallest = largest_after(read_file(source_folder() / "examples" / GetParam()),
                                         "Smallest failure:", '\n');
  const Integer found = largest_after(result.out, R"("input":")", '"');
  EXPECT_GE(found, smallest) << result.out;
  EXPECT_LE(found, 2 * smallest) << result.out;
}

// An exported test is for a whole program, so a class gets a small one around it.
TEST_P(Wrong, FailsSomeTestOfADefaultExport) {
  const std::optional<Signature>& site = published_game(game()).contest.function;
  std::string source = read_file(source_folder() / "examples" / GetParam());
  const std::string file = "a" + std::filesystem::path(GetParam()).extension().string();
  if (site && file == "a.py") {
    source = "from typing import *\n" + source + "print(*Solution()." + site->name +
             "(*map(int, input().split())))";
  } else if (site) {
    source = "#include <bits/stdc++.h>\nusing namespace std;\n" + source +
             "int main() { int n; cin >> n; cout << Solution()." + site->name + "(n) << endl; }";
  }
  put(file, source);
  const std::string compiler = file == "a.c" ? "cc" : "c++";
  const std::string build = file == "a.py" ? "go='python3 a.py'" : compiler + " a.c*; go=./a.out";
  EXPECT_THAT(run("candy export e --game " + game() + "; " + build + R"(
      for f in e/test/*.in; do
        timeout 10 $go < $f > got
        status=$?
        cmp -s got ${f%.in}.out && continue
        [ -s got -o $status = 124 ] && echo killed
        break
      done)")
                  .out,
              HasSubstr("killed"));
}

INSTANTIATE_TEST_SUITE_P(Examples, Right, testing::ValuesIn(example_files("right")));
INSTANTIATE_TEST_SUITE_P(Examples, Wrong, testing::ValuesIn(example_files("wrong")));

struct Written {
  std::string file;
  std::string flags;
  std::string source;
  Strings report;  ///< Parts of the report.
};

void PrintTo(const Written& written, std::ostream* out) { *out << written.file; }  // NOLINT

const std::string accepted = "Accepted";
const std::string right_logic = "The logic is right";

const std::vector<Written> written_programs = {
    {"judge.c",
     "",
     R"(#include <stdio.h>
      int main(void) {
      #ifdef ONLINE_JUDGE
        long long x = -1, y = -1;
        if (scanf("%I64d %I64d", &x, &y) == 2) puts(x <= y ? "B" : "A");
      #endif
      })",
     {accepted}},
    {"no_main.c",
     "",
     "char f(long long x, long long y) { return x <= y ? 'B' : 'A'; }",
     {right_logic, "compile error", "no main"}},
    {"overrun.c",
     "--game 441",
     "int arrangeCoins(int n) { int* volatile p = malloc(8); free(p); return p[n]; }",
     {"Run-time error", "heap-use-after-free"}},
    {"OVERFLOW.CPP",
     "--game 441",
     R"(struct Solution { int arrangeCoins(int n) {
          valarray<int> unusual; cin.tie(0); cout << "debug";
          return (sqrt(8 * n + 1) - 1) / 2; } };)",
     {"input     268435456", "signed integer overflow"}},
    {"rare_header.cpp",
     "",
     R"(#include <bits/stdc++.h>
      int main() {
        std::valarray<long long> pile(2);
        std::cin >> pile[0] >> pile[1];
        std::cout << (pile[0] <= pile[1] ? "B" : "A");
      })",
     {accepted}},
    {"sentinel.c",
     "--game 441 --max 1e4",
     R"(#include <stdio.h>
      int main(void) {
        for (int n = 1, row; printf("Coins, or 0: "), scanf("%d", &n), n != 0;) {
          for (row = 1; n >= row; ++row) n -= row;
          printf("Rows: %d\n", row - 1);
        }
      })",
     {right_logic, "waits for more input"}},
    {"macro.c",
     "--loose",
     R"(#include <stdio.h>
      #define IN(a, b) scanf("%lld %lld", &a, &b)
      const char* pick(long long x, long long y) { return x <= y ? "B" : "A"; }
      int main(void) { long long x, y; IN(y, x); puts(pick(x, y)); })",
     {"Wrong answer", "input     0 1"}},
    {"quits.c",
     "--game 811a --loose",
     R"(#include <stdio.h>
      int main(void) {
        for (int pile[2], i; printf("Piles, or 0 0: "), scanf("%d %d", pile + 1, pile), *pile;) {
          for (i = 1; (pile[i % 2] -= i) >= 0;) ++i;
          puts(i % 2 ? "Vladik" : "Valera");
        }
      })",
     {accepted, "waits for more input"}},
    {"again.py",
     "--game 47a --loose",
     "while True:\n n = int(input())\n print('NO' if n < 2 or (8 * n + 1) ** .5 % 1 else 'YES')",
     {"The logic is wrong", "got       NO\n"}},
    {"throws.py",
     "--game 622a --loose",
     "def term(n): return n if n == 1 else m",
     {"Run-time error", "input     2", "NameError"}},
    {"site2.py",
     "--game 441",
     "class Solution(object):\n def arrangeCoins(self, n): return int((8 * n + 1) ** .5 - 1) / 2 + "
     "(n > 99)",
     {"Wrong answer", "form for Python 2"}},
    {"wraps.c",
     "--game 47a",
     R"(#include <stdio.h>
      int main(void) {
        int n, k = 0;
        if (scanf("%d", &n) == 1) while (k * (k + 1) * 9000000 / 18000000 < n && k < 99) ++k;
        puts(n < 130 ? k * (k + 1) == 2 * n ? "YES" : "NO" : "MAYBE");
      })",
     {"Wrong answer", "line 4 of wraps.c: signed integer overflow"}},
    {"pasted.c",
     "",
     "// \u00A0\nint\u00A0main(void) {}",
     {"does not compile", "no-break space on line 2"}},
    {"92a.c",
     "",
     "#include <atcoder/none>\nint main(void) {}",
     {"needs atcoder, which some sites"}},
    {"closes.c",
     "--game 441",
     "int arrangeCoins(int n) { fclose(stdout); return (sqrt(8. * n + 1) - 1) / 2; }",
     {accepted}},
    {"site.py",
     "--game 441",
     R"(
class Solution:
    def arrangeCoins(self, n):
        sys.stdout.close()
        one = array("i", [1])[0] * array.array("i", [1])[0] * bisect([1], 1)
        return bisect.bisect_right(range(1, 99999), n, key=lambda k: k * (k + one) // 2)
)",
     {accepted}},
    {"old_division.py",
     "--game 441",
     "class Solution:\n def arrangeCoins(self, n): return (isqrt(8 * n + 1) - 1) / 2",
     {"The logic is wrong", "if / rounds down"}},
    {"old_input.py",
     "--game 441",
     "n = input()\nprint(n + 1)",
     {"Run-time error", "comes from input()"}},
    {"numbers.js",
     "--loose",
     "const f = (x, y) => (Math.min(x, y) === x ? 'B' : 'A');",
     {accepted, "0 to 2^53-1", "were Numbers"}},
    {"either.js", "--loose", "const f = (x, y) => (x <= y ? 'B' : 'A');", {accepted, "0 to 10^18"}},
    {"rounds.js",
     "--loose --cases 200",
     "const f = (x, y) => (Number(x) <= Number(y) ? 'B' : 'A');",
     {"The logic is wrong", "near 2^53"}},
    {"own_big.js",
     "--loose --game 832a",
     "function f(n, k) { return (n / k) % 2n === 1 ? 'YES' : 'NO'; }\nconsole.log(f(10n, 4n));",
     {"The logic is wrong", "input     1 1"}},
    {"Pairs.java",
     "--game 441",
     R"(public abstract class Coins { static class Solution { int arrangeCoins(int n) {
        return (int) (Math.sqrt(new Pair<>(8.0, n).getKey() * n + 1) - 1) / 2; } } })",
     {accepted}},
    {"hackerrank.py",
     "",
     R"(
import os
with open(os.environ["OUTPUT_PATH"], "w") as out:
    x, y = map(int, input().split())
    print("debug")
    out.write("AB"[x <= y])
)",
     {accepted}},
    {"Latin1.java",
     "--game 441",
     "// Jos\xE9\nclass Solution { int arrangeCoins(int n) { "
     "return (int) (Math.sqrt(8.0 * n + 1) - 1) / 2; } }",
     {accepted}},
    {"no_return.cpp",
     "",
     R"(#include <cstdio>
      int play(long long x, long long y) { std::puts(x <= y ? "Player B" : "Player A"); }
      int main() { play(2, 3); })",
     {right_logic, "through play"}},
    {"Exits.java",
     "",
     R"(package school.homework;
      public class Candy {
        static int runs;
        public static void main(String[] words) {
          var in = new java.util.Scanner(System.in);
          System.out.print("X and Y: ");
          boolean b = in.nextLong() <= in.nextLong();
          in.close();
          if (b && runs++ == 0) { System.out.println("B wins"); System.exit(0); }
          System.out.println("A wins");
        }
      })",
     {right_logic}},
    {"Deep.java",
     "--game 441",
     R"(package editor;
      public class Coins {
        class Solution {
          int arrangeCoins(int n) { return go(n, new ArrayList<>().size() + 1); }
          int go(int n, int row) { return n < row ? row - 1 : go(n - row, row + 1); }
        }
      })",
     {accepted}},
    {"Endless.java",
     "--game 441 --cases 1",
     "class Solution { int arrangeCoins(int n) { return 1 + arrangeCoins(n); } }",
     {"java.lang.StackOverflowError", "The stack overflowed"}},
    {"deep.py",
     "--game 441",
     R"(
class Solution:
    def arrangeCoins(self, n: int, row: int = 1) -> int:
        return row - 1 if n < row else self.arrangeCoins(n - row, row + 1)
if __name__ == "__main__":
    print("Rows:", Solution().arrangeCoins(int(input("Coins: "))))
)",
     {accepted}},
    {"counter.py",
     "--max 100",
     R"(
move = 1
def winner(x, y):
    global move
    move += 2 * min(x, y) + (x > y)
    return "AB"[move % 2]
print(winner(3, 2))
)",
     {right_logic, "through winner"}},
    {"typo.js",
     "",
     "require('fs').readFileSync(0); console.log(winer);",
     {"Run-time error", "ReferenceError: winer is not defined"}},
    {"codeforces.js",
     "",
     "const [x, y] = readline().split(' ').map(BigInt); print('AB'[+(x <= y)]);",
     {accepted}},
    {"events.js",
     "",
     R"(let text = "";
      process.stdin.on("data", (part) => (text += part)).on("end", () => {
        const [x, y] = text.split(" ").map(BigInt);
        if (x <= y) { console.log("B"); process.exit(); }
        console.log("A");
      });)",
     {accepted}},
    {"browser.js",
     "",
     "alert(BigInt(prompt('X')) <= BigInt(prompt('Y')) ? 'B wins' : 'A wins');",
     {right_logic, "needs a browser"}},
    {"tutorial.js",
     "--max 1e15",
     "<script>\nfunction f(x, y) { document.write(x < y ? 'B' : 'A'); }\nf(2, 3);\n</script>",
     {"The logic is wrong", "input     0 0"}},
    {"module.mjs",
     "--game 441",
     "const arrangeCoins = n => Math.floor((Math.sqrt(8 * n + 1) - 1) / 2)\n"
     "export default arrangeCoins",
     {accepted}},
    {"types.ts",
     "--game 441",
     "function arrangeCoins(n: number): number { return 'many'; }",
     {"it does not compile", "TS2322"}},
    {"package.go",
     "--game 441",
     R"(package coins
      func ArrangeCoins(n int) int {
        return int(math.Sqrt(float64(8*n+len(strconv.Itoa(1))))-1) / 2
      }
      func main() {})",
     {accepted}},
    {"panics.go",
     "--game 441",
     "func arrangeCoins(n int) int { return []int{1}[n-1] }",
     {"input     2", "index out of range", "panics.go:1"}},
    {"throws.js",
     "--game 441",
     "var arrangeCoins = (n) => n + 1n;",
     {"Run-time error", "Write 2n"}},
    {"long_int.cpp",
     "--loose",
     R"(#include <cstdio>
      long int play(long long x, long long y) { std::puts(x <= y ? "B" : "A"); }
      int main() { play(2, 3); })",
     {accepted}},
    {"own_names.c",
     "--loose",
     R"(typedef int bool; int y1, I64 = 2;
      const char* in(long long x, long long y) { bool b = x <= y; return 1 %I64 == b ? "B" : "A"; })",
     {accepted}},
    {"atcoder out of memory.c", "", "#include <stdoi.h>\nint main(void) {}", {"does not compile"}},
    {"unfinished.cpp",
     "--game 441",
     "class Solution { public: int arrangeCoins(int n) { return n; } }",
     {"does not compile", "unfinished.cpp:1:"}},
    {"Driver.java",
     "",
     R"java(public class Driver { public static void main(String[] words) {
        var in = new java.util.Scanner(System.in);
        boolean b = in.nextLong() <= in.nextLong();
        System.out.println("System.exit(".length() == 12 && b ? "B" : "A");
        java.lang.System.exit(0); } })java",
     {accepted}},
    {"Bare.java",
     "--game 441",
     "static int arrangeCoins(int n) { return (int) (Math.sqrt(8.0 * n + 1) - 1) / 2; }",
     {accepted}},
    {"own_max.go",
     "--game 441",
     R"(var max = func(a int) int { return a }
      func arrangeCoins(n int) int { return min(n, max(int(math.Sqrt(float64(8*n+1)))-1)/2) })",
     {accepted}},
    {"own_struct.rs",
     "--game 441",
     R"(struct Solution;
      impl Solution { fn arrange_coins(n: i32) -> i32 { [1][n as usize - 1] } }
      fn main() {})",
     {"input     2", "index out of bounds"}},
    {"main_without_return.cpp",
     "--loose",
     R"(char winner(long long x, long long y) { return x < y ? 'B' : 'A'; }
      int main() { winner(2, 3); })",
     {"only on ties"}},
    {"by_value.cpp",
     "--loose",
     R"(#include <iostream>
      void read(long long x, long long y) { std::cin >> x >> y; }
      int main() { long long x = 0, y = 0; read(x, y); std::cout << (x <= y ? "B" : "A"); })",
     {"Wrong answer", "the same for every input"}},
    {"main_crashes.py",
     "--loose",
     "def winner(x, y): return 'B' if x <= y else 'A'\n"
     "if __name__ == '__main__': print(winner(2, 3) + 1)",
     {"Run-time error", "TypeError"}},
    {"hangs.rs",
     "--loose --time-limit 0.3",
     "fn winner(x: i64, y: i64) -> char { loop {} }",
     {"Time limit", "never ends"}},
    {"own_call_hangs.js",
     "--loose --time-limit 0.3",
     "function winner(x, y) { for (;;); }\nconsole.log(winner(2, 3));",
     {"Time limit", "never ends"}},
    {"uses_result.js",
     "--loose",
     "function f(x, y) { return x <= y ? 'B' : 'A'; }\nlet X = 2;\nconsole.log(f(X, 3).trim());",
     {accepted}},
    {"counter.js",
     "--loose --max 100",
     R"(let move = 1;
      function f(x, y) {
        for (const pile = [y, x]; pile[move % 2] >= move; move++) {
          pile[move % 2] -= move;
          pile[1 - move % 2] += move;
        }
        return "AB"[move % 2];
      }
      console.log(f(2, 3));)",
     {"Not checked", "from f alone"}},
    {"Main.JS",
     "",
     "const [x, y] = readline().split(' ').map(BigInt); print('AB'[+(x <= y)]);",
     {accepted}},
    {"Main.TS",
     "--game 441",
     "const arrangeCoins = (n: number) => (Math.sqrt(8 * n + 1) - 1) >> 1;",
     {accepted}},
    {"utf16.js", "", std::string("\xFF\xFEx\0=\0y\0", 8), {"does not compile", "as UTF-8"}},
    {"utf16.go", "", std::string("\xFE\xFF\0x\0=\0y", 8), {"does not compile", "as UTF-8"}},
    {"only17.cpp",
     "",
     R"(#include <cstdio>
      #include <optional>
      template <class T> struct Box { Box<T>(T of) : held(of) {} std::optional<T> held; };
      int main() { long long x, y; scanf("%lld %lld", &x, &y); puts(*Box(x).held <= y ? "B" : "A"); })",
     {accepted}},
    {"studio.c",
     "",
     R"(#include "stdafx.h"
      #include <Windows.h>
      #  include<conio.h>
      int main(void) {
        long long x, y;
        while (_getch() != 13) Sleep(9000);
        scanf_s("%lld %lld", &x, &y);
        printf_s(x <= y ? "B" : "A");
      })",
     {right_logic, "compile error", "only Windows has"}},
    {"studio_tie.c",
     "--loose",
     R"(#include <stdio.h>
      int main(void) { int x, y; scanf_s("%d %d", &x, &y); puts(x < y ? "B" : "A"); })",
     {"The logic is wrong", "only on ties"}},
    {"studio_typo.c",
     "--loose",
     "#include <conio.h>\nint main(void) { getch() }",
     {"does not compile", "studio_typo.c:2:"}},
    {"colours.c",
     "--loose",
     "#include <windows.h>\nint main(void) { SetConsoleOutputCP(65001); }",
     {"written for Windows", "SetConsoleOutputCP"}},
    {"pauses.py",
     "--loose --time-limit 1",
     "import time\nx, y = map(int, input().split())\ntime.sleep(9 * (x > 1))\nprint('AB'[x <= y])",
     {"Time limit", "asleep", "up to 1."}},
    {"unused.go", "", "package main\nfunc main() { z := 1 }", {"\nunused.go:2:"}},
    {"Pointed.java",
     "--game 441",
     "class Solution { int arrangeCoins(int n) { return m; } }",
     {"return m; } }\n" + std::string(50, ' ') + "^\n"}},
    {"unclosed.rs",
     "--game 441",
     "impl Solution { fn arrange_coins(n: i32) -> i32 { n }",
     {"unclosed.rs:1:"}},
};

class Pasted : public Toolchains, public testing::WithParamInterface<Written> {};

TEST_P(Pasted, GetsItsReport) {
  const auto& [file, flags, source, parts] = GetParam();
  if (const std::string tool = missing_tool(file); !tool.empty()) GTEST_SKIP() << "no " << tool;
  put(file, source);
  const auto unless_given = [&given = flags](const std::string& flag, const std::string& value) {
    return given.find(flag) == std::string::npos ? ' ' + flag + ' ' + value : "";
  };
  const Result result = run("candy check '" + file + "' " + flags +
                            unless_given("--time-limit", "60") + unless_given("--cases", "40"));
  for (const std::string& part : parts) EXPECT_THAT(result.out + result.err, HasSubstr(part));
  EXPECT_EQ(result.status == 0, parts[0] == accepted);
  EXPECT_THAT(
      result.out + result.err,
      Not(testing::ContainsRegex("candy.?[Dd]river|candy_|/tmp/candy-[A-Za-z0-9]{6}/|reflect")));
}

INSTANTIATE_TEST_SUITE_P(Examples, Pasted, testing::ValuesIn(written_programs));

TEST_F(Toolchains, FindWhatStandsBesideASource) {
  run("mkdir -p far/util");
  put("far/pick.py", "def of(x, y): return 'AB'[x <= y]");
  put("far/a.py", "import pick\nprint(pick.of(*map(int, input().split())))");
  put("far/util/Pick.java",
      R"(package util; public class Pick { public static char of(long x, long y) {
           return x <= y ? 'B' : 'A'; } })");
  put("far/Main.java", R"(class Main { public static void main(String[] words) {
        var in = new java.util.Scanner(System.in);
        System.out.println(util.Pick.of(in.nextLong(), in.nextLong())); } })");
  const std::string check = "candy check --cases 20 --time-limit 60 far/";
  EXPECT_THAT(out(check + "a.py"), HasSubstr(accepted));
  EXPECT_EQ(out("ls far"), "Main.java\na.py\npick.py\nutil\n");
  if (!has("javac")) GTEST_SKIP() << "there is no javac";
  EXPECT_THAT(out(check + "Main.java"), HasSubstr(accepted));
}

TEST_F(Toolchains, LinkTheNeighbourThatSuppliesWhatAProgramLacks) {
  put("rules.h", "char winner(long long x, long long y);");
  put("rules.c", "char winner(long long x, long long y) { return x <= y ? 'B' : 'A'; }");
  put("old.c", "char winner(long long x, long long y) { return 'A'; }");
  put("broken.c", "int other(void) { nonsense }");
  put("main.c", R"c(#include <stdio.h>
      #include "rules.h"
      int main(void) { long long x, y; scanf("%lld %lld", &x, &y); putchar(winner(x, y)); })c");
  const std::string check = "candy check --cases 20 --time-limit 60 ";
  EXPECT_THAT(out(check + "main.c"), HasSubstr(accepted));
  if (!has("go")) GTEST_SKIP() << "there is no go";
  put("rules.go", R"(package main
      func winner(x, y int) string { if x <= y { return "B" }; return "A" })");
  put("main.go", R"(package main; import "fmt"
      func main() { var x, y int; fmt.Scan(&x, &y); fmt.Println(winner(x, y)) })");
  EXPECT_THAT(out(check + "main.go"), HasSubstr(accepted));
}

TEST_F(Toolchains, NameTheSymbolThatALinkerLacks) {
  put("a.c", "int decide(void);\nint main(void) { return decide(); }");
  put("b.c", "#include <windows.h>\nint main(void) { HANDLE console; }");
  EXPECT_THAT(run("candy check a.c b.c").out,
              AllOf(testing::ContainsRegex("a.c +compile_error +undefined [a-z ]+.decide"),
                    testing::ContainsRegex("b.c +not_checked .*HANDLE")));
}

TEST_F(Toolchains, SupplyLodashAsTheSiteDoes) {
  if (!has("node")) GTEST_SKIP() << "there is no node";
  run("mkdir node_modules");
  put("node_modules/lodash.js", "exports.floor = Math.floor;");
  put("a.js", "var arrangeCoins = (n) => _.floor((Math.sqrt(8 * n + 1) - 1) / 2);");
  put("own.js", "const _ = 8;\nvar arrangeCoins = (n) => (Math.sqrt(_ * n + 1) - 1) >> 1;");
  for (const std::string file : {"a.js", "own.js"}) {
    EXPECT_THAT(out("candy check --game 441 --time-limit 60 " + file), HasSubstr(accepted));
  }
}

TEST_F(Toolchains, AreNamedWhenTheyAreMissing) {
  for (const auto& [file, name] : {std::pair{"right.go", "install Go"},
                                   {"right.c", "install GCC"},
                                   {"right.java", "install a Java"},
                                   {"right.ts", "TypeScript"}}) {
    EXPECT_THAT(error(std::string("PATH=$ROOT/bin candy check $SOURCE/examples/donation/") + file),
                HasSubstr(name));
  }
}

TEST_F(Toolchains, ThatBreakDownAreNotTheProgramsFault) {
  put("a.c", "int main(void) {}");
  put("b.c", "int main(void) {}");
  for (const std::string failure :
       {"kill -KILL $$", "exit 1", "echo 'ld: final link failed: No space left on device'; exit 1",
        "echo 'cc: fatal error: Killed signal terminated program cc1'; exit 1"}) {
    put("tool", "#!/bin/sh\n" + failure);
    EXPECT_THAT(error("chmod +x tool; CC=./tool candy check a.c"),
                HasSubstr("no fault found in the source"));
    EXPECT_THAT(run("CC=./tool candy check a.c b.c").out, HasSubstr("a.c   not_checked"));
  }
}

TEST_F(Toolchains, KnowPython2InThreeWays) {
  const std::string reads = "import sys\nx, y = map(int, sys.stdin.read().split())\n";
  put("shebang.py", "#!/usr/bin/python2\n" + reads + "print('AB'[x <= y])");
  put("syntax.py", reads + "print 'AB'[x <= y]");
  put("names.py", "x, y = map(int, raw_input().split())\nprint('AB'[x <= y])");
  const bool runs = run("python2 -c pass").status == 0;
  for (const std::string file : {"shebang.py", "syntax.py", "names.py"}) {
    const std::string check = "candy check --cases 20 --time-limit 60 " + file;
    EXPECT_THAT(runs ? out(check) : error(check), HasSubstr(runs ? accepted : "Python 2"));
  }
  if (!runs) GTEST_SKIP() << "there is no python2, so only the refusals were tested";
}

}  // namespace
}  // namespace candy
