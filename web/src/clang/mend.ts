// Some slips that Clang warns of have another sequel in WebAssembly than on x86. The warning says
// where the expression is, and it is wrapped so that it acts as on x86, or else ends the run.

type Wrapper = (expression: string) => string;

/** Ends the run through this function of files/runtime.h. */
const ending =
  (name: "stray" | "fault", words: string): Wrapper =>
  (expression) =>
    `(__candy_${name}("${words}"), ${expression})`;

const isInteger = (type: string): boolean =>
  /\b(int|long|short|char|_?[bB]ool)\b/.test(type) && !/[*[<]|double/.test(type);

const isWide = (type: string): boolean => /long long|double/.test(type);

function forFormat(wanted: string, given: string, line: string): Wrapper | undefined {
  // Linux keeps a program from the low addresses, and the C library here does not.
  if (wanted.includes("*") && !wanted.includes("void") && isInteger(given)) {
    return ending("fault", `on line ${line}, a format takes a number for an address`);
  }
  if (isWide(wanted) === isWide(given)) return undefined;
  // On x86 each value has a register of its own, and an int leaves zeros in the upper half. Here the
  // values lie side by side in memory, and one of the wrong width spoils the others.
  if (isInteger(wanted) && isInteger(given)) {
    return (value) => `${isWide(wanted) ? "(unsigned long long)" : ""}(unsigned)(${value})`;
  }
  const overruns = isWide(wanted) && wanted.includes("*") && given.includes("*");
  return overruns
    ? ending("stray", `scans a value on line ${line} into too small a variable`)
    : undefined;
}

function wrapperFor(warning: string, line: string): Wrapper | undefined {
  const [, wanted, given] =
    /^format specifies type (.*) but the argument has type (.*) \[/.exec(warning) ?? [];
  if (wanted && given) return forFormat(wanted, given, line);
  // GCC makes such an address null.
  return warning.startsWith("address of stack memory")
    ? ending("stray", `returns the address of a local variable on line ${line}`)
    : undefined;
}

/** A warning's line by #line, and then the ranges that it is about, by the text's own lines. */
const rangedWarning = /^solution\.\w+:(\d+):(\d+):((?:\{[\d:-]+\})+): warning: (.*)/gm;

/** The format of a size, such as %zu, was widened, and the size was not. */
const ofOurFormat =
  /^.*specifies type '(unsigned )?long long' but .* '(unsigned )?long'\)? \[.*\n/gm;

/** The messages without what only this file has a use for. */
export const tidied = (messages: string): string =>
  messages.replace(/(?:\{\d+:\d+-\d+:\d+\})+:/g, "").replace(ofOurFormat, "");

/** `messages` are Clang's about this text, under -fdiagnostics-print-source-range-info. */
export function mended(text: string, messages: string): string {
  const lines = text.split("\n");
  // A column counts bytes.
  const offsetOf = (line: number, column: number): number => {
    const before = new TextEncoder().encode(lines[line - 1]).subarray(0, column - 1);
    return [...lines.slice(0, line - 1), new TextDecoder().decode(before)].join("\n").length;
  };
  const edits = new Map<number, { end: number; wrap: Wrapper }>();
  for (const [, line = "", , ranges = "", warning = ""] of messages.matchAll(rangedWarning)) {
    const wrap = wrapperFor(warning, line);
    const [row = 0, column = 0, lastRow = 0, endColumn = 0] = ranges
      .slice(1)
      .split(/\D/, 4)
      .map(Number);
    if (wrap) edits.set(offsetOf(row, column), { end: offsetOf(lastRow, endColumn), wrap });
  }
  let result = text;
  for (const [start, { end, wrap }] of [...edits].sort(([a], [b]) => b - a)) {
    result = result.slice(0, start) + wrap(result.slice(start, end)) + result.slice(end);
  }
  return result;
}
