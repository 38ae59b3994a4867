// The WebAssembly build has its own big integers and a 32-bit size_t, so it is compared with the
// command, on every published game.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { transformSync } from "esbuild";
import { answer, candy, fields, follow, page, publishedGames, texts } from "./browser.js";

/** Around each size at which an integer changes its form. */
const sizes = ["7", "2^32+1", "2^64-1", "2^127-1", "2^127", "3^700"];

const signs = { "≤": "<=", "≥": ">=", "·": "*", "−": "-" };
const plain = (text) => text.replace(/[≤≥·−]/g, (sign) => signs[sign]);

/** The command's exact text, with those numbers shortened that the page has shortened. */
const shortened = (exact, shown) =>
  exact.replace(/\d{20,}/g, (n) => {
    const short = `${n.slice(0, 10)}...${n.slice(-6)} (${n.length} digits)`;
    return shown.includes(short) ? short : n;
  });

/** A start that is refused has no headline. */
function assertLikeCommand(game, start, { headline, whole, detail, sentences }) {
  const where = `${game} ${start}`;
  let expected;
  try {
    expected = JSON.parse(candy("explain", "--json", "--game", game, ...start));
  } catch (error) {
    assert.deepEqual([error.status, headline], [2, undefined], where);
    return;
  }
  assert.equal(whole || headline.replace(/ wins$/, ""), expected.answer, where);
  assert.ok(shortened(expected.outcome, detail).includes(detail), where);
  assert.deepEqual(sentences, expected.sentences, where);
}

/** The page's engine without the page, which would take far longer to draw than it to answer. */
async function startEngine() {
  const at = (path) => new URL(path, import.meta.url);
  const { code } = transformSync(readFileSync(at("../src/worker/bigint.ts")), { loader: "ts" });
  const { bigint } = await import(`data:text/javascript,${encodeURIComponent(code)}`);
  const { default: start } = await import("../../build/engine/engine.mjs");
  const wasmBinary = readFileSync(at("../../build/engine/engine.wasm"));
  const engine = await start({ wasmBinary, locateFile: String, bigint });
  return (call, request) => JSON.parse(engine.call(JSON.stringify({ call, ...request }))).result;
}

test("every published game is answered and explained as the command does it", async () => {
  await follow("#");
  const names = await page.$$eval("optgroup:first-child option", (all) => all.map((o) => o.value));
  assert.deepEqual(names.toSorted(), publishedGames().toSorted());
  for (const game of names) {
    await follow(`#game=${game}`);
    assert.doesNotMatch(await answer(), /No answer/, game);
    const [headline, detail, whole, ...written] = await texts(
      "#answer p, #whole-text, #editorial section:not(:first-child) :is(p, pre)",
    );
    const sentences = written.map(plain);
    assertLikeCommand(game, await fields(), { headline, detail, whole, sentences });
  }
});

test("the engine agrees with the command, and can draw, at every size", async () => {
  const call = await startEngine();
  for (const game of publishedGames()) {
    const sample = call("describe", { game }).inputs.map(({ example }) => example);
    // First the sample's largest input grows, and then all of them do.
    const largest = sample.indexOf(String(Math.max(...sample)));
    const starts = sizes.map((size) => sample.with(largest, size));
    for (const inputs of [...starts, sample.map(() => "10^45+7")]) {
      const paragraphs = call("editorial", { game, inputs })
        ?.slice(1)
        .flatMap((one) => one.paragraphs);
      const sentences = paragraphs?.map(({ runs }) => runs.join(""));
      assertLikeCommand(game, inputs, { ...call("answer", { game, inputs }), sentences });
      if (!sentences) continue;
      assert.ok(call("frame", { game, inputs, move: "1" }).piles.length > 0, game);
      assert.match(call("chart", { game, inputs, width: 600 }).svg, /<path/, game);
    }
  }
});
