// From a source to a program, with settings as near to the judges' GCC as this Clang allows.

import type { Built, Recipe } from "../check/protocol.ts";
import { excuseForErrors, excuseForWarnings, narrowLong } from "./excuses.ts";
import { mostBytes, stackBytes } from "./memory.ts";
import type { Finished, Toolchain } from "./toolchain.ts";
import { widened } from "./widen.ts";

const words = (text: string): string[] => text.trim().split(/\s+/);

/**
 * Where behaviour is undefined, GCC's programs mostly wrap around, find zeros in fresh variables
 * and go on looping, and Clang would make more use of its freedom.
 */
const everywhere = words(`
  -O2 -DONLINE_JUDGE -fwrapv -fno-strict-aliasing -ftrivial-auto-var-init=zero
  -ftrivial-auto-var-init-max-size=1024 -fno-finite-loops
  -isystem /candy -D_WASI_EMULATED_SIGNAL -D_WASI_EMULATED_PROCESS_CLOCKS -D_WASI_EMULATED_MMAN
  -Wall -Wextra -fno-caret-diagnostics -fno-color-diagnostics -fintegrated-cc1`);

/** Each language also lets through what GCC only warns of, or its library still has. */
const forLanguage = {
  c: words(`
    -xc -D_GNU_SOURCE -Wno-error=implicit-int -Wno-error=implicit-function-declaration
    -Wno-error=int-conversion -Wno-error=incompatible-function-pointer-types
    -Wno-error=return-mismatch`),
  cpp: words(`
    -xc++ -isystem /candy/c++ -fignore-exceptions -fsanitize=return -Wno-c++11-narrowing -Wno-register
    -Wno-reserved-user-defined-literal -Wno-vla-cxx-extension -Wno-invalid-constexpr
    -D_LIBCPP_ENABLE_CXX17_REMOVED_BINDERS -D_LIBCPP_ENABLE_CXX17_REMOVED_RANDOM_SHUFFLE
    -D_LIBCPP_ENABLE_CXX17_REMOVED_UNARY_BINARY_FUNCTION -D_LIBCPP_DISABLE_DEPRECATION_WARNINGS`),
};

const checks = "signed-integer-overflow,integer-divide-by-zero,shift,array-bounds,vla-bound";

/** An unsigned overflow is never an error, but it may show that a size was too narrow. */
const forSanitizer = {
  none: [],
  reports: [`-fsanitize=${checks},float-cast-overflow,unsigned-integer-overflow`],
  halts: [`-fsanitize=${checks},unsigned-integer-overflow`, `-fno-sanitize-recover=${checks}`],
};

const likeGcc = ["-include", "like_gcc.h"];
const usual = ["-std=gnu++23", "-DCANDY_USUAL_HEADERS_ONLY"];
const precompiled = [...usual, "-include-pch", "usual.pch"];

/** What the headers declare that are not precompiled. */
const rareNames =
  /'(std::)?(any|atomic|expected|filesystem|v?format|forward_list|future|async|mutex|numbers|optional|nullopt|print|println|ranges|views|regex\w*|smatch|span|thread|valarray|variant|\w+_chars|va_\w+|errno|fe\w+round|signal)'/;

const wrapped = words("sbrk sqrtl powl expl logl log2l log10l");
const libraries = "/usr/lib/wasm32-wasip1";

const linking = words(`
  ${libraries}/crt1-command.o solution.o runtime.o sanitizer.o -L${libraries} -lc++ -lc++abi
  -lc-printscan-long-double -lwasi-emulated-signal -lwasi-emulated-process-clocks
  -lwasi-emulated-mman -lc /usr/lib/wasm32-unknown-wasip1/libclang_rt.builtins.a
  ${wrapped.map((name) => `--wrap=${name}`).join(" ")} --strip-all --export=__stack_pointer
  --stack-first -z stack-size=${stackBytes} --max-memory=${mostBytes}`);

/** What every solution needs, by its path. It is built once, with the page. */
export function prebuilt(tools: Toolchain): { name: string; data: Uint8Array }[] {
  const header = ["-xc++-header", "/candy/c++/usual.hpp", "-fpch-instantiate-templates"];
  const flags = {
    "runtime.o": ["-c", "/candy/runtime.c"],
    "sanitizer.o": ["-c", "/candy/sanitizer.c"],
    "usual.pch": [...forLanguage.cpp, ...usual, ...likeGcc, ...header],
  };
  return Object.entries(flags).map(([name, own]) => {
    const { made, messages } = tools.run("clang", ...everywhere, ...own);
    if (!made || messages) throw new Error(messages);
    return { name, data: made };
  });
}

/** The settings to try if the first give these errors. */
function otherSettings(language: Recipe["language"], errors: string): string[][] {
  if (language === "c") return [["-std=gnu23", ...likeGcc]];
  return rareNames.test(errors) ? [["-std=gnu++23", ...likeGcc]] : [];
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

function link(tools: Toolchain, compiled: Required<Finished>, lines: string[]): Built {
  tools.write("solution.o", compiled.made);
  const { made, messages } = tools.run("wasm-ld", ...linking);
  const warnings = compiled.messages;
  if (made) return { wasm: made, warnings, excuse: excuseForWarnings(warnings + messages, lines) };
  if (messages.includes("__candy_missing_main"))
    return { errors: "error: it has no main function" };
  const errors = messages.replace(/^wasm-ld: (error: )(\S+\.[oa]\S*: )?/gm, "$1");
  return { errors, excuse: excuseForErrors(errors, warnings) };
}

const succeeded = (step: Finished): step is Required<Finished> => step.made !== undefined;

/** A message that is no error, or only says where one is or how many there are. */
const aside = /^.*: (warning|note): .*\n|^In file included.*\n|^\d+ .* generated\.\n/gm;

export function build(tools: Toolchain, recipe: Recipe): Built {
  const { language, source, text, dialect = [], sanitizer } = recipe;
  const lines = source.split("\n");
  const flags = [...everywhere, ...forLanguage[language], ...forSanitizer[sanitizer]];
  const compile = (code: string, settings: string[]): Finished => {
    tools.write("source", code);
    return tools.run("clang", ...flags, ...settings, "-c", "source");
  };
  const wide = widened(text, language);
  if (dialect.length > 0) {
    const older = compile(wide, [...dialect, "-DCANDY_USUAL_HEADERS_ONLY", ...likeGcc]);
    return succeeded(older) ? link(tools, older, lines) : { errors: older.messages };
  }
  const firstSettings = language === "c" ? ["-std=gnu17", ...likeGcc] : precompiled;
  const first = compile(wide, firstSettings);
  if (succeeded(first)) return link(tools, first, lines);

  const asWritten = wide === text ? first : compile(text, firstSettings);
  if (succeeded(asWritten)) {
    const built = link(tools, asWritten, lines);
    return { ...built, excuse: built.excuse ?? narrowLong };
  }
  for (const settings of otherSettings(language, first.messages)) {
    const other = compile(wide, settings);
    if (succeeded(other)) return link(tools, other, lines);
  }
  const errors = asWritten.messages.replace(aside, "");
  return { errors: withLines(errors, lines), excuse: excuseForErrors(errors) };
}
