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
  /** Those that it left in its folder. */
  files?: string[];
}

interface Fact {
  label: string;
  lines: string[];
  /** Why the last line is what it is. */
  note: string;
}

export interface Report {
  passed: boolean;
  headline: string;
  function: string;
  cases: number;
  limits: string;
  hint: string;
  layout: string;
  failure?: { start: string[]; facts: Fact[]; smallest: boolean };
  /** The limit in seconds, if the verdict is a time limit and the page allowed more. */
  allowance?: { judge: number; here: number };
}

/** `errors` are a compiler's or a parser's. An excuse says why a failure may be the page's fault. */
export type Outcome =
  Reply<Report> | { errors: string; hint: string } | { excuse: string; errors?: string };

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
  dialect?: string[];
  /** Whether undefined behaviour is reported, and whether it also ends the run. */
  sanitizer: "none" | "reports" | "halts";
}

export type Built = { excuse?: string } & (
  { wasm: Uint8Array<ArrayBuffer>; warnings: string } | { errors: string }
);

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

export type News =
  | { kind: "ready"; snapshot?: Uint8Array }
  | { kind: "measured"; slowness: number }
  | { kind: "unbuilt"; key: string; recipe: Recipe }
  | { kind: "excused"; excuse: string }
  | { kind: "running"; key: string; seconds: number; progress: Progress }
  | { kind: "printed"; text: string }
  | { kind: "ran"; key: string; run: Run }
  | { kind: "crashed"; message: string }
  | { kind: "done"; outcome: Outcome };
