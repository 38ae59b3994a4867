// node bench.js CANDY: prints rows of docs/performance.md, each for a verdict on the page and from
// the command. Other work on the machine only ever adds time, so the fastest run counts.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import { address, judge, launchChromium, untilSettled } from "./site.js";

const typingMs = 10_000;

const rows = [
  {
    name: "Python",
    language: "python",
    file: "solution.py",
    source: 'x, y = map(int, input().split())\nprint("B" if x <= y else "A")\n',
    mostRatio: 2.5,
  },
  {
    name: "C++",
    language: "cpp",
    file: "solution.cpp",
    source: `#include <bits/stdc++.h>
int main() { long long x, y; std::cin >> x >> y; std::cout << (x <= y ? "B" : "A"); }\n`,
    mostRatio: 2,
  },
];

/** A third digit would be noise. */
function inWords(ms) {
  const rounded = Number(ms.toPrecision(2));
  return rounded < 1000 ? `${rounded} ms` : `${rounded / 1000} s`;
}

async function timed(work) {
  const start = performance.now();
  assert.match(String(await work()), /Accepted/);
  return performance.now() - start;
}

/** Each run has a new browser, which has never started the language. */
async function onThePage({ language, source }) {
  const browser = await launchChromium();
  const page = await browser.newPage();
  await page.goto(`${address}#view=check&language=${language}`);
  await page.evaluate(untilSettled);
  await page.focus(".cm-content");
  await page.keyboard.press("ControlOrMeta+a");
  const start = performance.now();
  for (const [at, letter] of [...source].entries()) {
    await page.keyboard.type(letter);
    await sleep(Math.max(0, start + (typingMs * (at + 1)) / source.length - performance.now()));
  }
  return timed(() => page.evaluate(judge)).finally(() => browser.close());
}

const scratch = mkdtempSync(`${tmpdir()}/candy-`);
for (const row of rows) {
  const { name, file, source, mostRatio } = row;
  writeFileSync(`${scratch}/${file}`, source);
  const words = ["check", `${scratch}/${file}`, "--loose"];
  let [ours, theirs] = [Infinity, Infinity];
  for (let run = 0; run < 3; run += 1) {
    theirs = Math.min(theirs, await timed(() => execFileSync(process.argv[2], words)));
    ours = Math.min(ours, await onThePage(row));
  }
  const cells = [
    `A first ${name} verdict on the page, after 10 s of typing`,
    "The command",
    ...[ours, theirs].map(inWords),
    `${(ours / theirs).toFixed(1)}×`,
    `At most ${mostRatio}×: ${ours <= mostRatio * theirs ? "met" : "**missed**"}`,
  ];
  console.log(`| ${cells.join(" | ")} |`);
}
rmSync(scratch, { recursive: true });
