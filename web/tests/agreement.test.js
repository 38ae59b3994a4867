// The page's verdict is the command's, or none.

import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { after, describe, test } from "node:test";
import { promisify } from "node:util";
import { command, follow, hurry, page, settled } from "./browser.js";
import { address, judge } from "./site.js";
import { slips } from "./slips.js";

const languages = { c: "c", cpp: "cpp", py: "python", js: "javascript" };

const verdicts = {
  Accepted: "accepted",
  "Wrong answer": "wrong_answer",
  "The logic is wrong": "wrong_answer",
  "Time limit": "time_limit",
  "Run-time error": "runtime_error",
  "Compile error": "compile_error",
  "Syntax error": "compile_error",
};

const scratch = mkdtempSync(`${tmpdir()}/candy-`);
after(() => rmSync(scratch, { recursive: true }));

async function verdictOfCommand(game, extension, source) {
  const path = `${scratch}/solution.${extension}`;
  writeFileSync(path, source);
  const words = ["check", path, "--game", game, "--loose", "--json"];
  const { stdout, stderr } = await promisify(execFile)(command, words).catch((ended) => ended);
  return stderr.includes("it does not compile") ? "compile_error" : JSON.parse(stdout).verdict;
}

/** Gives a program to both, and returns the page's words. */
async function assertAgreed(game, extension, source) {
  await follow(`#game=${game}&view=check&language=${languages[extension]}`);
  const [words, verdict] = await Promise.all([
    page.evaluate(judge, source),
    verdictOfCommand(game, extension, source),
  ]);
  const headline = words.slice("✓ ".length).split(" | ")[0];
  if (headline !== "Not checked") assert.equal(verdicts[headline], verdict, words);
  return words;
}

const examples = new URL("../../examples/", import.meta.url);

describe("the page beside the command", () => {
  // Other tests see the languages start, and these have started them all.
  after(async () => {
    await page.goto(address);
    await settled();
  });

  for (const path of readdirSync(examples, { recursive: true }).toSorted()) {
    const [, game, extension] = /(.*)\/.*\.(\w+)$/.exec(path) ?? [];
    if (!(extension in languages)) continue;
    test(`the page gives the command's verdict on ${path}`, async (context) => {
      // These two end in a time limit.
      if (/slow|wrap/.test(path)) await hurry(context);
      const source = readFileSync(new URL(path, examples), "utf8");
      assert.doesNotMatch(await assertAgreed(game, extension, source), /Not checked/);
    });
  }

  for (const [name, { game = "47a", says, ...program }] of Object.entries(slips)) {
    test(`the page says what it saw of ${name}`, async () => {
      const [[extension, source]] = Object.entries(program);
      assert.match(await assertAgreed(game, extension, source), says);
    });
  }
});
