import assert from "node:assert/strict";
import { test } from "node:test";
import { choose, click, fileLink, follow, page, text, texts, type } from "./browser.js";

const starts = () => texts(".sheet li p:first-child");
const link = () => new URL(page.url()).hash;

test("the key is right, and it and each sheet carry the set's number", async () => {
  await follow("#view=sheets&pupils=30&sheet-set=7");
  const key = (await starts()).map((question) => {
    const [, x, y] = question.match(/\d+/g).map(Number);
    return `X = ${x}, Y = ${y} ${x <= y ? "B" : "A"}`;
  });
  assert.deepEqual(await texts(".key tbody td"), key);
  assert.equal(key.slice(-6).filter((cell) => cell.endsWith("A")).length, 3);
  assert.equal((await texts(".sheet header b")).at(-1), "Set 7, 6 questions, sheet 30");
  assert.equal(await text(".key thead td"), "Set 7, 6 questions");
});

test("a set outranks the seed, and its sheets stay when a pupil joins", async () => {
  await follow("#view=sheets&pupils=30&sheet-set=7");
  const thirty = await starts();
  await follow("#view=sheets&pupils=31&sheet-set=7&seed=9");
  assert.deepEqual((await starts()).slice(0, -6), thirty);
});

test("fresh sheets get a set, and a link without one keeps its own until New numbers", async () => {
  await follow("#X=2&Y=3");
  await click("#sheets-tab");
  assert.match(link(), /sheet-set=B1$/);
  for (const [old, seed] of [
    ["#view=sheets", 1],
    ["#seed=7", 7],
  ]) {
    await follow(`#view=sheets&seed=${seed}`);
    const printed = await starts();
    await follow(old);
    for (const tab of ["check", "why", "sheets"]) await click(`#${tab}-tab`);
    assert.deepEqual(await starts(), printed, old);
    assert.doesNotMatch(link(), /sheet-set/);
    await click("#shuffle");
    const [fresh, freshLink] = [await starts(), link()];
    assert.notDeepEqual(fresh, printed);
    assert.match(freshLink, /view=sheets&sheet-set=B\d+$/);
    await follow("#");
    await follow(freshLink);
    assert.deepEqual(await starts(), fresh);
  }
});

test("a lettered set always has the same small starts, each on at most half the sheets", async () => {
  const file = "inputs = ['n 100..10^9']\nround = 'A takes 2 from n, B takes 3 from n'";
  const fourthSheets = {
    "#game=leetcode-1103": "74 2, 45 2, 80 3, 73 5, 23 4, 24 5",
    "#game=cf-92a": "4 15, 5 69, 5 74, 4 43, 5 34, 4 18",
    "#rules=A drops 11-i, B drops 11-i": "19 36, 16 31, 28 23, 40 20, 31 12, 12 45",
    "#rules=A takes 11-i from pot, B takes 11-i from pot": "41, 45, 31, 52, 19, 42",
    [fileLink(file)]: "112, 125, 144, 103, 130, 141",
  };
  for (const [game, fourth] of Object.entries(fourthSheets)) {
    await follow(`${game}&view=sheets&pupils=30&sheet-set=B4`);
    const dealt = (await starts()).map((start) => start.match(/(?<== )\d+/g).join(" "));
    assert.equal(dealt.slice(18, 24).join(", "), fourth);
    const uses = dealt.map((start) => dealt.filter((other) => other === start).length);
    assert.ok(Math.max(...uses) <= 15, game);
    assert.equal(await text("#sheets-note"), "", game);
  }
});

test("a set's letter is part of its name, in either case", async () => {
  await follow("#game=cf-92a&view=sheets&pupils=1&sheet-set=4");
  const plain = await starts();
  for (const name of [" b4", "Set B4"]) {
    await type("#sheet-set", name);
    assert.equal(await text(".sheet header b"), "Set B4, 6 questions, sheet 1");
  }
  assert.notDeepEqual(await starts(), plain);
  for (const [typed, message] of Object.entries({
    C4: /such as B4/,
    "Set B4, 6 questions": /such as B4/,
    B: /type a number/,
  })) {
    await type("#sheet-set", typed);
    assert.match(await text("#sheets-error"), message);
  }
});

