// From a source to a program, through Clang's front end, its optimiser and the linker.

import type { Built, Recipe } from "../check/protocol.ts";
import { excuseFor, onlyAsC23 } from "./excuses.ts";
import * as flags from "./flags.ts";
import { firstSettings, otherSettings } from "./flags.ts";
import { forgottenInclude } from "./includes.ts";
import { instrumented } from "./instrument.ts";
import { mended, tidied } from "./mend.ts";
import type { Finished, Toolchain } from "./toolchain.ts";
import { asWritten, widened } from "./widen.ts";

/** What every solution needs, by its path. It is built once, with the page. */
export function prebuilt(tools: Toolchain): { name: string; data: Uint8Array }[] {
  return Object.entries(flags.forPrebuilt).map(([name, own]) => {
    const { made, messages } = tools.run("clang", ...own);
    if (!made || messages) throw new Error(messages);
    return { name, data: made };
  });
}

/** Each message about the solution is followed by its line, as the user wrote it. */
function withLines(messages: string, lines: string[]): string {
  return messages.replace(
    /^solution\.\w+:(\d+):\d+: (fatal )?error: .*/gm,
    (message, line: string) => {
      const own = lines[Number(line) - 1];
      return own === undefined ? message : `${message}\n${line.padStart(5)} | ${own.trim()}`;
    },
  );
}

const succeeded = (step: Finished): step is Required<Finished> => step.made !== undefined;

/** Clang's front end. What it makes is LLVM's text, and its messages are about `text` itself. */
function translate(tools: Toolchain, recipe: Recipe, text: string, settings: string[]): Finished {
  const run = (code: string): Finished => {
    tools.write("source", code);
    return tools.run("clang", ...flags.translating(recipe), ...settings, "source");
  };
  const { made, messages } = run(text);
  const better = made ? mended(text, messages) : text;
  const remade = better === text ? undefined : run(better).made;
  return { made: remade ?? made, messages: tidied(messages) };
}

function finish(
  tools: Toolchain,
  recipe: Recipe,
  translated: Required<Finished>,
  isNarrow = false,
): Built {
  const { language, source, text, sanitizer } = recipe;
  const excuse = language === "cpp" ? forgottenInclude(text) : undefined;
  if (excuse) return { errors: "", excuse };
  const program = new TextDecoder().decode(translated.made);
  tools.write("solution.ll", instrumented(program, sanitizer !== "none"));
  const compiled = tools.run("clang", ...flags.optimising, "solution.ll");
  if (!succeeded(compiled)) throw new Error(compiled.messages);
  tools.write("solution.o", compiled.made);
  const { made: wasm, messages } = tools.run("wasm-ld", ...flags.linking);
  if (wasm) {
    const warnings = asWritten(translated.messages, source);
    const miscalled = /function signature mismatch: (.*)/.exec(messages)?.[1];
    return { wasm, warnings, halts: sanitizer === "halts", isNarrow, miscalled };
  }
  if (messages.includes("__candy_missing_main")) {
    return { errors: "error: it has no main function" };
  }
  const errors = new Set(messages.match(/(?:undefined|duplicate) symbol: .*/g) ?? [messages]);
  return { errors: asWritten([...errors].map((one) => `error: ${one}`).join("\n"), source) };
}

/** A message that is no error, or only says where one is or how many there are. */
const aside = /^.*: (warning|note): .*\n|^In file included.*\n|^\d+ .* generated\.\n/gm;

/** The last text that was asked for in an older standard, and whether that is hopeless. */
let probed: { text: string; isHopeless: boolean } | undefined;

/**
 * Without precompiled headers each standard of C++ costs seconds. None is tried if the oldest has
 * the first error of the newest, or if that failed only after Clang's front end.
 */
function failsInEveryStandard(tools: Toolchain, recipe: Recipe, text: string): boolean {
  if (probed?.text !== text) {
    const errorsIn = (dialect: string[]): string[] =>
      translate(tools, recipe, text, firstSettings({ ...recipe, dialect })).messages.match(
        /^.* error: .*/gm,
      ) ?? [];
    const [first] = errorsIn([]);
    const oldest = ["-std=gnu++11", "-D__int64=long long"];
    probed = { text, isHopeless: first === undefined || errorsIn(oldest).includes(first) };
  }
  return probed.isHopeless;
}

export function build(tools: Toolchain, recipe: Recipe): Built {
  const { language, source, text, dialect } = recipe;
  const wide = widened(text, language);
  const isOlder = dialect.length > 0;
  if (isOlder && language === "cpp" && failsInEveryStandard(tools, recipe, wide)) {
    return { errors: "" };
  }
  const settings = firstSettings(recipe);
  const first = translate(tools, recipe, wide, settings);
  if (succeeded(first)) return finish(tools, recipe, first);

  const narrowSettings = [...settings, ...flags.forNarrow(recipe)];
  const mayBeWidening = wide !== text && !isOlder;
  const narrow = mayBeWidening ? translate(tools, recipe, text, narrowSettings) : first;
  if (succeeded(narrow)) return finish(tools, recipe, narrow, true);

  const rejected = (messages: string, excuse?: string): Built => {
    const errors = messages.replace(aside, "");
    return { errors: withLines(errors, source.split("\n")), excuse: excuse ?? excuseFor(errors) };
  };
  const others = otherSettings(recipe, first.messages);
  if (!others) return rejected(narrow.messages);
  const other = translate(tools, recipe, wide, others);
  if (language === "c") return rejected(narrow.messages, succeeded(other) ? onlyAsC23 : undefined);
  return succeeded(other)
    ? finish(tools, recipe, other)
    : rejected(asWritten(other.messages, source));
}
