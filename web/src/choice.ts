// Choosing the game: a published one, or one's own rules or game file.

import { byId, fill, make, say } from "./dom.ts";
import { call, whenNew } from "./engine.ts";
import type { Game, Listed, Refusal } from "./protocol.ts";
import { change, choice, state } from "./state.ts";
import { offerEarlier, save, saved, saveEdit } from "./store.ts";

const firstRules = "A gives 2i+1 to B, B gives 2i+1 to A";
const firstFile = `title = "Square stairs"
inputs = ["n 1..10^9"]
start = { heap = "n" }
round = "Ann takes i^2 from heap, Bo takes i^2 from heap"
answer = "{winner} {heap}"
question = "the winner, and what is left"
samples = [["20", "Ann 6"]]
`;

const menu = byId("game", HTMLSelectElement);
const source = byId("source", HTMLTextAreaElement);
const payRest = byId("pay-rest", HTMLInputElement);
const earlier = byId("earlier-drafts", HTMLSelectElement);

const examples = { rules: firstRules, file: firstFile };
const draftKey = (kind: string): string => `candy ${kind}`;

/** The game on show, as a file. */
let copy = firstFile;

const ownKind = (): "rules" | "file" | undefined =>
  (["rules", "file"] as const).find((kind) => state.settings[kind] !== undefined);

/** A menu finds an option by its first letters, so those are the problem's name, with no article. */
function optionFor({ name, problem, site }: Listed): HTMLOptionElement {
  const words = problem.replace(/^(?:The|An?) (.)/, (_, letter: string) => letter.toUpperCase());
  return new Option(site ? `${words} (${site})` : words, name);
}

const listGames = whenNew((games: Listed[]) => {
  const group = (label: string, ...options: HTMLOptionElement[]): HTMLElement =>
    make("optgroup", { label }, ...options);
  const [first, ...others] = games.map(optionFor);
  others.sort((a, b) => a.text.localeCompare(b.text, "en"));
  menu.replaceChildren(
    group("Published games", ...(first ? [first] : []), ...others),
    group(
      "Your own",
      new Option("Your own rules", "rules"),
      new Option("Your own game file", "file"),
      new Option("Your own copy of this game, to change", "copy"),
    ),
  );
});

function asFile(game?: Game): string {
  const { rules, file, payRest } = choice();
  if (rules === undefined) return file ?? game?.file ?? firstFile;
  // A string of JSON is one of TOML too.
  return `round = ${JSON.stringify(rules)}\n${payRest ? "pay_rest = true\n" : ""}`;
}

/** The line that a refusal is about. The word at its column is marked, or else all of it. */
function excerpt(line: number, column: number): HTMLElement {
  const reach = 80;
  const letters = Array.from(source.value.split("\n")[line - 1] ?? "");
  const at = Math.max(0, column - 1);
  const before = letters.slice(Math.max(0, at - reach), at).join("");
  const after = letters.slice(at, at + reach).join("");
  const marked = column > 0 ? (/^\S+/.exec(after)?.[0] ?? "") : after;
  return make("pre", {}, before, make("mark", {}, marked || "…"), after.slice(marked.length));
}

export async function showChoice(game?: Game, refusal?: Refusal): Promise<void> {
  listGames((await call("games", {})).result ?? []);
  const own = ownKind();
  menu.value = own ?? game?.name ?? "";
  copy = asFile(game);
  payRest.checked = choice().payRest;
  byId("pay-rest-label").hidden = own !== "rules" && !payRest.checked;
  byId("own").hidden = !own;
  if (!own) return;
  fill(source, state.settings[own] ?? "");
  offerEarlier(earlier.id, draftKey(own), source.value, examples[own]);
  source.rows = own === "rules" ? 2 : 12;
  source.ariaInvalid = String(refusal !== undefined);
  say("own-label", own === "rules" ? "One round of your game" : "Your game file");
  byId("rules-help").hidden = own !== "rules";
  byId("file-help").hidden = own !== "file";
  byId("source-error").replaceChildren(
    ...(refusal?.line ? [excerpt(refusal.line, refusal.column ?? 0)] : []),
    ...(refusal ? [refusal.message] : []),
  );
  byId("warnings").replaceChildren(...(game?.warnings ?? []).map((text) => make("p", {}, text)));
}

/** Each letter of a name that is typed in the menu may choose another game on the way. */
let isTyped = false;

menu.addEventListener("keydown", () => (isTyped = true));
menu.addEventListener("pointerdown", () => (isTyped = false));

menu.addEventListener("change", () => {
  const control = isTyped ? "game" : undefined;
  // What a link brought is kept when it is left, as what is typed always is.
  const left = ownKind();
  if (left) save(draftKey(left), source.value);
  const none = { game: undefined, rules: undefined, file: undefined, move: undefined };
  if (menu.value === "copy") {
    change(
      { ...none, file: copy, ...(left === "rules" && { "pay-rest": undefined }) },
      state.inputs,
      control,
    );
    return;
  }
  const kind = (["rules", "file"] as const).find((one) => one === menu.value);
  const chosen = kind ? { [kind]: saved(draftKey(kind)) ?? examples[kind] } : { game: menu.value };
  change({ ...none, "pay-rest": undefined, ...chosen }, [], control);
});

/** How many characters the edit that is under way takes out. */
let removed = 0;

source.addEventListener("beforeinput", () => {
  removed = source.selectionEnd - source.selectionStart;
});

source.addEventListener("input", () => {
  const kind = ownKind() ?? "rules";
  saveEdit(draftKey(kind), source.value, state.settings[kind] ?? "", removed);
  change({ [kind]: source.value, move: undefined }, state.inputs, "source");
});

earlier.addEventListener("change", () => {
  const kind = ownKind() ?? "rules";
  save(draftKey(kind), source.value);
  save(draftKey(kind), earlier.value);
  change({ [kind]: earlier.value, move: undefined }, []);
  source.focus();
});

payRest.addEventListener("change", () => {
  change({ "pay-rest": payRest.checked ? "1" : undefined });
});
