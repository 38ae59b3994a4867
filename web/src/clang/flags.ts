// The flags of Clang and its linker, as near to the judges' GCC as they allow.

import type { Recipe } from "../check/protocol.ts";
import { globalsStart, mostBytes, shadowStart, stackBytes } from "./memory.ts";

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
const frontEnd = words(`
  -S -emit-llvm -Xclang -disable-llvm-passes -fno-discard-value-names
  -Wconditional-uninitialized -fdiagnostics-print-source-range-info`);

/** AddressSanitizer, as far as files/shadow.c supports it. */
export const optimising = words(`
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

export const linking = words(`
  ${libraries}/crt1-command.o solution.o runtime.o sanitizer.o shadow.o -L${libraries} -lc++ -lc++abi
  -lc-printscan-long-double -lwasi-emulated-signal -lwasi-emulated-process-clocks
  -lwasi-emulated-mman -lc /usr/lib/wasm32-unknown-wasip1/libclang_rt.builtins.a
  ${wrapped.map((name) => `--wrap=${name}`).join(" ")} --strip-all --export=__stack_pointer
  --export=__candy_filler --stack-first -z stack-size=${stackBytes} --global-base=${globalsStart}
  --max-memory=${mostBytes}`);

const header = ["-xc++-header", "/candy/c++/usual.hpp", "-fpch-instantiate-templates"];

/** The flags for each file that every solution needs. */
export const forPrebuilt = {
  "runtime.o": [...everywhere, "-c", "/candy/runtime.c"],
  "sanitizer.o": [...everywhere, "-c", "/candy/sanitizer.c"],
  "shadow.o": [...everywhere, "-c", "/candy/shadow.c", `-DSHADOW_START=${shadowStart}`],
  "usual.pch": [...everywhere, ...forLanguage.cpp, ...usual, ...likeGcc, ...header],
};

export const translating = ({ language, sanitizer }: Recipe): string[] => [
  ...everywhere,
  ...forLanguage[language],
  ...frontEnd,
  `-fsanitize=${forSanitizer[sanitizer]}`,
];

/** Where a long stays narrow, a value that is cut short may show that it was too narrow. */
export const forNarrow = ({ sanitizer }: Recipe): string[] =>
  sanitizer === "none" ? [] : ["-fsanitize=implicit-integer-truncation"];

/** The settings to try if the first give these errors. */
export function otherSettings({ language, dialect }: Recipe, errors: string): string[] | undefined {
  if (dialect.length > 0) return undefined;
  if (language === "c") return ["-std=gnu23", ...likeGcc];
  return rareNames.test(errors) ? ["-std=gnu++23", ...likeGcc] : undefined;
}

export function firstSettings({ language, dialect }: Recipe): string[] {
  if (dialect.length > 0) return [...dialect, "-DCANDY_USUAL_HEADERS_ONLY", ...likeGcc];
  return language === "c" ? ["-std=gnu17", ...likeGcc] : precompiled;
}
