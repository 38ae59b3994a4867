// C and C++ on the page. Each build costs a second or two, so one source shows many things.

import assert from "node:assert/strict";
import { test } from "node:test";
import * as drive from "./browser.js";
import { judge } from "./site.js";

const { follow, openTab, page, serve, smallGame, text } = drive;

const verdict = (source, tab = page) => tab.evaluate(judge, source);
const link = (language, game = "donation") => `#game=${game}&view=check&language=${language}`;
const clean = /^✓ Accepted \| It passed [^|]*$/;

/** A program for the donation game. Its `body` is on line 5. */
const inC = (body, before = "") => `#include <stdio.h>
${before}
int main(void) {
  long long x, y; scanf("%lld %lld", &x, &y);
  ${body}
}`;
const answer = 'puts(x <= y ? "B" : "A");';

test("the compiler loads once C is chosen, and long has 64 bits", async () => {
  await follow(link("javascript"));
  assert.equal(await page.locator("script[src='clang.js']").count(), 0);
  await follow(link("c"));
  assert.match(await text("#loading-words"), /compiler.*\(\d+ MB\)/);
  const source = `#include <stdio.h>
    void main() { long x, y; scanf("%ld %I64d", &x, &y); if (1L << 40 > 0) ${answer} exit(0); }`;
  assert.match(await verdict(source), clean);
  assert.equal(await text("#loading-words"), "");
});

test("C that fails gets its line, its cause or its warning", async () => {
  await follow(smallGame("c"));
  const failures = {
    "puts(z);": /^✗ Compile error \| solution\.c:5:8: .*'z'\n +5 \| puts\(z\); \| .*Clang/,
    'puts(y / x ? "B" : "A");': /^✗ Run-time error.*division by zero/s,
    [`if (x = y) puts("B"); else ${answer}`]: /^✗ Wrong answer.*line 5.*assignment/is,
    'for (;;) puts("BBBBBBBB");': /^✗ Output limit/,
  };
  for (const [body, expected] of Object.entries(failures)) {
    assert.match(await verdict(inC(body)), expected, body);
  }
});

test("C is not blamed for what the page lacks", async () => {
  await follow(smallGame("c"));
  const deep = "volatile int k; void dive(int n) { if (n) dive(n - 1); k++; }";
  assert.match(await verdict(inC(`dive(1000000); ${answer}`, deep)), /^✗ Not checked.*a loop/);
  assert.match(await verdict(inC(answer, "#include <immintrin.h>")), /^✗ Not checked.*immintrin/);
  assert.match(await verdict(inC(answer, "#include <imintrin.h>")), /^✗ Compile error/);
  const pasted = await verdict(inC(answer, "#include <iostream>"));
  assert.match(pasted, /^✗ Compile error \| This looks like C\+\+, but it was read as C\./);
});

test("a run and a build can be stopped, memory has a limit, and the next check works", async () => {
  await follow(smallGame("c", "memory_limit = 16"));
  const doubled = Array.from({ length: 40 }, (_, i) => `#define M${i + 1} M${i} M${i}`).join("\n");
  const endless = {
    "s for its answer to the input “0 0”": inC("for (;;);"),
    compiling: inC("M40", `#define M0\n${doubled}`),
  };
  for (const [stage, source] of Object.entries(endless)) {
    const stopped = verdict(source);
    await page.waitForSelector(`#progress-words:has-text('${stage}')`);
    await page.click("#stop");
    assert.equal(await stopped, "Stopped.");
  }
  const filling = "for (;;) last = memset(malloc(1 << 20), 1, 1 << 20);";
  assert.match(await verdict(inC(filling, "void* volatile last;")), /^✗ Memory limit/);
});

test("C++ has what contest programs use", async () => {
  await follow(smallGame("cpp"));
  const source = `#include <bits/stdc++.h>
    #include <ext/pb_ds/assoc_container.hpp>
    using namespace std;
    using namespace __gnu_pbds;
    int main() {
      long long x, y;
      cin >> x >> y;
      assert(__gcd(x + 1, 2 * x + 2) == x + 1 && (__int128(y + 1) << 100) >> 100 == y + 1);
      const long double most = ULLONG_MAX - x * 0.0L;
      assert(to_string(most) == "18446744073709551615.000000" && most + 2 == most + 1);
      try { ofstream(getenv("OUTPUT_PATH")) << (x <= y ? "B" : "A"); } catch (...) {}
    }`;
  assert.match(await verdict(source), clean);
  const catching = inC(`try { throw 1; } catch (int) { ${answer} }`);
  assert.match(await verdict(catching), /^✗ Not checked.*throws int.*\| 0 0 \|/);
  assert.match(await verdict(inC("throw 1.5;")), /^✗ Run-time error.*after throwing/s);
});

test("functions are called as the command calls them, and an overflow is named", async () => {
  await follow(link("cpp", "441"));
  const site = (type) => `class Solution { public: int arrangeCoins(int n) {
    return (sqrt(8 * (${type})n + 1) - 1) / 2; } };`;
  assert.match(await verdict(site("long")), clean);
  assert.match(
    await verdict(site("int")),
    /^✗ Run-time error.*268435456.*signed integer overflow/s,
  );
  await follow(smallGame("c"));
  const tutorial = `#include <stdio.h>
    void winner(int x, int y) { ${answer} }
    int main() { winner(2, 3); }`;
  assert.match(await verdict(tutorial), /^✓ Accepted.*through winner/s);
});

test("each form of starter compiles, and is right once it returns the answer", async () => {
  const starter = async (fragment) => {
    await follow(fragment);
    return text(".cm-line");
  };
  const forms = [
    ['round = "int drops 1"\nanswer = "{move}"\ncases = 9\nnumbered = true', "0", "int_ + 1"],
    ['round = "A drops 1"\nanswer = "{A} left"\ncases = "eof"', '""', '"0 left"'],
  ];
  for (const language of ["c", "cpp"]) {
    for (const [file, blank, filled] of forms) {
      const source = await starter(`${drive.fileLink(file)}&view=check&language=${language}`);
      const solution = source.replace(`return ${blank}`, `return ${filled}`);
      assert.match(await verdict(solution), clean, solution);
    }
    const list = await starter(link(language, "1103"));
    assert.match(await verdict(`${list} `), /^✗ Wrong answer/, list);
  }
});

test("a download that stalls is given up by Stop, and the next check asks again", async (context) => {
  const { at, asked, stalled } = await serve(context);
  stalled.add("/a/b/clang.js");
  const tab = await openTab(at + link("c"));
  const stopped = verdict("int main() {}", tab);
  await tab.click("#stop");
  assert.equal(await stopped, "Stopped.");
  stalled.clear();
  assert.match(await verdict("int main() {}", tab), /could not be loaded/);
  assert.equal(asked.filter((path) => path.endsWith("clang.js")).length, 2);
});

test("without clang.js the page says what is missing", async (context) => {
  const { at } = await serve(context);
  const tab = await openTab(at + link("cpp"));
  assert.match(await verdict("int main() {}", tab), /^✗ Not checked.*loaded from clang\.js/);
  assert.match(await text("#loading-words", tab), /could not be loaded/);
});
