// Rewrites a source so that this Clang reads it as the judges' GCC does. Above all, `long` and
// `size_t` have 32 bits in WebAssembly, and 64 there. Every line keeps its number.

import type { Compiled } from "../check/protocol.ts";

/** Each of these names stands for its 64-bit counterpart. */
const wider = new Map(
  Object.entries({
    size_t: "uint64_t",
    ssize_t: "int64_t",
    ulong: "uint64_t",
    int_fast16_t: "int64_t",
    int_fast32_t: "int64_t",
    uint_fast16_t: "uint64_t",
    uint_fast32_t: "uint64_t",
    LONG_MIN: "LLONG_MIN",
    LONG_MAX: "LLONG_MAX",
    ULONG_MAX: "ULLONG_MAX",
    SIZE_MAX: "UINT64_MAX",
    atol: "atoll",
    labs: "llabs",
    ldiv: "lldiv",
    ldiv_t: "lldiv_t",
    lrint: "llrint",
    lrintl: "llrintl",
    lround: "llround",
    lroundl: "llroundl",
    stol: "stoll",
    stoul: "stoull",
    strtol: "strtoll",
    strtoul: "strtoull",
    to_ulong: "to_ullong",
    __builtin_clzl: "__builtin_clzll",
    __builtin_ctzl: "__builtin_ctzll",
    __builtin_ffsl: "__builtin_ffsll",
    __builtin_parityl: "__builtin_parityll",
    __builtin_popcountl: "__builtin_popcountll",
  }),
);

const typeWord = String.raw`(?:long|int|double|signed|unsigned|const)\b`;

/** The kinds of token, in the order in which they are tried, and what each becomes. */
const tokens: [pattern: RegExp, rewrite: (token: string, language: Compiled) => string][] = [
  [/\/\/.*|\/\*[^]*?\*\/|'(?:\\.|[^'\\\n])*'/, (comment) => comment],
  // GNU's library reads %Ld as %lld, and %llf as %Lf.
  [
    /"(?:\\[^]|[^"\\\n])*"/,
    (text) =>
      text.replace(
        /(%[-+ #*.\d]*)(?:[lLzq]([diouxX])|ll([efg]))/g,
        (_, start: string, whole?: string, real?: string) =>
          whole ? `${start}ll${whole}` : `${start}L${real ?? ""}`,
      ),
  ],
  [
    /\.?\d[\w.']*/,
    (number) => number.replace(/^((?:0[xb][\da-f']+|[\d']+)u?)(l)(u?)$/i, "$1$2$2$3"),
  ],
  // GCC lets main go without a type.
  [
    /main(?<=(?:^|[\n;}])[ \t]*main)(?<!(?:int|signed|_t|void)\s+main)(?= *\([^()]*\)\s*\{)/,
    () => "int main",
  ],
  // In C++, GCC lets an array of variable length start as {0}, and Clang only as {}.
  [
    /\{(?<=\b(?:int|long|ll|bool|char|double) +\w+ *(?:\[[^[\]]+\])+ *=? *\{) *0 *\}/,
    (zero, language) => (language === "cpp" ? "{}" : zero),
  ],
  [
    new RegExp(String.raw`${typeWord}(?:[ \t]+${typeWord})*`),
    (type) => (/long.*long|double/.test(type) ? type : type.replace("long", "long long")),
  ],
  [/\w+/, (name) => wider.get(name) ?? name],
];

const anyToken = new RegExp(tokens.map(([{ source }]) => `(${source})`).join("|"), "g");

export function widened(source: string, language: Compiled): string {
  // In C, GCC starts from a main of any type, and WebAssembly's library does not.
  const startable = language === "c" ? source.replace(/\bvoid(?=\s+main\b)/, "int") : source;
  return startable.replace(anyToken, (token, ...groups: unknown[]) => {
    const kind = tokens[groups.findIndex((group) => group !== undefined)];
    return kind?.[1](token, language) ?? token;
  });
}

/** Each wider spelling that a message may quote, and the one that it was made from. */
const narrower: [wide: string, narrow: string][] = [
  ["long long", "long"],
  ["%ll", "%l"],
  ["uint64_t", "size_t"],
];

/** A message about the widened source, in the words of the `source` itself. */
export const asWritten = (message: string, source: string): string =>
  narrower.reduce(
    (text, [wide, narrow]) =>
      source.includes(narrow) && !source.includes(wide) ? text.replaceAll(wide, narrow) : text,
    message,
  );
