// The ways in which a run of C or C++ is cut short, and what each would be on a judge.

import type { Recorder } from "../worker/recorder.ts";

const signals = {
  abort: { status: 6, words: "Aborted" },
  arithmetic: { status: 8, words: "Floating point exception" },
  memory: { status: 11, words: "Segmentation fault" },
};

/** What the program would have died of on Linux, and the cause. With an excuse, it might not have. */
export class Crash extends Error {
  constructor(
    private readonly signal: keyof typeof signals,
    cause = "",
    private readonly excuse?: string,
  ) {
    super(cause);
  }

  record(recorder: Recorder): void {
    recorder.kill(signals[this.signal], this.message);
    if (this.excuse) recorder.excuse(this.excuse);
  }
}

export const nullAccess = (detail?: string): Crash =>
  new Crash("memory", `Error: an access through a null pointer${detail ? `: ${detail}` : ""}`);

export const stackOverflow = (excuse?: string): Crash =>
  new Crash("memory", "Error: a stack overflow", excuse);

/** What follows the `event` depends on the compiler and on what lies nearby, so the run ends there. */
export const stray = (event: string): Crash =>
  new Crash("memory", "", `${event}. A judge may or may not survive that.`);

/** The event of a failed check of libc++, whose message starts with its own place and condition. */
export function misuse(message: string): Crash {
  const what = message.replace(/^.* failed: /, "").trim();
  const inside = what.includes("deque") ? " (a stack or a queue is a deque inside)" : "";
  return stray(`It misuses a container: ${what}${inside}`);
}

/** A type's name as C++ writes it, if it is a plain one. */
function demangled(name: string): string {
  const plain = /^N?(St)?(?:3__\d)?\d+(\w+?)E?$/.exec(name);
  const builtIn: Record<string, string> = { i: "int", x: "long long", PKc: "char const*" };
  return plain ? `${plain[1] ? "std::" : ""}${plain[2] ?? ""}` : (builtIn[name] ?? name);
}

export function exception(type: string, source: string): Crash {
  const name = demangled(type);
  const excuse = `It throws ${name}, and this page cannot run a catch. Test for the case with if.`;
  const cause = `terminate called after throwing an instance of '${name}'`;
  return new Crash("abort", cause, /\bcatch\s*\(/.test(source) ? excuse : undefined);
}

/**
 * What the browser's `error` means, in whichever words it has. `miscalled` is a function whose
 * calls the linker has made into traps. An access that is out of bounds gives nothing.
 */
export function crashOf(error: unknown, miscalled?: string): Crash | undefined {
  const words = String(error);
  if (/stack size|recursion/.test(words)) {
    return stackOverflow(
      "It recurses deeper than this browser allows, and a judge allows more. If it should not " +
        "go deep, look for a missing base case. Otherwise write a loop.",
    );
  }
  if (!(error instanceof WebAssembly.RuntimeError)) {
    return new Crash("abort", words, `This page could not run it: ${words}.`);
  }
  if (/by zero/i.test(words)) return new Crash("arithmetic", "Error: a division by zero");
  if (/unrepresentable|integer overflow/i.test(words)) return new Crash("arithmetic");
  if (!/unreachable/i.test(words)) return undefined;
  return stray(
    miscalled
      ? `It calls ${miscalled} with other types than it has, as when its header is not included`
      : "It does something that the language leaves undefined",
  );
}
