// Checks a solution. The engine's judge calls `runner` for each build and run, and waits for it.
//
// Three things cannot be waited for. A run that never ends makes the page end this worker. One that
// uses promises needs the judge off the stack, so it is postponed, and so is a build, which another
// worker makes. Each time the judge then starts again, and is given the results so far: it asks for
// the same things, and then goes further.

import type { CheckRequest, News, PythonFiles, Recipe, Report, Step } from "../check/protocol.ts";
import type { runtimeOf } from "../clang/run.ts";
import type { Reply } from "../protocol.ts";
import { scriptAddress } from "../unpack.ts";
import { prepareJavaScript } from "./javascript.ts";
import { compiledSlowness, javaScriptSlowness } from "./pace.ts";
import { Pass, type Calls } from "./pass.ts";
import type { startPython } from "./python.ts";
import { Recorder, type Runner, type Runtime } from "./recorder.ts";

/** Postponed runs are made for this long before the judge looks at them. */
const batchSeconds = 0.3;

// A solution may replace any global while it runs.
const tell: (news: News) => void = postMessage.bind(globalThis);
const channel = new MessageChannel();

/** Lets every promise do what it can, and the browser report those that were rejected. */
async function settle(): Promise<void> {
  for (let turn = 0; turn < 2; turn += 1) {
    await new Promise((resolve) => {
      channel.port1.onmessage = resolve;
      channel.port2.postMessage(null);
    });
  }
}

/** The engine holds this from its start, and each pass puts its own functions in it. */
export const runner: Partial<Calls> = {};

let python: Runtime | undefined;

/** Makes this a worker for Python. */
export async function usePython(files: PythonFiles): Promise<void> {
  const module = (await import(scriptAddress(files.script))) as { startPython: typeof startPython };
  const { runtime, snapshot } = await module.startPython(files);
  python = runtime;
  tell({ kind: "ready", snapshot });
}

async function runtimeFor({ compiled }: CheckRequest): Promise<Runtime> {
  if (!compiled) return python ?? { prepare: prepareJavaScript, slowness: javaScriptSlowness };
  const module = (await import(scriptAddress(compiled.script))) as { runtimeOf: typeof runtimeOf };
  return { prepare: module.runtimeOf([...compiled.builds.values()]), slowness: compiledSlowness };
}

export async function check(request: CheckRequest, call: (json: string) => string): Promise<void> {
  const { solution, runs } = request;
  const ask = (name: string, more: object): unknown =>
    JSON.parse(call(JSON.stringify({ call: name, ...solution, ...more })));
  const runtime = await runtimeFor(request);
  const slowness = request.slowness ?? runtime.slowness();
  tell({ kind: "measured", slowness });
  const start = runtime.prepare(solution.source);
  if (typeof start === "string") {
    const { result } = ask("unbuilt", { errors: start }) as Reply<string>;
    tell({ kind: "done", outcome: { errors: start, hint: result ?? "" } });
    return;
  }
  const usesPromises =
    solution.language === "javascript" && /\b(async|await|then)\b/.test(solution.source);

  function* perform(step: Step, steps: Runner): Generator {
    const { key, job } = step;
    tell({ kind: "running", ...step });
    const recorder = new Recorder(job, tell, slowness);
    yield* steps(job, recorder);
    const run = recorder.result();
    runs.set(key, run);
    tell({ kind: "ran", key, run });
  }

  for (;;) {
    const pass = new Pass(request, (step) => usesPromises || Array.from(perform(step, start)));
    Object.assign(runner, pass.calls());
    const reply = ask("check", { slowness }) as Reply<Report | { errors: string } | null>;
    const outcome = reply.result !== null && pass.outcomeOf(reply as Reply<Report>);
    if (outcome) {
      tell({ kind: "done", outcome });
      return;
    }
    const key = pass.unbuilt;
    if (key !== undefined) {
      tell({ kind: "unbuilt", key, recipe: { ...solution, ...JSON.parse(key) } as Recipe });
      return;
    }
    let spent = 0;
    for (const step of pass.postponed) {
      const steps = perform(step, start);
      while (!steps.next().done) await settle();
      spent += runs.get(step.key)?.seconds ?? 0;
      if (spent > batchSeconds) break;
    }
  }
}
