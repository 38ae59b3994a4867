import assert from "node:assert/strict";
import { test } from "node:test";
import * as drive from "./browser.js";
import { judge } from "./site.js";

const { answer, click, faultsOfAccess, fields, follow, hurry, openTab, page, serve, text } = drive;
const small = drive.smallGame;

/** Checks `source`, and returns the verdict's text. */
async function verdict(source, tab = page) {
  const words = await tab.evaluate(judge, source);
  assert.doesNotMatch(words, /--[a-z]/, "The page has no flags.");
  return words;
}

const link = (language, game = "donation") => `#game=${game}&view=check&language=${language}`;

const clean = /^✓ Accepted \| It passed [^|]*$/;
const read = 'const [x, y] = require("fs").readFileSync(0, "utf8").trim().split(" ").map(BigInt);';
const winner = 'const winner = (x, y) => (BigInt(x) <= BigInt(y) ? "B" : "A");';
const reader = 'const reader = require("readline").createInterface({ input: process.stdin });';

test("right JavaScript is accepted in each of its forms", async () => {
  await follow(small("javascript"));
  const forms = [
    `${winner} ${reader} reader.on("line", (line) => console.log(winner(...line.split(" "))));`,
    `${winner} ${reader} for await (const line of reader) console.log(winner(...line.split(" ")));`,
    `${winner} let all = ""; process.stdin.on("data", (text) => (all += text)).on("end", () => {
       console.log(winner(...all.split(" "))); process.exit(0); });`,
    `${winner} const line = readline(); print(winner(...line.split(" ")));`,
    `${winner} alert("Player " + winner(prompt("X?"), prompt("Y?")) + " wins");`,
    `${winner} document.write(winner(2n, 3n));`,
    `${winner} ${read} const out = require("fs").createWriteStream(process.env.OUTPUT_PATH);
     console.log("debug", x); out.write(winner(x, y)); out.end();`,
    'function winner(x, y) { return x <= y ? "B" : "A"; }',
    `${read} process.on("exit", () => console.log(x <= y ? "B" : "A"));
     try { process.exit(0); } catch { console.log("A"); process.exit(1); }`,
    // Each run starts clean.
    `${read} if (globalThis.seen || [].seen || Math.max(1) != 1) throw 1;
     seen = Array.prototype.seen = true; Math.max = () => 0; console.log(x <= y ? "B" : "A");`,
  ];
  for (const source of forms) assert.match(await verdict(source), /^✓ Accepted/, source);
  await follow(link("javascript", "441"));
  const site = "var arrangeCoins = function (n) { return (Math.sqrt(8 * n + 1) - 1) >> 1; };";
  assert.match(await verdict(site), /^✓ Accepted/);
});

test("what is ordinary in Node.js is there, and the page owns up to the rest", async () => {
  await follow(small("javascript"));
  const ordinary = `${winner} const { assert } = require("console"), path = require("path");
    console.clear(); console.assert(false, "only a remark"); require("assert").equal(1, 1);
    const bytes = Buffer.alloc(99), size = require("fs").readSync(0, bytes, 0, 99);
    const answer = winner(...bytes.toString("utf8", 0, size).split(" "));
    const timer = setInterval(() => {
      clearInterval(timer);
      process.stdout.write(Buffer.from(require("util").format("%s", answer) + require("os").EOL));
    }, 500);`;
  assert.match(await verdict(ordinary), clean);
  assert.match(
    await verdict(`${read} require("v8").setFlagsFromString("")`),
    /^✗ Not checked.* v8\.setFlagsFromString, which this page lacks/,
  );
  assert.match(await verdict(`${read} console.lg("B")`), /Run-time error.*console\.lg is not a/s);
});

test("a wrong answer is shrunk, hinted at, and opens in the player", async () => {
  await follow(link("javascript"));
  const numbers = read.replace("BigInt", "Number");
  assert.match(await verdict(`${numbers} console.log(x <= y ? "B" : "A")`), /2\^53.*double/);
  const words = await verdict(`${read} console.log(x < y ? "B" : "A")`);
  assert.match(words, /^✗ Wrong answer \| 0 0 \| B.*on move 1.*\| A \| Hint: .*ties/s);
  assert.deepEqual(await faultsOfAccess(), []);
  await click("text=Play this input");
  assert.deepEqual(await fields(), ["X=0", "Y=0"]);
  assert.ok(await page.isVisible("#piles"));
});

test("a verdict says when its code has been edited", async () => {
  await follow(link("javascript"));
  await verdict("let = = 1");
  assert.equal(await text("#outdated"), "");
  await page.press(".cm-content", "x");
  assert.match(await text("#outdated"), /before you changed it/);
  await page.keyboard.press("Backspace");
  assert.equal(await text("#outdated"), "");
});

test("JavaScript that never ends, floods or crashes leaves the page alive", async (context) => {
  await follow(small("javascript"));
  const troubles = {
    "for (;;) console.log('B'.repeat(9999));": /Output limit/,
    "\nconsole.log(z);": /Run-time error.*ReferenceError: z is not defined, on line 2/s,
    "(async () => z)();": /Run-time error.*ReferenceError/s,
    "const f = () => f() + 1; f();": /Run-time error.*call stack/s,
    "\nlet = = 1": /Syntax error.*line 2/s,
    "if (x > y) { return;": /Syntax error.*Unexpected end of input/s,
    "} console.log('B');": /Syntax error.*Unexpected token '}'/s,
  };
  for (const [source, expected] of Object.entries(troubles)) {
    assert.match(await verdict(`${read} ${source}`), expected, source);
  }
  const stopped = verdict("for (;;);");
  await page.waitForSelector("#progress-words:text('run 1 of')");
  await page.click("#stop");
  assert.equal(await stopped, "Stopped.");
  await page.waitForSelector("iframe", { state: "detached" });
  const left = verdict("for (;;);");
  await page.waitForSelector("iframe");
  await drive.choose("#language", "other");
  assert.equal(await left, "Stopped.");
  await drive.choose("#language", "javascript");
  await hurry(context);
  assert.match(await verdict(`${read} for (;;);`), /Time limit/);
  const greedy = "const all = []; for (;;) all.push(new Array(2e7).fill(0.5));";
  assert.match(await verdict(`${read} ${greedy}`), /Time limit|Run-time error/);
  await follow("#X=2&Y=1");
  assert.match(await answer(), /^A wins/);
});

