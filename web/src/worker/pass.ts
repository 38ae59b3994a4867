// One pass of the judge over a solution, and of the inquiry after it. Both are given the builds and
// runs of the earlier passes, and go on until they need one that cannot be waited for.

import type { Built, CheckRequest, Job, Outcome, Progress } from "../check/protocol.ts";
import type { Recipe, Report, Run, Step } from "../check/protocol.ts";
import type { Reply } from "../protocol.ts";
import { doubtOf, type Bench } from "./inquiry.ts";

/** What engine/check.cpp calls. The first two take and give JSON, which is null if postponed. */
export interface Calls {
  build: (recipe: string) => string;
  run: (job: string) => string;
  progress: (words: string, done: number, all: number) => void;
}

/** A build or a run that the inquiry needs is not there yet. */
class Postponed extends Error {}

function orPostponed<T>(result: T | undefined): T {
  if (result === undefined) throw new Postponed();
  return result;
}

export class Pass implements Bench {
  readonly history: Bench["history"] = [];
  sweep: Bench["sweep"] = [];
  /** What must be done before the next pass can go further. */
  readonly postponed: Step[] = [];
  unbuilt?: string;
  private readonly asked = new Map<string, number>();
  private readonly builds: Map<string, Built>;
  private progress: Progress = { words: "" };

  /** `perform` puts a step's result among the request's runs, unless it has to be postponed. */
  constructor(
    private readonly request: CheckRequest,
    private readonly perform: (step: Step) => void,
  ) {
    this.builds = request.compiled?.builds ?? new Map<string, Built>();
  }

  calls(): Calls {
    return {
      build: (key) => JSON.stringify(this.described(key) ?? null),
      run: (json) => JSON.stringify(this.runForJudge(JSON.parse(json) as Job) ?? null),
      progress: (words, done, all) => {
        // Only the runs of a sweep are counted.
        this.progress = { words, share: all > 0 ? done / all : undefined };
        if (all > 0 && done === 0) this.sweep = [];
      },
    };
  }

  /** The judge's reply, unless there is a reason to doubt it. Gives nothing if it is postponed. */
  outcomeOf(reply: Reply<Report | { errors: string }>): Outcome | undefined {
    if (reply.refusal) return reply;
    const { result } = reply;
    if ("errors" in result) return this.outcomeOfErrors(result.errors);
    this.progress = { words: "confirming the verdict" };
    try {
      return doubtOf(result, this) ?? { result };
    } catch (error) {
      if (error instanceof Postponed) return undefined;
      throw error;
    }
  }

  run(job: Job): Run {
    return orPostponed(this.attempt(job));
  }

  sanitized(job: Job): Job {
    const recipe = JSON.parse([...this.builds.keys()][job.program ?? 0] ?? "") as Recipe;
    if (recipe.sanitizer !== "none") return job;
    const built = orPostponed(this.described(JSON.stringify({ ...recipe, sanitizer: "reports" })));
    return "program" in built ? { ...job, program: built.program } : job;
  }

  warnings(job: Job): string {
    const built = [...this.builds.values()][job.program ?? 0];
    return built && "wasm" in built ? built.warnings : "";
  }

  /** A build as the judge knows it. */
  private described(
    key: string,
  ): { program: number; warnings: string } | { errors: string } | undefined {
    const built = this.builds.get(key);
    if (!built) this.unbuilt ??= key;
    if (!built || "errors" in built) return built;
    return { program: [...this.builds.keys()].indexOf(key), warnings: built.warnings };
  }

  private attempt(job: Job): Run | undefined {
    // A run may be repeated to confirm it.
    const json = JSON.stringify(job);
    const count = (this.asked.get(json) ?? 0) + 1;
    this.asked.set(json, count);
    const step = { key: `${count} ${json}`, job, progress: this.progress };
    if (!this.request.runs.has(step.key)) this.perform(step);
    const run = this.request.runs.get(step.key);
    if (!run) this.postponed.push(step);
    return run;
  }

  private runForJudge(job: Job): Run | undefined {
    const run = this.attempt(job);
    if (run) this.history.push({ job, run });
    if (run && this.progress.share !== undefined) this.sweep.push({ job, run });
    return run;
  }

  /** The judge may have tried several builds, and shows the errors of one. */
  private outcomeOfErrors(errors: string): Outcome {
    for (const built of this.builds.values()) {
      if ("errors" in built && built.excuse && errors.startsWith(built.errors)) {
        return { excuse: built.excuse, messages: errors };
      }
    }
    return { errors, hint: "" };
  }
}
