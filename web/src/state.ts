// The page's state, which is its address. Every control changes it, and the page is drawn from it.

import { readLink, writeLink, type Inputs, type Link, type Settings } from "./link.ts";
import type { Choice } from "./protocol.ts";

/** Browsers ignore, or refuse, a flood of changes to the address. */
const writeEveryMs = 300;

export let state: Link = readLink(location.hash);

/** Whether the state is still as a link gave it. */
export let fromLink = true;

let redraw: () => void;
let lastControl: string | undefined;
let resting: number | undefined;

function writeAddress(): void {
  if (fromLink || location.hash === writeLink(state)) return;
  history.replaceState(null, "", writeLink(state));
}

function writeSoon(): void {
  if (resting !== undefined) return;
  writeAddress();
  resting = window.setTimeout(() => {
    resting = undefined;
    writeAddress();
  }, writeEveryMs);
}

export function onChange(listener: () => void): void {
  redraw = listener;
  addEventListener("popstate", () => {
    state = readLink(location.hash);
    fromLink = true;
    lastControl = undefined;
    redraw();
  });
  addEventListener("focusout", ({ target }) => {
    if (target instanceof HTMLInputElement || target instanceof HTMLSelectElement)
      lastControl = undefined;
  });
}

/** A run of changes from one `control`, such as typing a number, is one step for Back. */
export function change(settings: Settings, inputs = state.inputs, control?: string): void {
  const next = { settings: { ...state.settings, ...settings }, inputs };
  if (!fromLink && writeLink(next) === writeLink(state)) return;
  if (control === undefined || control !== lastControl) {
    writeAddress();
    history.pushState(null, "", writeLink(next));
  }
  state = next;
  fromLink = false;
  lastControl = control;
  writeSoon();
  redraw();
}

/** Notes the inputs that are on show, when the game has decided which those are. */
export function settleInputs(inputs: Inputs): void {
  state = { ...state, inputs };
  writeSoon();
}

export function currentLink(): string {
  return location.href.replace(/#.*|$/, () => writeLink(state));
}

export function choice(): Choice {
  const { game, rules, file } = state.settings;
  return { game, rules, file, payRest: state.settings["pay-rest"] === "1" };
}
