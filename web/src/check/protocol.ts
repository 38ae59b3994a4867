// What passes between the page, the worker that checks a solution, and the compiler's worker.

import type { Choice, Reply } from "../protocol.ts";

export type Compiled = "c" | "cpp";
export type Language = "python" | "javascript" | Compiled;

export const isCompiled = (language: Language): language is Compiled =>
  language === "c" || language === "cpp";

export interface Solution extends Choice {
  language: Language;
  source: string;
}

/** One run that the judge asks for. */
export interface Job {
  /** The function to call, as "CLASS.NAME" or "NAME", or "" for the whole program. */
  call: string;
  typed: boolean;
  /** Whether a JavaScript function gets BigInts, and whether Python acts as Python 2. */
  big: boolean;
  asPython2: boolean;
  /** In C and C++, the place of its build among the check's. */
  program?: number;
  /** In C and C++, the 64 bits that a variable without a value repeats, if they are not 0. */
  filler?: string;
  input: string;
  seconds: number;
  mostOutput: number;
  megabytes?: number;
}

export interface Run {
  end: "exited" | "signalled" | "out of time" | "out of memory" | "too much output";
  /** The exit code, or else the signal, which `signal` puts in words. */
  status: number;
  signal?: string;
  output: string;
  errors: string;
  seconds: number;
  readInput: boolean;
  /** Whether its time ran out while it slept. */
  asleep?: boolean;
  /** Those that it left in its folder. */
  files?: string[];
  /** Something that happened in it, for which a failure may be the page's fault. */
  excuse?: string;
}

interface Fact {
  label: string;
  lines: string[];
  /** Why the last line is what it is. */
  note: string;
}

export interface Report {
  passed: boolean;
  /** False if nothing was seen for or against it. A failure is then only a run that cannot be judged. */
  checked: boolean;
  headline: string;
  function: string;
  cases: number;
  limits: string;
  hint: string;
  layout: string;
  failure?: { input: string; start: string[]; facts: Fact[]; smallest: boolean };
  /** The limit in seconds, if the verdict is a time limit and the page allowed more. */
  allowance?: { judge: number; here: number };
}

/** Why a judge's verdict may be another than the page's, which is therefore not given. */
export interface Excused {
  excuse: string;
  /** That of the run in which it happened, unless nothing was built. */
  input?: string;
  /** What the compiler said that bears on it. */
  messages?: string;
}

/** `errors` are a compiler's or a parser's. */
export type Outcome = Reply<Report> | { errors: string; hint: string } | Excused;

/** What python.js holds. There the files are packed, as strings. */
export interface PythonFiles<File = ArrayBuffer> {
  script: string;
  wasm: File;
  library: File;
  /** The memory of a Python that has started, once there has been one. */
  snapshot?: Uint8Array;
}

/** What clang.js holds: two scripts, and two packed files. */
export interface ClangFiles {
  compiler: string;
  runner: string;
  llvm: string;
  archive: string;
}

/** One build that the judge asks for. */
export interface Recipe {
  language: Compiled;
  /** What the learner wrote, and the text that the engine has made of it. */
  source: string;
  text: string;
  /** The flags for an older standard. None, for the newest. */
  dialect: string[];
  /** Whether undefined behaviour is reported, and whether it also ends the run. */
  sanitizer: "none" | "reports" | "halts";
}

export interface Program {
  wasm: Uint8Array<ArrayBuffer>;
  warnings: string;
  /** Whether undefined behaviour ends a run. */
  halts: boolean;
  /** Whether it compiles only with WebAssembly's own `long`, of 32 bits. */
  isNarrow: boolean;
  /** A function that it calls with the wrong types. The linker makes each such call a trap. */
  miscalled?: string;
}

/** An excuse says why a judge's compiler would not give these errors. */
export type Built = Program | { errors: string; excuse?: string };

export type CompilerTask = Pick<ClangFiles, "llvm" | "archive"> | Recipe;

export interface CheckRequest {
  solution: Solution;
  /** The runs that earlier workers made, by their keys. */
  runs: Map<string, Run>;
  /** What the first worker measured. */
  slowness?: number;
  /** For C and C++: the script that runs a build, and the builds so far, by their keys. */
  compiled?: { script: string; builds: Map<string, Built> };
}

export interface Progress {
  words: string;
  /** How much is done, from 0 to 1, if that is known. */
  share?: number;
}

/** A job, with the key of its run, and the stage of the check that it belongs to. */
export interface Step {
  key: string;
  job: Job;
  progress: Progress;
}

export type News =
  | { kind: "ready"; snapshot?: Uint8Array }
  | { kind: "measured"; slowness: number }
  | { kind: "unbuilt"; key: string; recipe: Recipe }
  | { kind: "excused"; excuse: string }
  | ({ kind: "running" } & Step)
  | { kind: "printed"; text: string }
  | { kind: "ran"; key: string; run: Run }
  | { kind: "crashed"; message: string }
  | { kind: "done"; outcome: Outcome };
