// Worksheets: a page for each pupil, and then the key.

import { byId, fill, make, noteOverflow, onClick, say, typeOver } from "./dom.ts";
import { call } from "./engine.ts";
import type { Settings } from "./link.ts";
import type { Dealing, Game, Sheets } from "./protocol.ts";
import { change, choice, state } from "./state.ts";
import { boxed, typeset } from "./typeset.ts";

const usualSeed = "1";
const mostNewSet = 9999;

/** A new set has this before its number. One with none is dealt for those who hold its sheets. */
const setLetter = "B";

const fields = (["pupils", "questions", "sheet-set"] as const).map(
  (key) => [key, byId(key, HTMLInputElement)] as const,
);

/** The request that the pages on show came from. */
let shown: string | undefined;

function dealing(): Dealing {
  const { pupils = "6", questions = "6", seed = usualSeed, "sheet-set": set } = state.settings;
  return { ...choice(), pupils, questions, seed, "sheet-set": set };
}

/**
 * What a change of view adds to the link. Sheets that are opened afresh get a set. Those of a link
 * without one are dealt from its seed, which the link must then keep.
 */
export function dealingKept(): Settings {
  const { view, seed, "sheet-set": set } = state.settings;
  if (set !== undefined || seed !== undefined) return {};
  return view === "sheets" ? { seed: usualSeed } : { "sheet-set": `${setLetter}1` };
}

const blank = (label: string): HTMLElement => make("p", { class: "blank" }, label);

function sheet(game: Game, { label, story, pupils }: Sheets, pupil: number): HTMLElement {
  const boxes = (pupils[pupil] ?? []).map(({ start }, i) =>
    make("li", {}, make("p", {}, make("b", {}, `${i + 1}.`), ` ${start}`), blank("Answer")),
  );
  const task = `From each of these starts, write down ${game.question}.`;
  return make(
    "article",
    { class: "sheet" },
    make("header", {}, blank("Name"), make("b", {}, `${label}, sheet ${pupil + 1}`)),
    make("h3", {}, game.title),
    ...story.map((paragraph) => make("p", {}, ...typeset(paragraph, game.names))),
    make("p", {}, make("b", {}, ...typeset(task, game.names))),
    make("ol", {}, ...boxes),
  );
}

/** A line breaks between a start's values, and not inside one. */
function smallStart(start: string): HTMLElement {
  const values = start.split(/(?<=,)( )/).map((one) => (one === " " ? one : make("span", {}, one)));
  return make("small", {}, ...values);
}

function key(game: Game, { label, pupils, rules }: Sheets): HTMLElement {
  const heads = ["Sheet", ...(pupils[0] ?? []).map((_, i) => `${i + 1}`)];
  const rows = pupils.map((questions, pupil) =>
    make(
      "tr",
      {},
      make("th", { scope: "row" }, `${pupil + 1}`),
      ...questions.map(({ start, answer }) =>
        make("td", {}, smallStart(start), " ", make("b", {}, ...boxed(answer))),
      ),
    ),
  );
  // The table's head is printed on each page of a long key, so the set's name is too.
  const set = make("tr", {}, make("td", { colspan: `${heads.length}` }, make("b", {}, label)));
  const head = make("tr", {}, ...heads.map((text) => make("th", { scope: "col" }, text)));
  const table = make("table", {}, make("thead", {}, set, head), make("tbody", {}, ...rows));
  return make(
    "article",
    { class: "sheet key" },
    make("h3", {}, `Key: ${game.title}`),
    ...(rules ? [make("p", {}, ...typeset(rules, game.names))] : []),
    make("div", { class: "sideways", tabindex: "0" }, table),
  );
}

/** Takes the pages away at once if the state asks for others, so that none can be printed. */
export function dropStaleSheets(): void {
  if (shown === JSON.stringify(dealing())) return;
  shown = undefined;
  byId("pages").replaceChildren();
  byId("print", HTMLButtonElement).disabled = true;
}

export async function showSheets(game: Game): Promise<void> {
  const asked = dealing();
  for (const [name, field] of fields) fill(field, asked[name] ?? "");
  byId("by-seed").hidden = asked["sheet-set"] !== undefined;
  const { result, refusal } = await call("sheets", asked);
  say("sheets-error", refusal?.message ?? "");
  say("sheets-note", result?.shortfalls.join(" ") ?? "");
  if (result && !shown) {
    const pages = result.pupils.map((_, pupil) => sheet(game, result, pupil));
    byId("pages").replaceChildren(...pages, key(game, result));
    byId("print", HTMLButtonElement).disabled = false;
    shown = JSON.stringify(asked);
  }
  noteOverflow();
}

for (const [name, field] of fields) {
  typeOver(field);
  field.addEventListener("input", () => {
    change({ [name]: field.value }, state.inputs, name);
  });
}

onClick("shuffle", () => {
  // A step of less than a full turn never comes back to the same set.
  const step = Math.floor(Math.random() * (mostNewSet - 1));
  const now = Number(/\d{1,9}/.exec(state.settings["sheet-set"] ?? "") ?? 0);
  const next = ((now + step) % mostNewSet) + 1;
  change({ "sheet-set": `${setLetter}${next}`, seed: undefined });
});

onClick("print", () => {
  print();
});
