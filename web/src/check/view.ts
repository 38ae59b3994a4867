// "Check my solution": the editor, its saved code, and starting and stopping a check.

import { chooseStart } from "../ask.ts";
import { byId, make, onClick, say } from "../dom.ts";
import type { Game } from "../protocol.ts";
import { change, choice, state } from "../state.ts";
import { madeWay, offerEarlier, save, saved, saveEdit } from "../store.ts";
import { stopLoading } from "./beside.ts";
import { warmCompiler } from "./compiler.ts";
import { createEditor } from "./editor.ts";
import { isCompiled, type Language, type Outcome, type Progress } from "./protocol.ts";
import { warmPython } from "./python.ts";
import { check } from "./session.ts";
import { starter } from "./starters.ts";
import { verdict } from "./verdict.ts";

const progressMs = 150;

const menu = byId("language", HTMLSelectElement);
const earlier = byId("earlier-code", HTMLSelectElement);
const editor = createEditor(byId("editor"), edited, () => void run());

/** The solution in the editor. Its key is where its code is kept. */
let open: { game: Game; language: Language; key: string; blank: string } | undefined;
let running: AbortController | undefined;
let progress: Progress | undefined;

/** The code that the verdict is about. */
let judged: string | undefined;

function showState(): void {
  if (!open) return;
  offerEarlier(earlier.id, open.key, editor.text(), open.blank);
  const isOutdated = judged !== undefined && judged !== editor.text();
  say("outdated", isOutdated ? "This is about your code before you changed it. Check again." : "");
  byId("verdict").classList.toggle("outdated", isOutdated);
  if (open.language === "python" && !running && editor.text() !== open.blank) warmPython();
}

function edited(text: string, before: string, removed: number): void {
  if (open) saveEdit(open.key, text, before, removed);
  showState();
}

/** Puts other code in the editor, and its own among the earlier versions. */
function swapFor(text: string): void {
  if (open) save(open.key, text);
  editor.replace(text);
  editor.focus();
  showState();
}

function showRunning(isRunning: boolean): void {
  byId("stop", HTMLButtonElement).disabled = !isRunning;
  byId("progress").hidden = !isRunning;
}

function finish(parts: HTMLElement[], source?: string): void {
  running?.abort();
  running = undefined;
  if (document.activeElement === byId("stop")) byId("run").focus();
  showRunning(false);
  byId("progress-bar", HTMLProgressElement).value = 0;
  say("progress-words", "");
  byId("verdict").replaceChildren(...parts);
  judged = source;
  showState();
}

const stop = (): void => finish([make("p", {}, "Stopped.")]);

/** Drawing the news of every run would slow the runs, so only the latest is drawn. */
function showProgress(latest: Progress): void {
  const isDue = progress !== undefined;
  progress = latest;
  if (isDue) return;
  setTimeout(() => {
    byId("progress-bar", HTMLProgressElement).value = progress?.share ?? 0;
    say("progress-words", progress?.words ?? "");
    progress = undefined;
  }, progressMs);
}

function openStart(values: string[]): void {
  chooseStart(values);
  byId("why-tab").focus();
}

async function run(): Promise<void> {
  if (!open) return;
  const { language, blank } = open;
  const source = editor.text();
  if (source === blank) {
    finish(
      [make("p", {}, "That is still the starter. Make its function return the answer.")],
      source,
    );
    return;
  }
  finish([make("p", {}, "Checking…")]);
  running = new AbortController();
  const { signal } = running;
  showRunning(true);
  byId("verdict-card").scrollIntoView({ block: "nearest" });
  const line = language === "javascript" && editor.faultyLine();
  // Visual Studio starts a file with a byte order mark, which may be pasted with it.
  const solution = { ...choice(), language, source: source.replace(/^\uFEFF/, "") };
  const outcome = await check(solution, signal, showProgress).catch((error: unknown): Outcome => ({
    refusal: { message: (error as Error).message },
  }));
  if (!outcome || signal.aborted) return;
  if ("hint" in outcome && line) outcome.errors += `\nLook near line ${line}.`;
  const openOther = (): void => change({ language: "other" });
  finish(verdict(outcome, { language, source }, { openStart, openOther }), source);
}

function command({ name }: Game): string {
  const { rules, file, payRest } = choice();
  const quoted = `'${rules?.replaceAll("'", "'\\''").replace(/\s+/g, " ") ?? ""}'`;
  const game = rules ? `--rules ${quoted}` : `--game ${file ? "game.toml" : name}`;
  const note = file ? "# First save the game file above as game.toml.\n" : "";
  return `${note}candy check Solution.java --loose ${game}${payRest ? " --pay-rest" : ""}`;
}

export function showCheck(game: Game): void {
  const language = (state.settings.language ?? "python") as Language | "other";
  menu.value = language;
  const orFunction = game.method ? `, or return that from ${game.method}` : "";
  say("task", `It should ${game.layout}${orFunction}.`);
  say("command", command(game));
  byId("elsewhere").hidden = language !== "other";
  byId("here").hidden = byId("verdict-card").hidden = language === "other";
  byId("loading").hidden = language === "other" || !isCompiled(language);
  if (language === "other" && running) stop();
  if (language === "other" || (open?.game === game && open.language === language)) return;

  // One's own game keeps its code while its rules are edited, as long as its inputs stay.
  const key = `candy ${language} ${game.name || game.inputs.map(({ name }) => name).join()}`;
  open = { game, language, key, blank: starter(game, language) };
  editor.open(saved(key) ?? open.blank, language);
  if (isCompiled(language)) warmCompiler(language);
  const promise =
    "Your code is run here on hundreds of cases. If one fails, you get the smallest input that " +
    "shows it, and a hint.";
  finish([make("p", { class: "quiet" }, promise)]);
}

menu.addEventListener("change", () => change({ language: menu.value }));
earlier.addEventListener("change", () => swapFor(earlier.value));
onClick("run", () => void run());
onClick("stop", () => {
  stop();
  stopLoading();
});
onClick("starter", () => {
  if (open && madeWay(open.key)) swapFor(open.blank);
});

// The code follows what another tab does to it.
addEventListener("storage", ({ key }) => {
  const text = key !== null && key === open?.key ? saved(key) : undefined;
  if (text !== undefined && text !== editor.text()) editor.replace(text);
  showState();
});