test("the page says which promise a set breaks, and an own game's key shows its rules", async () => {
  const file = 'story = "Eat."\ninputs = ["n 1..8"]\nround = "n drops 1"';
  await follow(`${fileLink(file)}&view=sheets&pupils=30&sheet-set=B1`);
  const note =
    /^Not every question needs work.*2 sheets repeat an earlier one. This set uses 8 starts.$/;
  assert.match(await text("#sheets-note"), note);
  assert.match(await text(".key p"), /This round repeats: n drops 1\./);
  await follow("#view=sheets&sheet-set=B1");
  assert.deepEqual([await text("#sheets-note"), await texts(".key p")], ["", []]);
});

test("the sheets of another game go at once, and cannot be printed", async () => {
  await follow("#view=sheets");
  const left = await page.$eval("#game", (menu) => {
    menu.value = "cf-47a";
    menu.dispatchEvent(new Event("change"));
    return [document.querySelectorAll(".sheet").length, document.getElementById("print").disabled];
  });
  assert.deepEqual(left, [0, true]);
  await choose("#game", "rules");
  assert.equal((await starts()).length, 36);
  await type("#source", "A gives");
  assert.deepEqual([await starts(), await page.isDisabled("#print")], [[], true]);
});

test("what is printed is what is played", async () => {
  await follow("#rules=A drops i**2, A drops 2^3i, A drops 2 ^ i&view=sheets&pupils=1");
  assert.deepEqual(await texts(".sheet:not(.key) sup"), ["^2", "^3", "^i"]);
  assert.match(await text(".sheet"), /i\^2, A drops 2\^3i, A drops 2\^i/);
});

test("a sheet keeps a story's paragraphs, and then states an own game's exact rules", async () => {
  const file = 'story = """Share them.\n\nBe fair."""\nround = "A takes 2i from pot"';
  await follow(`${fileLink(file)}&view=sheets&pupils=1`);
  const [first, second, rules] = await texts(".sheet > p");
  assert.deepEqual([first, second], ["Share them.", "Be fair."]);
  assert.match(rules, /^These exact rules count.*A takes 2i from pot/);
  assert.equal((await texts("#story p")).length, 2);
});

test("in print, a wide key stays within the paper", async () => {
  await page.setViewportSize({ width: 680, height: 900 }); // A4, less its margins.
  await page.emulateMedia({ media: "print" });
  const long = fileLink('round = "n drops i"\nanswer = "{move * 10^20}"');
  for (const game of ["#game=cf-82a", "#game=1103", long]) {
    await follow(`${game}&view=sheets&pupils=2&questions=12&sheet-set=B1`);
    assert.equal(await page.evaluate("document.documentElement.scrollWidth"), 680, game);
  }
});

test("the numbers of an answer are apart in the key", async () => {
  await follow("#game=pancakes&view=sheets&pupils=1&questions=2");
  assert.equal((await texts(".key .boxed")).length, 6);
});

test("it prints one page for each pupil, and one for the key", async () => {
  for (const [asked, format] of [
    ["#view=sheets&pupils=30", "A4"],
    ["#game=cf-82a&view=sheets&pupils=30&questions=12", "Letter"],
  ]) {
    await follow(asked);
    const pdf = (await page.pdf({ format })).toString("latin1");
    assert.equal(pdf.match(/\/Type\s*\/Page\b/g).length, 31, asked);
  }
});

test("too large a class is refused", async () => {
  await follow("#view=sheets");
  await type("#pupils", "1e9");
  assert.equal(await text("#sheets-error"), "pupils: type a number from 1 to 200");
  assert.ok(await page.isDisabled("#print"));
});
