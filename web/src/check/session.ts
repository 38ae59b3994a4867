// One check of a solution, as the page sees it: it starts workers, and ends those that hang.

import { startSandbox, type Sandbox } from "../workers.ts";
import { clangFiles, compile } from "./compiler.ts";
import { isCompiled } from "./protocol.ts";
import type { CheckRequest, Job, News, Outcome, Progress, Run, Solution } from "./protocol.ts";
import { takePython } from "./python.ts";
import { abridged } from "./verdict.ts";

/** Past a run's limit, the worker has this long to end the run by itself. */
const graceSeconds = { python: 1, javascript: 0.1, c: 0.1, cpp: 0.1 };

/** How long the worker may take over anything else, such as imports on a slow phone. */
const longestSilenceSeconds = 180;

/** Each crash costs a new worker, and shrinking one would take hundreds. */
const mostCrashes = 3;

const crashExcuse = "It needs more stack or memory than this browser has.";

/** A run that takes longer than this is spoken of. */
const patienceSeconds = 1;

/** Why a worker has paused. If a run hung or crashed, the worker is lost. */
type Pause =
  Extract<News, { kind: "done" | "unbuilt" }> | { kind: "lost"; job: Job; run: Run } | undefined;

interface Session {
  request: CheckRequest;
  stop: AbortSignal;
  showProgress: (progress: Progress) => void;
}

function waitingFor({ input, seconds }: Job, { words, share }: Progress): Progress {
  const shown = abridged(input, 3).join(" ⏎ ");
  const wait = `waiting up to ${Math.ceil(seconds)} s for its answer to the input “${shown}”`;
  return { words: words ? `${words}: ${wait}` : wait, share };
}

/** Goes on with a check until the worker pauses. Gives nothing if it is stopped. */
function attempt({ port }: Sandbox, { request, stop, showProgress }: Session): Promise<Pause> {
  let running:
    { key: string; job: Job; output: string; since: number; excuse?: string } | undefined;
  let timer: number | undefined;
  let reminder: number | undefined;
  return new Promise<Pause>((resolve) => {
    const abandon = (end: Run["end"], errors: string): void => {
      if (running) {
        const { key, job, output, since, excuse } = running;
        const seconds = (performance.now() - since) / 1000;
        const run = { end, status: 1, output, errors, seconds, readInput: true, excuse };
        request.runs.set(key, run);
        resolve({ kind: "lost", job, run });
        return;
      }
      const message = `The judge failed: ${errors || "it stopped answering."}`;
      resolve({ kind: "done", outcome: { refusal: { message } } });
    };
    const allow = (seconds: number): void => {
      clearTimeout(timer);
      clearTimeout(reminder);
      timer = window.setTimeout(abandon, seconds * 1000, "out of time", "");
    };
    port.onmessage = ({ data: news }: MessageEvent<News>) => {
      if (news.kind === "measured") request.slowness = news.slowness;
      if (news.kind === "printed" && running) running.output += news.text;
      if (news.kind === "excused" && running) running.excuse = news.excuse;
      if (news.kind === "crashed") {
        if (running) running.excuse = crashExcuse;
        abandon("exited", news.message);
      }
      if (news.kind === "done" || news.kind === "unbuilt") resolve(news);
      if (news.kind === "running") {
        const { key, job, progress } = news;
        running = { key, job, output: "", since: performance.now() };
        showProgress(progress);
        allow(job.seconds + graceSeconds[request.solution.language]);
        const remind = (): void => showProgress(waitingFor(job, progress));
        reminder = window.setTimeout(remind, patienceSeconds * 1000);
      }
      if (news.kind === "ran") {
        request.runs.set(news.key, news.run);
        running = undefined;
        allow(longestSilenceSeconds);
      }
    };
    stop.onabort = () => resolve(undefined);
    if (stop.aborted) resolve(undefined);
    allow(longestSilenceSeconds);
    port.postMessage(request);
  }).finally(() => [timer, reminder].forEach(clearTimeout));
}

/** Gives one worker the builds that it asks for, until it is done or lost. */
async function exhaust(sandbox: Sandbox, session: Session): Promise<Pause> {
  for (;;) {
    const pause = await attempt(sandbox, session);
    if (pause?.kind !== "unbuilt") return pause;
    session.showProgress({ words: "compiling" });
    const built = await compile(pause.recipe, session.stop);
    if (!built) return undefined;
    session.request.compiled?.builds.set(pause.key, built);
  }
}

/** Gives nothing if it is stopped, and throws if the language cannot start. */
export async function check(
  solution: Solution,
  stop: AbortSignal,
  showProgress: (progress: Progress) => void,
): Promise<Outcome | undefined> {
  const session: Session = { request: { solution, runs: new Map() }, stop, showProgress };
  const isPython = solution.language === "python";
  showProgress({ words: isPython ? "starting Python" : "starting" });
  if (isCompiled(solution.language)) {
    session.request.compiled = { script: (await clangFiles()).runner, builds: new Map() };
  }
  for (let crashes = 0; ;) {
    const sandbox = await (isPython ? takePython() : startSandbox());
    const pause = await exhaust(sandbox, session).finally(() => sandbox.end());
    if (pause?.kind === "done") return pause.outcome;
    if (pause?.kind !== "lost") return undefined;
    if (pause.run.end === "exited" && (crashes += 1) === mostCrashes) {
      return { excuse: crashExcuse, input: pause.job.input };
    }
  }
}
