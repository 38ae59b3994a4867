// What one run reads and prints, and whether it is within its limits.

import type { Job, News, Run } from "../check/protocol.ts";

const mostErrors = 4000;

/** A driver writes this after each call of a function. */
export const endOfCall = "\x1e";

/** HackerRank's templates write their answer to the file that OUTPUT_PATH names. */
export const answerPath = "/tmp/answer";

const now = performance.now.bind(performance);

/** Runs a solution, and pauses wherever promises may have work to do. */
export type Runner = (job: Job, recorder: Recorder) => Iterable<unknown>;

/** How the worker runs one language. */
export interface Runtime {
  /** Gives the way to run a source, or else its syntax error. */
  prepare: (source: string) => Runner | string;
  slowness: () => number;
}

export class Recorder {
  status = 0;
  /** What the solution asked for that the page does not have. */
  lacks?: string;
  /** What it wrote to `answerPath`. If there is any, that is its output. */
  answer = "";
  files: string[] = [];
  isOutOfMemory = false;
  private signal?: string;
  private firstExcuse?: string;
  private readInput = false;
  private slept = 0;
  private asleep = false;
  private readonly start = now();
  private output = "";
  private unreported = "";
  private errors = "";

  /** If the worker has to be ended, `tell` has told the page which calls had finished. */
  constructor(
    private readonly job: Job,
    private readonly tell: (news: News) => void,
    private readonly slowness: number,
  ) {}

  read(): string {
    this.readInput = true;
    return this.job.input;
  }

  print(text: string): void {
    if (this.output.length > this.job.mostOutput) return;
    this.output += text;
    this.unreported += text;
    if (!text.includes(endOfCall)) return;
    this.tell({ kind: "printed", text: this.unreported });
    this.unreported = "";
  }

  printError(text: string): void {
    this.errors = (this.errors + text).slice(-mostErrors);
  }

  /** Says why a failure of this run may be the page's fault. The page hears at once, in case it hangs. */
  excuse(excuse: string): void {
    if (this.firstExcuse === undefined) this.tell({ kind: "excused", excuse });
    this.firstExcuse ??= excuse;
  }

  /** Records the signal that the program would have died of. */
  kill({ status, words }: { status: number; words: string }, cause: string): void {
    this.status = status;
    this.signal = words;
    if (cause) this.printError(`${cause}\n`);
  }

  /** Nothing really waits. The time is stretched as the limit is, so it counts as on a judge. */
  sleep(seconds: number): void {
    if (this.end() !== "exited") return;
    this.slept += seconds * this.slowness;
    this.asleep = this.end() === "out of time";
  }

  seconds(): number {
    return (now() - this.start) / 1000 + this.slept;
  }

  /** How the run would end if it ended now. */
  end(): Run["end"] {
    if (this.output.length + this.answer.length > this.job.mostOutput) return "too much output";
    if (this.isOutOfMemory) return "out of memory";
    if (this.seconds() > this.job.seconds) return "out of time";
    return this.signal ? "signalled" : "exited";
  }

  result(): Run {
    if (this.lacks && this.status !== 0) {
      this.excuse(`Your code uses ${this.lacks}, which this page lacks.`);
    }
    return {
      end: this.end(),
      status: Math.trunc(this.status) || 0,
      signal: this.signal,
      output: (this.answer || this.output).toWellFormed(),
      errors: this.errors.toWellFormed(),
      seconds: this.asleep ? this.job.seconds : this.seconds(),
      asleep: this.asleep,
      readInput: this.readInput,
      files: this.files,
      excuse: this.firstExcuse,
    };
  }
}
