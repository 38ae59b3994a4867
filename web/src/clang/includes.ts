// The usual headers of C++ are precompiled, so Clang finds a name whose #include was forgotten.
// These are the ones that beginners forget. In GCC 12, none of them brings in another's names.

/** Each header's own name, any other that it has, and what it declares. */
const declared: [headers: string[], uses: RegExp][] = [
  [["iostream"], /\b(cin|cout)\b/],
  [["cmath", "math.h"], /\b((?:sqrt|cbrt|pow|ceil|floor|round|log|log2|log10|fabs)l?)\s*\(/],
  [["climits", "limits.h"], /\b((?:INT|LONG|LLONG)_M(?:AX|IN))\b/],
  [["cstring", "string.h"], /\b(memset|strlen|strcpy|strcmp)\s*\(/],
  [["algorithm"], /(?<![.>])\b(sort|reverse|max_element|min_element)\s*\(/],
  [["numeric"], /\b(accumulate|iota)\s*\(/],
  [["iomanip"], /\b(setw|setprecision)\s*\(/],
  [["vector"], /\b(vector)\s*</],
  [["map"], /\b(map)\s*</],
  [["set"], /\b(set)\s*</],
];

/** Any other header might bring in anything. */
const known = new Set([
  ...declared.flatMap(([headers]) => headers),
  ...["cstdio", "stdio.h", "cstdlib", "stdlib.h", "string"],
]);

const commentOrLiteral = /\/\/.*|\/\*[^]*?\*\/|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'/g;

/** Why a judge may not build this C++, which Clang has. */
export function forgottenInclude(text: string): string | undefined {
  const code = text.replace(commentOrLiteral, " ");
  const included = Array.from(code.matchAll(/#\s*include\s*(?:<(.*)>)?/g), ([, name = ""]) => name);
  if (!included.every((header) => known.has(header))) return undefined;
  for (const [headers, uses] of declared) {
    const name = uses.exec(code)?.[1];
    if (!name || headers.some((header) => included.includes(header))) continue;
    // It may be the source's own, which a type or "define" then comes before.
    if (new RegExp(String.raw`\b(?!return|else)\w+[ \t]+${name}\s*\(`).test(code)) continue;
    return `It uses ${name} without #include <${headers[0] ?? ""}>, which a judge may insist on. Add that line.`;
  }
  return undefined;
}
