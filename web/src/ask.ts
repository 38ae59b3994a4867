// The question and its answer.

import { byId, copier, fill, make, say } from "./dom.ts";
import { call, whenNew } from "./engine.ts";
import { folded, quoted, type Inputs } from "./link.ts";
import type { Answer, Game, Reply, Start } from "./protocol.ts";
import { change, choice, fromLink, settleInputs, state } from "./state.ts";
import { boxed, typeset } from "./typeset.ts";

const longestShortHeadline = 16;
const longestHeadline = 120;

let fields: HTMLInputElement[] = [];

export const typed = (): Inputs => fields.map((field) => [field.name, field.value]);

export const showGame = whenNew((game: Game) => {
  document.title = `${game.title} · candy`;
  say("title", game.title);
  // A published story asks its question itself.
  const task = game.source ? "" : `Find ${game.question}.`;
  const story = game.story.map((paragraph) => make("p", {}, ...typeset(paragraph, game.names)));
  story.at(-1)?.append(" ", make("strong", {}, ...typeset(task, game.names)));
  byId("story").replaceChildren(...story);
  fields = game.inputs.map(({ name }, i) =>
    make("input", {
      name,
      autocomplete: "off",
      autocapitalize: "off",
      spellcheck: "false",
      "aria-describedby": `input-error-${i}`,
    }),
  );
  byId("inputs").replaceChildren(
    ...fields.map((field, i) =>
      make(
        "div",
        {},
        make("label", {}, make("span", {}, field.name), field),
        make("p", { id: `input-error-${i}`, class: "error" }),
      ),
    ),
  );
});

/** The answer, or else its short form, or else as many of its words as there is room for. */
function fitted(whole: string, short: string): string {
  const fits = [whole, short].find((text) => text && text.length <= longestHeadline);
  const text = whole || short;
  const end = text.lastIndexOf(" ", longestHeadline) + 1;
  return fits ?? `${text.slice(0, end || longestHeadline)}…`;
}

const showAnswer = whenNew(
  ({ caption = "", headline, detail, whole = "" }: Omit<Answer, "values">) => {
    const shown = fitted(whole, headline);
    say("caption", caption);
    byId("headline").replaceChildren(...boxed(shown));
    byId("headline").classList.toggle("long", shown.length > longestShortHeadline);
    const longestWord = Math.max(...shown.split(" ").map(({ length }) => length));
    byId("headline").style.setProperty("--letters", String(longestWord));
    say("detail", detail);
    say("whole-text", whole);
    byId("whole").hidden = !whole || whole === shown;
    byId("copy-answer").hidden = whole.length <= longestShortHeadline;
  },
);

export function showNoAnswer(cause: string): void {
  showAnswer({ headline: "No answer yet", detail: cause });
  byId("answer").className = "answer unanswered";
}

export function showNoGame(cause: string): void {
  say("title", "No game yet");
  showNoAnswer(cause);
}

/** Fills the fields from the state. Returns what is wrong with a link that names other inputs. */
function fillFields(game: Game): string | undefined {
  const unused = new Set(state.inputs);
  const useExamples = !fromLink || unused.size === 0;
  fields.forEach((field, i) => {
    const { name = "", alias = "", example = "", sample = "" } = game.inputs[i] ?? {};
    const names = [name, alias || name].map(folded);
    const given = state.inputs.find(([other]) => names.includes(folded(other)));
    if (given) unused.delete(given);
    const opening = fromLink ? sample : example;
    fill(field, given?.[1] ?? (useExamples ? opening : ""));
  });
  const longest = fields.reduce((most, { value }) => Math.max(most, value.length), 0);
  byId("inputs").style.setProperty("--digits", String(longest));
  const [stray] = unused;
  if (fromLink && stray) {
    const takes = new Intl.ListFormat("en-GB").format(fields.map(({ name }) => name));
    return `The link names ${quoted(stray[0])}, but this game takes ${takes}.`;
  }
  settleInputs(typed());
  return undefined;
}

export const start = (): Start => ({ ...choice(), inputs: fields.map(({ value }) => value) });

export async function ask(game: Game): Promise<Reply<Answer>> {
  const fault = fillFields(game) ?? state.fault;
  const reply: Reply<Answer> = fault
    ? { refusal: { message: fault } }
    : await call("answer", start());
  const { result, refusal } = reply;
  fields.forEach((field, i) => {
    field.ariaInvalid = String(refusal?.input === i);
    say(`input-error-${i}`, refusal?.input === i ? refusal.message : "");
  });
  if (result) {
    showAnswer(result);
    byId("answer").className = "answer";
  } else {
    showNoAnswer(refusal.message);
  }
  return reply;
}

/** Asks about another start of the same game. */
export function chooseStart(values: string[], control?: string): void {
  const inputs: Inputs = fields.map(({ name }, i) => [name, values[i] ?? ""]);
  change({ move: undefined, view: undefined }, inputs, control);
}

byId("inputs").addEventListener("input", () => {
  change({ move: undefined }, typed(), "inputs");
});

byId("copy-answer").append(copier("Copy the answer", () => byId("whole-text").textContent));
