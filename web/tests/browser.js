// Drives the built page in Chromium, and runs the command to compare with.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { after, afterEach } from "node:test";
import axe from "axe-core";
import { address, folder, launchChromium, untilSettled } from "./site.js";

// No worker lives long enough here to repay the optimising of its WebAssembly.
const browser = await launchChromium("--js-flags=--liftoff-only");
const troubles = [];
const usual = { width: 1280, height: 720 };

/** A new tab. An uncaught error in it, or a request to another place, fails the test. */
export async function openTab(at, context) {
  const tab = await (context ?? browser).newPage();
  tab.setDefaultTimeout(60_000);
  tab.on("pageerror", (error) => troubles.push(error.message));
  tab.on("request", (request) => {
    const own = [new URL(".", at).href, "data:"].some((start) => request.url().startsWith(start));
    if (!own) troubles.push(request.url());
  });
  await tab.goto(at);
  await settled(tab);
  return tab;
}

export const settled = (tab = page) => tab.evaluate(untilSettled);

/** Loading the page costs more than most tests do, so they share one tab. */
export const page = await openTab(address, await browser.newContext({ viewport: usual }));

after(() => browser.close());

afterEach(async () => {
  const others = browser.contexts().flatMap((context) => context.pages());
  await Promise.all(others.filter((tab) => tab !== page).map((tab) => tab.close()));
  await page.evaluate("localStorage.clear()");
  await page.setViewportSize(usual);
  await page.emulateMedia({ media: null, colorScheme: null, reducedMotion: null });
  assert.deepEqual(troubles.splice(0), []);
});

/** Follows a link without loading the page again. */
export const follow = (fragment) => page.evaluate(untilSettled, fragment);

export async function type(selector, text) {
  await page.fill(selector, text);
  await settled();
}

export async function click(selector, options) {
  await page.click(selector, options);
  await settled();
}

export async function choose(selector, option) {
  await page.selectOption(selector, option);
  await settled();
}

export const texts = (selector, tab = page) => tab.locator(selector).allTextContents();

export const text = async (selector, tab) => (await texts(selector, tab)).join("\n");

export const answer = async (tab) => (await texts("#answer p", tab)).join(": ");

export const fields = () =>
  page.$$eval("#inputs input", (inputs) => inputs.map(({ name, value }) => `${name}=${value}`));

/** What axe finds, by all its rules or `only` some. */
export async function faultsOfAccess(only) {
  if (await page.evaluate("!window.axe")) await page.evaluate(axe.source);
  const options = { preload: false, resultTypes: ["violations"], ...(only && { runOnly: only }) };
  const { violations } = await page.evaluate((given) => window.axe.run(given), options);
  return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id} ${html}`));
}

/** For the rest of a test, the clocks that time a solution run ten times as fast. */
export async function hurry(context) {
  const inFrames = await page.addInitScript(() => {
    const quick =
      "const real = performance.now.bind(performance); performance.now = () => 10 * real();";
    window.Worker = class extends Worker {
      constructor(address, options) {
        super(address.replace(",", `,{${encodeURIComponent(quick)}}`), options);
      }
    };
  });
  const restore = await page.evaluateHandle(() => {
    const [wait, now] = [setTimeout, performance.now];
    // A run has less than a minute, and the page's other waits are longer.
    window.setTimeout = (task, ms, ...rest) => wait(task, ms < 60_000 ? ms / 10 : ms, ...rest);
    performance.now = () => 10 * now.call(performance);
    return () => ([window.setTimeout, performance.now] = [wait, now]);
  });
  context.after(() => inFrames.dispose());
  context.after(() => restore.evaluate((undo) => void undo()));
}

export const fileLink = (file) => `#file=${encodeURIComponent(file)}`;

/** The donation game with so few starts that a right solution is soon accepted. */
export const smallGame = (language, keys = "") =>
  `${fileLink(`inputs = ["X 0..4", "Y 0..4"]
start = { A = "X", B = "Y" }
round = "A gives i to B, B gives i to A"
${keys}`)}&view=check&language=${language}`;

export const publishedGames = () => candy("games", "--json").match(/(?<="name":")[^"]+/g);

/**
 * Serves the page under a path, for as long as a test lasts. `asked` has the paths requested, and
 * one that is put in `stalled` gets no answer.
 */
export async function serve(context) {
  const asked = [];
  const stalled = new Set();
  const server = createServer(({ url }, response) => {
    asked.push(url);
    if (stalled.has(url)) return;
    response.writeHead(url === "/a/b/" ? 200 : 404, { "content-type": "text/html" });
    response.end(url === "/a/b/" ? readFileSync(new URL("index.html", folder)) : "");
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  context.after(() => server.close());
  return { at: `http://127.0.0.1:${server.address().port}/a/b/`, asked, stalled };
}

export const command = process.env.CANDY_COMMAND ?? new URL("../candy", folder).pathname;

export const candy = (...words) =>
  execFileSync(command, words, { encoding: "utf8", stdio: "pipe" }).trim();
