// From a source to a program, with settings as near to the judges' GCC as this Clang allows.

import type { Built, Recipe } from "../check/protocol.ts";
import { excuseFor } from "./excuses.ts";
import { forgottenInclude } from "./includes.ts";
import { instrumented } from "./instrument.ts";
import { globalsStart, mostBytes, shadowStart, stackBytes } from "./memory.ts";
import { mended, tidied } from "./mend.ts";
import type { Finished, Toolchain } from "./toolchain.ts";
import { asWritten, widened } from "./widen.ts";

const words = (text: string): string[] => text.trim().split(/\s+/);

/**
 * Where behaviour is undefined, GCC's programs mostly wrap around, go on looping and go through a
 * null pointer, and Clang would make more use of its freedom. The heap is that of files/shadow.c.
 */
const everywhere = words(`
  -O2 -DONLINE_JUDGE -fwrapv -fno-strict-aliasing -fno-finite-loops -fno-delete-null-pointer-checks
  -fno-builtin-malloc -fno-builtin-calloc -fno-builtin-realloc -fno-builtin-free
  -isystem /candy -D_WASI_EMULATED_SIGNAL -D_WASI_EMULATED_PROCESS_CLOCKS -D_WASI_EMULATED_MMAN
  -Wall -Wextra -fno-caret-diagnostics -fno-color-diagnostics -fintegrated-cc1`);

/** The front end stops before the optimiser, so that instrument.ts and mend.ts have their turn. */
const translating = words(`
  -S -emit-llvm -Xclang -disable-llvm-passes -fno-discard-value-names
  -Wconditional-uninitialized -fdiagnostics-print-source-range-info`);

/** AddressSanitizer, as far as files/shadow.c supports it. */
const optimising = words(`
  -O2 -xir -c -fintegrated-cc1 -Xclang -fsanitize=address -Xclang -fsanitize-address-use-after-scope
  -mllvm -asan-mapping-offset=${shadowStart} -mllvm -asan-globals=0
  -mllvm -asan-use-after-return=never -mllvm -asan-instrument-dynamic-allocas=0
  -mllvm -asan-guard-against-version-mismatch=0`);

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
    -D_LIBCPP_ENABLE_CXX17_REMOVED_UNARY_BINARY_FUNCTION -D_LIBCPP_DISABLE_DEPRECATION_WARNINGS
    -D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST`),
};

const strays = "array-bounds,vla-bound";

/** An unsigned overflow is never an error, but it may show that a size was too narrow. */
const checks = `${strays},signed-integer-overflow,integer-divide-by-zero,shift,unsigned-integer-overflow`;

const forSanitizer = { none: strays, reports: `${checks},float-cast-overflow`, halts: checks };

const likeGcc = ["-include", "like_gcc.h"];
const usual = ["-std=gnu++23", "-DCANDY_USUAL_HEADERS_ONLY"];
const precompiled = [...usual, "-include-pch", "usual.pch"];

/** What the headers declare that are not precompiled. */
const rareNames =
  /'(std::)?(any|atomic|expected|filesystem|v?format|forward_list|future|async|mutex|numbers|optional|nullopt|print|println|ranges|views|regex\w*|smatch|span|thread|valarray|variant|\w+_chars|va_\w+|errno|fe\w+round|signal)'/;

const wrapped = words(`
  malloc calloc realloc aligned_alloc posix_memalign free sbrk clock_nanosleep
  sqrtl powl expl logl log2l log10l`);
const libraries = "/usr/lib/wasm32-wasip1";

const linking = words(`
  ${libraries}/crt1-command.o solution.o runtime.o sanitizer.o shadow.o -L${libraries} -lc++ -lc++abi
  -lc-printscan-long-double -lwasi-emulated-signal -lwasi-emulated-process-clocks
  -lwasi-emulated-mman -lc /usr/lib/wasm32-unknown-wasip1/libclang_rt.builtins.a
  ${wrapped.map((name) => `--wrap=${name}`).join(" ")} --strip-all --export=__stack_pointer
  --export=__candy_filler --stack-first -z stack-size=${stackBytes} --global-base=${globalsStart}
  --max-memory=${mostBytes}`);

/** What every solution needs, by its path. It is built once, with the page. */
export function prebuilt(tools: Toolchain): { name: string; data: Uint8Array }[] {
  const header = ["-xc++-header", "/candy/c++/usual.hpp", "-fpch-instantiate-templates"];
  const flags = {
    "runtime.o": ["-c", "/candy/runtime.c"],
    "sanitizer.o": ["-c", "/candy/sanitizer.c"],
    "shadow.o": ["-c", "/candy/shadow.c", `-DSHADOW_START=${shadowStart}`],
    "usual.pch": [...forLanguage.cpp, ...usual, ...likeGcc, ...header],
  };
  return Object.entries(flags).map(([name, own]) => {
    const { made, messages } = tools.run("clang", ...everywhere, ...own);
    if (!made || messages) throw new Error(messages);
    return { name, data: made };
  });
}

/** The settings to try if the first give these errors. */
function otherSettings({ language, dialect }: Recipe, errors: string): string[] | undefined {
  if (dialect.length > 0) return undefined;
  if (language === "c") return ["-std=gnu23", ...likeGcc];
  return rareNames.test(errors) ? ["-std=gnu++23", ...likeGcc] : undefined;
}

function firstSettings({ language, dialect }: Recipe): string[] {
  if (dialect.length > 0) return [...dialect, "-DCANDY_USUAL_HEADERS_ONLY", ...likeGcc];
  return language === "c" ? ["-std=gnu17", ...likeGcc] : precompiled;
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
function translate(tools: Toolchain, recipe: Recipe, text: string, flags: string[]): Finished {
  const sanitizer = `-fsanitize=${forSanitizer[recipe.sanitizer]}`;
  const all = [...everywhere, ...forLanguage[recipe.language], ...translating, sanitizer, ...flags];
  const run = (code: string): Finished => {
    tools.write("source", code);
    return tools.run("clang", ...all, "source");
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
  const compiled = tools.run("clang", ...optimising, "solution.ll");
  if (!succeeded(compiled)) throw new Error(compiled.messages);
  tools.write("solution.o", compiled.made);
  const { made: wasm, messages } = tools.run("wasm-ld", ...linking);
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

/** A value that is cut short may show that a long was too narrow. */
const narrowChecks = "-fsanitize=implicit-integer-truncation";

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
  const { language, source, text, dialect, sanitizer } = recipe;
  const wide = widened(text, language);
  const isOlder = dialect.length > 0;
  if (isOlder && language === "cpp" && failsInEveryStandard(tools, recipe, wide))
    return { errors: "" };
  const settings = firstSettings(recipe);
  const first = translate(tools, recipe, wide, settings);
  if (succeeded(first)) return finish(tools, recipe, first);

  const narrowSettings = sanitizer === "none" ? settings : [...settings, narrowChecks];
  const mayBeWidening = wide !== text && !isOlder;
  const narrow = mayBeWidening ? translate(tools, recipe, text, narrowSettings) : first;
  if (succeeded(narrow)) return finish(tools, recipe, narrow, true);

  const others = otherSettings(recipe, first.messages);
  const other = others && translate(tools, recipe, wide, others);
  if (other && succeeded(other)) return finish(tools, recipe, other);

  const errors = narrow.messages.replace(aside, "");
  return { errors: withLines(errors, source.split("\n")), excuse: excuseFor(errors) };
}