test("an endless loop in a starter costs at most six time limits", async (context) => {
  await hurry(context);
  await page.evaluate(() => {
    const wait = setTimeout;
    window.waited = [];
    window.setTimeout = (task, ms, ...rest) =>
      wait(() => {
        if (rest[0] === "out of time") window.waited.push(ms);
        task(...rest);
      }, ms);
  });
  await follow(link("javascript"));
  const source = (await text(".cm-line")).replace('return "";', "for (;;);");
  assert.match(await verdict(source), /^✗ Time limit/);
  const waited = await page.evaluate("window.waited");
  const limits = waited.reduce((sum, ms) => sum + ms) / Math.max(...waited);
  assert.ok(limits <= 6, String(waited));
});

test("it works from a server, which a solution cannot reach", async (context) => {
  const { at, asked } = await serve(context);
  const tab = await openTab(at + small("javascript"));
  assert.match(await answer(tab), /^B wins/);
  const source = `${read} await import("${at}leak.js").catch(() => 0); console.log("A");`;
  assert.match(await verdict(source, tab), /^✗/);
  assert.deepEqual(asked, ["/a/b/"]);
  await tab.goto(at + link("python"));
  await drive.settled(tab);
  assert.match(await verdict("print(1)", tab), /Not checked \| Python could not be loaded/);
});

test("a syntax error is always shown, and another language is pointed to the command", async () => {
  await follow("#rules=A drops i&view=check&language=javascript");
  const prompting = 'let x = prompt("Enter an int value (X)") +;';
  assert.match(await verdict(prompting), /^✗ Syntax error \| SyntaxError[^|]*$/);
  const java = "class Solution {\n  public int solve(int n) { return n; }\n}";
  for (const source of ["#include <cstdio>\nint main() {}", java]) {
    assert.match(await verdict(source), /^✗ Syntax error \| .*read as JavaScript.*SyntaxError/s);
  }
  await drive.choose("#language", "other");
  assert.match(await page.innerText("#elsewhere"), /\.\/dev package/);
  assert.equal(await text("#command"), "candy check Solution.java --loose --rules 'A drops i'");
});

test("Python starts once the learner types, and takes its usual forms", async () => {
  await follow(small("python"));
  assert.equal(await page.locator("script[src], iframe").count(), 0);
  await page.press(".cm-content", "x");
  await page.waitForSelector("iframe:visible");
  const prompts = `import builtins, sys, threading
assert not hasattr(builtins, "seen") and not hasattr(sys, "seen")
builtins.seen = sys.seen = True
def main():
    x = int(input("Enter X: "))
    y = int(input("Enter Y: "))
    print("B wins" if x <= y else "A wins")
    sys.exit()
threading.Thread(target=main).start()`;
  assert.match(await verdict(prompts), /^✓ Accepted.*would reject its layout/s);
  const hackerRank = `import os
out = open(os.environ["OUTPUT_PATH"], "w")
x, y = map(int, open("/dev/stdin").read().split())
print("debug", x)
out.write("AB"[x <= y])`;
  assert.match(await verdict(hackerRank), clean);
  const tutorial = 'def who(x, y):\n    return "B" if x < y else "A"\nprint(who(2, 3))';
  assert.match(await verdict(tutorial), /logic is wrong.*through who.* 0 0 /s);
  assert.match(await verdict('input()\nraise SystemExit("")'), /Run-time error.*exit code 1/s);
  assert.match(await verdict("print 1"), /Syntax error.*Hint: This is Python 2/s);
  assert.match(await verdict("x = input()\nprint(z)"), /line 2.*NameError/s);
  assert.match(await verdict("import numpy\ninput()"), /the module numpy, which this page lacks/);
});

test("Python gets the command's hints", async () => {
  await follow(small("python"));
  const hints = {
    "x, y = raw_input().split()": /Run-time error.*Hint: This is Python 2/s,
    "x\u00a0= input()": /Syntax error.*Hint: There is a no-break space on line 1/s,
  };
  for (const [source, hint] of Object.entries(hints)) assert.match(await verdict(source), hint);
  await follow(link("python", "441"));
  const closing = `class Solution(object):
    def arrangeCoins(self, n):
        sys.stdout.close()
        return (isqrt(8 * n + 1) - 1) / 2`;
  assert.match(await verdict(closing), /Hint: .*rounds down, as in Python 2/s);
});

test("Python that is slow, or swallows its interrupt, gets a verdict", async (context) => {
  await follow(link("python"));
  await hurry(context);
  // This takes the Python that was started before the clocks were hurried.
  const stubborn = "while True:\n  try: input()\n  except: print('Try again.' * 999)";
  assert.match(await verdict(stubborn), /(Output|Time) limit/);
  const slow = `piles, i = list(map(int, input().split())), 1
while piles[1 - i % 2] >= i:
    piles[1 - i % 2] -= i
    piles[i % 2] += i
    i += 1
print("AB"[i % 2])`;
  assert.match(
    await verdict(slow),
    /Time limit.*The limit is 2 s\. It was given \d+ s, since Python/s,
  );
});
