// Changes a program in LLVM's own language, between Clang's front end and its optimiser. Clang can
// only give new variables a value that is fixed in the build. This way each run can have its own.

const fill = (variable: string, size: string): string =>
  `\n  call void @__candy_fill(ptr ${variable}, i32 ${size})`;

/** Where a variable of a fixed size begins its life, each time that its block is entered. */
const birth = /^ +call void @llvm\.lifetime\.start\.p0\(i64 (\d+), ptr (%\S+)\).*/gm;

/** An array of variable length has no such mark, and nor has a result that may not be returned. */
const unmarked = /^ +(%(?:vla\d*|retval)) = alloca (.+?)(?:, (i32 \S+))?, align \d+$/gm;

const filled = (body: string): string =>
  body
    .replace(birth, (line, size: string, variable: string) => line + fill(variable, size))
    .replace(unmarked, (line, variable: string, type: string, count: string | undefined) => {
      const [end, size] = [`${variable}.end`, `${variable}.size`];
      const measuring = `
  ${end} = getelementptr ${type}, ptr null, ${count ?? "i32 1"}
  ${size} = ptrtoint ptr ${end} to i32`;
      return line + measuring + fill(variable, size);
    });

const widening = /^ +%\S+ = zext i32 (%\S+) to i64/gm;

const watched = (body: string): string =>
  body.replace(widening, "  call void @__candy_widened(i32 $1)\n$&");

const definition = /^(define [^@]*@(\S+?)\(.*?)( #\d+.*\{)$([^]*?^\})/gm;

/** The mangled names of namespace std. */
const ofLibrary = /^_ZN?K?St/;

/**
 * Has every function check its addresses, and the solution's own fill their variables. If it
 * `watchesSizes`, they also tell files/sanitizer.c of each value that they widen.
 */
export function instrumented(program: string, watchesSizes: boolean): string {
  const own = (body: string): string => filled(watchesSizes ? watched(body) : body);
  const changed = program.replace(
    definition,
    (_, head: string, name: string, attributes: string, body: string) =>
      `${head} sanitize_address${attributes}${ofLibrary.test(name) ? body : own(body)}`,
  );
  // The optimiser would otherwise know what `new` does, and leave out its filler and its checks.
  const opaque = changed.replace(/^(attributes #\d+ = \{) builtin\b/gm, "$1 nobuiltin");
  return `${opaque}\ndeclare void @__candy_widened(i32)\n`;
}
