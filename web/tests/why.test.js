import assert from "node:assert/strict";
import { test } from "node:test";
import * as drive from "./browser.js";

const { answer, candy, click, fields, fileLink, follow, page, settled, text, texts, type } = drive;

const piles = () => texts(".pile .count");
const sweets = () => page.$$eval(".jar", (jars) => jars.map((jar) => jar.children.length));

test("the player steps, plays to the end and stops", async () => {
  await follow("#");
  await click("#next");
  assert.equal(await text("#action"), "A gives 1");
  assert.deepEqual(await sweets(), [1, 4]);
  assert.deepEqual(await texts("tr[aria-current=true] td"), ["1", "A gives 1", "1", "4"]);
  await follow("#move=3");
  await page.click("#play");
  await page.waitForSelector(".flying", { state: "attached" });
  await page.waitForSelector("#action.fails");
  assert.equal(await text("#action"), "A cannot give 5");
  assert.equal(await text("#play"), "Play");
  assert.deepEqual(await piles(), ["4", "1"]);
});

test("nothing flies for those who ask for less motion", async () => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await follow("#");
  await page.waitForSelector(".flying", { state: "detached" });
  const moving = () => page.evaluate("window.moved");
  await page.evaluate(() => {
    new MutationObserver(() => (window.moved = true)).observe(document.getElementById("player"), {
      childList: true,
    });
  });
  await click("#next");
  assert.equal(await moving(), undefined);
  assert.deepEqual(await piles(), ["1", "4"]);
  assert.match(await answer(), /^B wins/);
});

test("it goes to move 10^17, and scrubs to the end", async () => {
  await follow("#X=1e18&Y=1e18");
  await type("#move", "10^17");
  assert.deepEqual(await piles(), ["1050000000000000000", "950000000000000000"]);
  await click("#next");
  assert.equal(await text("#action"), "A gives 100000000000000001");
  await page.press("#scrub", "End");
  await settled();
  assert.equal(await text("#action"), "A cannot give 2000000000000000001");
  await type("#move", "10^19");
  assert.match(await text("#move-error"), /2000000000000000001/);
});

test("an endless game plays on, and a long row shows the pile that moves", async () => {
  await follow("#rules=A gives 1 to B, B gives 1 to A&A=1&B=1&move=10^30+1");
  assert.match(await answer(), /never ends/);
  assert.deepEqual(await piles(), ["0", "2"]);
  await follow("#game=1103&candies=1e9&people=1000&move=500");
  assert.equal((await texts(".pile b")).at(-1), "P500");
  assert.equal((await piles()).at(-1), "500");
});

test("a click or an arrow key on the map chooses that start", async () => {
  await follow("#X=15&Y=4");
  await page.locator("#map").scrollIntoViewIfNeeded();
  const { x, y, width, height } = await page.locator("#map .cursor").boundingBox();
  await page.focus("#map");
  await page.keyboard.press("ArrowUp");
  await page.keyboard.press("ArrowLeft");
  await settled();
  assert.deepEqual(await fields(), ["X=14", "Y=5"]);
  await page.mouse.click(x + width / 2, y + height / 2);
  await settled();
  assert.deepEqual(await fields(), ["X=15", "Y=4"]);
  assert.equal(await text("#map-start"), "X = 15, Y = 4: A wins");
});

test("the map names the winner, and outlasts a start that cannot be played", async () => {
  await follow("#game=811a&a=1&b=1");
  assert.equal(await text("#map-start"), "a = 1, b = 1: Vladik wins");
  await follow(`${fileLink("round = 'A drops i, B drops i'\nstart = {A = '6/A'}")}&A=1&B=1`);
  await page.press("#map", "ArrowLeft");
  await settled();
  assert.match(await text("#map-start"), /^A = 0, B = 1: .*zero/);
  await page.keyboard.press("ArrowRight");
  await settled();
  assert.equal(await text("#map-start"), "A = 1, B = 1: A wins");
});

test("a click on a legend does nothing, and one on the chart goes to that move", async () => {
  await follow("#X=15&Y=4");
  for (const words of ["A wins", "due on the next move"]) await click(`svg text:text("${words}")`);
  assert.deepEqual([await fields(), await page.inputValue("#move")], [["X=15", "Y=4"], "0"]);
  await click("#chart .plot");
  assert.equal(await page.inputValue("#move"), "5");
});

test("a click on a dot goes to its own move, and the chart tells that move's values", async () => {
  await follow("#X=1000&Y=1500");
  const { width, height } = await page.locator("#chart .plot").boundingBox();
  for (const miss of [-2, 3]) {
    await click("#chart .plot", { position: { x: 0.8 * width - 4 + miss, y: height / 2 } });
    assert.equal(await text("#chart-move"), "After move 1600, A has 1800 and B has 700.");
  }
});

test("what is typed for a move replaces the number that stood there", async () => {
  await follow("#X=1000&Y=1500");
  await page.click("#move");
  await page.keyboard.type("1,000");
  await settled();
  assert.equal(await text("#action"), "B gives 1000");
  await click("#next");
  await page.click("#move");
  await page.keyboard.type("7");
  await settled();
  assert.equal(await text("#action"), "A gives 7");
});

