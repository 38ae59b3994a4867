// Programs with one slip each. `says` is what the page must say of it, beyond the command's verdict.

const cpp = (body) => `#include <bits/stdc++.h>\nusing namespace std;\nint main() {\n${body}\n}`;
const c = (body) => `#include <stdio.h>\n#include <stdlib.h>\nint main() {\n${body}\n}`;

/** Ways to read Codeforces 47A's input, and to print whether it is triangular. */
const [scanning, reading] = ['int n; scanf("%d", &n);', "int n; cin >> n;"];
const answering = 'for (int i = 1; n > 0; i++) n -= i; puts(n == 0 ? "YES" : "NO");';
const wronglyAnswering = answering.replace("n > 0", "n >= 0");

const unset = /^✗ Not checked \| .* not been given a value/;
const andThen = (...parts) => new RegExp(parts.map(({ source }) => source).join(".*"), "s");

export const slips = {
  "a read of an empty vector": {
    cpp: cpp(
      `${reading} vector<int> v; if (n > 1) v.push_back(n); n = v[v.size() - 1]; ${answering}`,
    ),
    says: /^✗ Run-time error \| 1 .*null pointer: an element of an empty vector/s,
  },
  "a write to a result that has no size": {
    game: "1860",
    cpp: `class Solution { public: vector<int> memLeak(int a, int b) {
      vector<int> left; left[2] = b / (a + 1); return left; } };`,
    says: /^✗ Run-time error.*null pointer/s,
  },
  "a write through a null pointer": {
    c: c(`${scanning} int* p = NULL; *p = n; ${answering}`),
    says: /^✗ Run-time error.*null pointer/s,
  },
  "scanf without its &": {
    c: c(`int n = 0; scanf("%d", n); ${answering}`),
    says: /^✗ Run-time error.*line 4, a format takes a number for an address/s,
  },
  "the top of an empty stack": {
    cpp: cpp(`${reading} stack<int> s; if (n != 7) s.push(n); n = s.top(); ${answering}`),
    says: /^✗ Not checked \| .*empty deque \(a stack[^|]*\| 7 \|/,
  },
  "an index past the end of an array": {
    c: c(`${scanning} int seen[500] = {0}; seen[n] = 1; ${answering}`),
    says: /^✗ Not checked \| On line 4: index 500 out of bounds[^|]*\| 500 \|/,
  },
  "a block that is counted in bytes": {
    game: "1103",
    c: `int* distributeCandies(int candies, int people, int* size) {
      int* held = calloc(*size = people, 1);
      for (int i = 0; candies > 0; candies -= ++i) held[i % people] += candies <= i ? candies : i + 1;
      return held; }`,
    says: /^✗ Not checked \| It reads outside an array[^|]*\| 1 1 \|/,
  },
  "a count that is never started": {
    game: "441",
    cpp: `class Solution { public: int arrangeCoins(int n) {
      int full; for (long long row = 1; n >= row; n -= row++) full++; return full; } };`,
    says: andThen(unset, /variable 'full' is uninitialized[^|]*\| 1 \|/),
  },
  "a flag that is only ever raised": {
    c: c(`${scanning} int fits; for (int i = 1; n > 0; i++) if ((n -= i) == 0) fits = 1;
      puts(fits == 1 ? "YES" : "NO");`),
    says: andThen(unset, /'fits'[^|]*\| 2 \|/),
  },
  "a new array that is taken for zeros": {
    cpp: cpp(`${reading} int* extra = new int[2]; n += extra[1]; ${answering}`),
    says: unset,
  },
  "a size that wraps, and is then widened": {
    cpp: cpp(`${reading} vector<int> none;
      for (long long i = none.size() - 1; i >= 0; i--) n += none[i]; ${answering}`),
    says: /^✗ Not checked \| Line 5 overflows a size[^|]*\| 1 \|/,
  },
  "a wrong answer beside a size, its format and a catch": {
    cpp: cpp(`string line; cin >> line; size_t digits = 0; digits = max(digits, line.size());
      try { int n = stoi(line); ${wronglyAnswering} } catch (...) { printf("%zu", digits); }`),
    says: /^✗ Wrong answer \| 1 /,
  },
  "formats of another width, which do no harm on x86": {
    game: "492a",
    c: c(`${scanning} long long height = 0, level = 1;
      for (; n >= level; level += ++height + 1) n -= level;
      printf("%.0d%.0zu%d", level * 0, sizeof(char) - 1, height);`),
    says: /^✓ Accepted/,
  },
  "a warning about a long": {
    c: c(`long n; scanf("%ld", &n); printf("%f", n);`),
    says: /^✗ Wrong answer.*has type 'long'/s,
  },
  "a brace too many": {
    c: c(`${scanning} if (n > 0) n += 0; } ${answering}`),
    says: /^✗ Compile error.*Clang with libc\+\+/s,
  },
  "an array of variable length with a value, in C": {
    c: c(`${scanning} int seen[n] = {0}; ${answering}`),
    says: /^✗ Compile error/,
  },
  "what only GCC builds": {
    cpp: cpp(`${reading} int seen[n] = {1}; ${answering}`),
    says: /^✗ Not checked \| GCC can give an array of variable length/,
  },
  "bool without its header": {
    c: c(`${scanning} bool unused = true; ${answering}`),
    says: /^✗ Not checked \| It compiles only as C23/,
  },
  "a forgotten #include": {
    cpp: `#include <iostream>
      int main() { int n; std::cin >> n; int root = sqrt(8 * n + 1);
      std::cout << (root * root == 8 * n + 1 ? "YES" : "NO"); }`,
    says: /^✗ Not checked \| It uses sqrt without #include <cmath>/,
  },
  "a program for Visual Studio": {
    c: `\uFEFF#include <conio.h>
      ${c(`int n; scanf_s("%d", &n); ${answering} system("pause"); _getch();`)}`,
    says: /^✓ Accepted.*would reject its layout.*Windows/s,
  },
  "a pause that is longer than the limit": {
    c: `#include <unistd.h>\n${c(`${scanning} if (n == 3) sleep(3); ${answering}`)}`,
    says: /^✗ Time limit \| 3 .*asleep/s,
  },
  "a brace too few": {
    js: 'if (require("fs").readFileSync(0) > 0) {\n  console.log("YES");',
    says: /^✗ Syntax error \| SyntaxError: Unexpected end of input/,
  },
  "a question that asks again by calling itself": {
    py: `def number():
    try:
        return int(input("Try again. " * 9))
    except Exception:
        return number()
number()  # It thinks that the input starts with a count.
n = number()
print("YES" if (8 * n + 1) ** 0.5 % 1 == 0 else "NO")`,
    says: /^✓ Accepted/,
  },
};
