// The way to the answer, in words, and the solutions for those who ask.

import { byId, copier, make, noteOverflow } from "./dom.ts";
import { call, whenNew } from "./engine.ts";
import type { Game, Reply, Section, Start } from "./protocol.ts";
import { typeset } from "./typeset.ts";

const section = (heading: string, ...parts: HTMLElement[]): HTMLElement =>
  make("section", {}, make("h3", {}, heading), ...parts);

/** Its lines stay whole, and scroll if they must. */
const listing = (text: string): HTMLElement =>
  make("div", {}, make("pre", { class: "sideways", tabindex: "0" }, text));

function prose(runs: string[], names: string[]): HTMLElement {
  const parts = runs.flatMap((run, i) =>
    i % 2 === 0 ? typeset(run, names) : make("code", {}, run),
  );
  return make("p", {}, ...parts);
}

function written({ heading, paragraphs }: Section, { names }: Game): HTMLElement {
  const parts = paragraphs.map(({ runs, verbatim }) =>
    verbatim ? listing(runs.join("")) : prose(runs, names),
  );
  return section(heading, ...parts);
}

/** They stay open while only the game's start changes. */
const offerSolutions = whenNew((game: Game) => {
  const offers = Object.entries(game.solutions).map(([language, code]) =>
    make(
      "details",
      {},
      make("summary", {}, `Show a solution in ${language}`),
      listing(code),
      copier("Copy it", () => code),
    ),
  );
  const link = make("a", { href: game.source, rel: "noreferrer" }, game.source);
  const none = section("Solution", make("p", {}, "A game of your own comes with none."));
  byId("solutions").replaceChildren(
    ...(game.source
      ? [section("Solution", ...offers), section("Source", make("p", {}, link))]
      : [none]),
  );
});

// A solution has no width until it is opened. The event does not bubble.
byId("solutions").addEventListener("toggle", noteOverflow, { capture: true });

/** Writing the same again, as each move of the player would, loses the reader's selection. */
let shown: Reply<Section[]> | undefined;

export async function showEditorial(game: Game, start: Start): Promise<void> {
  const reply = await call("editorial", start);
  if (reply !== shown) {
    const sections = reply.refusal
      ? [make("p", {}, reply.refusal.message)]
      : reply.result.map((one) => written(one, game));
    byId("editorial").replaceChildren(...sections);
  }
  shown = reply;
  offerSolutions(game);
  noteOverflow();
}