test("on a phone, the table's words wrap so that its piles show", async () => {
  await page.setViewportSize({ width: 360, height: 800 });
  for (const game of ["leetcode-3100", "cf-811a", "cf-1786a1", "codejam-pancakes"]) {
    await follow(`#game=${game}`);
    assert.equal(await page.$eval("#moves", (box) => box.scrollWidth - box.clientWidth), 0, game);
  }
});

test("the slider stays where it is through a whole game", async () => {
  for (const start of ["game=441&n=150000000", "X=99999999&Y=99999999"]) {
    await follow(`#${start}`);
    const places = new Set();
    for (const notch of ["0", "300", "700", "1000"]) {
      await type("#scrub", notch);
      places.add(await page.$eval("#scrub", (one) => [one.offsetTop, one.offsetWidth].join()));
    }
    assert.equal(places.size, 1, start);
  }
});

test("the editorial comes in its order, and a solution only on request", async () => {
  await follow("#game=1954");
  const headings = ["Task", "Example", "Idea", "Simple way", "Quick way", "Trap"];
  assert.deepEqual(await texts("#editorial-card h3"), [...headings, "Solution", "Source"]);
  assert.equal(await page.locator("#solutions pre:visible").count(), 0);
  await click("text=solution in Python");
  await type("[name=neededApples]", "99");
  const code = await text("#solutions pre:visible");
  assert.equal(code.trim(), candy("explain", "--game", "1954", "--solution", "python"));
  await follow("#game=441");
  assert.equal(await page.locator("#solutions pre:visible").count(), 0);
});

test("an editorial's figures fit a phone", async () => {
  await page.setViewportSize({ width: 360, height: 720 });
  // Its listing is as wide as any, and tests/editorials holds the others to that.
  await follow("#game=82a");
  assert.ok((await page.locator("#editorial pre").count()) > 0);
  assert.equal(await page.locator("#editorial .overflows").count(), 0);
});

test("on a phone, a solution's lines scroll, and the chart's labels are whole and apart", async () => {
  await page.setViewportSize({ width: 360, height: 720 });
  await follow("#game=pancakes");
  await click("text=solution in C++");
  await page.waitForSelector("#solutions .overflows");
  assert.equal(await page.evaluate("document.documentElement.scrollWidth"), 360);
  for (const bottle of ["100000", "3000000", "15e400"]) {
    await follow(`#game=abc243a&V=${bottle}&A=1&B=1&C=1`);
    const edges = await page.$eval("#chart svg", (svg) => {
      const labels = [...svg.querySelectorAll("text[text-anchor=middle]")].slice(0, -2);
      const boxes = labels.map((label) => label.getBBox());
      return [...boxes.flatMap(({ x, width }) => [x, x + width]), svg.viewBox.baseVal.width];
    });
    assert.ok(edges.length > 4);
    assert.deepEqual(
      edges,
      edges.toSorted((a, b) => a - b),
      bottle,
    );
  }
});

test("code that the prose quotes stays code", async () => {
  await follow("#game=1103");
  assert.ok((await texts("#editorial code")).includes("[0] * people"));
  assert.match(await text("#editorial"), /j \+ \(m−1\)·people/);
});

test("a game from the list opens on its example, and a link on its first sample", async () => {
  await follow("#");
  await drive.choose("#game", "leetcode-1103");
  assert.deepEqual(await fields(), ["candies=30", "people=3"]);
  await follow("#game=1103");
  assert.deepEqual(await fields(), ["candies=7", "people=4"]);
});

test("a name that is typed in the list of games is one step for Back", async () => {
  await follow("#X=7&Y=8");
  await page.focus("#game");
  await page.keyboard.type("bul", { delay: 100 });
  await settled();
  assert.match(await text("#title"), /Bullseye/);
  await page.goBack();
  await settled();
  assert.deepEqual(await fields(), ["X=7", "Y=8"]);
});

test("a game with a goal shows a total that reaches it", async () => {
  await follow("#game=abc206b&N=12&move=5");
  assert.deepEqual(await texts("#table td:last-child"), ["0", "1", "3", "6", "10", "15"]);
  assert.deepEqual([await sweets(), await text("#goal")], [[15], "The goal is 12."]);
  assert.equal(await page.locator(".fails").count(), 0);
});

test("a formula has only real minus signs, and words keep their hyphens", async () => {
  const story = "The i-th 32-bit pile has n - 1, pot-n, n-pot, (-n), 2k-1 or n-sqrt(n).";
  await follow(fileLink(`inputs = ["n", "pot"]\nround = "pot drops n"\nstory = "${story}"`));
  const set = "The i-th 32-bit pile has n − 1, pot−n, n−pot, (−n), 2k−1 or n−sqrt(n).";
  assert.ok((await text("#story")).startsWith(set));
});

test("prose is not set as a formula", async () => {
  const prose =
    "Take **exactly** 2 or **3** *big* ones - aged 9-10, on 2024-05-06, an x-ray ^_^ or 3-D.";
  const story = `${prose} So n**2, 2*n, side*side, 2^63-1 and 10-3 = 7.`;
  await follow(fileLink(`round = "n drops 1"\nstory = "${story}"`));
  assert.ok(
    (await text("#story")).startsWith(`${prose} So n^2, 2·n, side·side, 2^63−1 and 10−3 = 7.`),
  );
  assert.deepEqual(await texts("#story sup"), ["^2", "^63"]);
});
