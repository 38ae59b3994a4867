// A check's outcome, in the page's words.

import { button, make } from "../dom.ts";
import { typeset } from "../typeset.ts";
import { isCompiled } from "./protocol.ts";
import type { Language, Outcome, Report, Solution } from "./protocol.ts";

type Code = Pick<Solution, "language" | "source">;

const labels: Record<string, string | undefined> = {
  expected: "The right answer",
  got: "Your answer",
  ended: "How it ended",
  stderr: "Its error",
};

const names = { python: "Python", javascript: "JavaScript", c: "C", cpp: "C++" };

/** How some lines start in these languages, and hardly ever in the others. The last are Another. */
const marks: [pattern: RegExp, languages: Language[]][] = [
  [/^\s*(#include\s*<(\w+|bits\/.*)>|using namespace std|public:)/m, ["cpp"]],
  [/^\s*(#include\s*[<"]|(int|void) main\s*\()/m, ["c", "cpp"]],
  [/^\s*def \w+\(.*:\s*$/m, ["python"]],
  [
    /^\s*(import java|public (class|static|int|long)\b|package main|(pub )?fn \w+\(|func \w+\()/m,
    [],
  ],
];

/** The errors are always shown. This only comes before them if the menu seems overlooked. */
function doubtOfLanguage({ language, source }: Code): HTMLElement[] {
  const [, own] = marks.find(([mark, own]) => !own.includes(language) && mark.test(source)) ?? [];
  if (!own) return [];
  const seeming = own.map((one) => names[one]).join(" or ") || "another language";
  const doubt = `This looks like ${seeming}, but it was read as ${names[language]}. `;
  return [make("p", {}, make("b", {}, doubt), "Choose its language above.")];
}

const whoseErrors = "The compiler here is Clang with libc++, and a judge’s is usually GCC.";

/** The first lines of an input. */
export function abridged(input: string, mostLines: number): string[] {
  const longest = 200;
  const lines = input.trimEnd().split("\n");
  const cut = (line: string): string =>
    line.length > longest ? `${line.slice(0, longest)}…` : line;
  return [...lines.slice(0, mostLines).map(cut), ...(lines.length > mostLines ? ["…"] : [])];
}

const inputFact = (input: string): HTMLElement =>
  make(
    "dl",
    {},
    make("dt", {}, "The input"),
    make("dd", {}, make("pre", {}, abridged(input, 8).join("\n"))),
  );

const hinted = (hint: string, label = "Hint: "): HTMLElement[] =>
  hint ? [make("p", { class: "hint" }, make("b", {}, label), hint)] : [];

const heading = (passed: boolean, words: string): HTMLElement =>
  make(
    "h3",
    { class: passed ? "passed" : "failed" },
    make("span", { "aria-hidden": "true" }, passed ? "✓ " : "✗ "),
    words,
  );

function failureFacts(
  { facts, smallest }: NonNullable<Report["failure"]>,
  checked: boolean,
): HTMLElement {
  const failing = `The smallest failing input${smallest ? "" : " that was found"}`;
  const input = checked ? failing : "The input";
  const entries = facts.flatMap(({ label, lines, note }) => [
    make("dt", {}, label === "input" ? input : (labels[label] ?? label)),
    make(
      "dd",
      {},
      make("pre", {}, lines.join("\n") || "(nothing)"),
      ...(note ? [make("p", { class: "reason" }, note)] : []),
    ),
  ]);
  return make("dl", {}, ...entries);
}

export function verdict(
  outcome: Outcome,
  code: Code,
  { openStart, openOther }: { openStart: (values: string[]) => void; openOther: () => void },
): HTMLElement[] {
  if ("excuse" in outcome) {
    const { excuse, input, messages } = outcome;
    return [
      heading(false, "Not checked"),
      ...(input === undefined ? doubtOfLanguage(code) : []),
      make("p", {}, excuse),
      ...(messages ? [make("pre", {}, messages.trim())] : []),
      ...(input === undefined ? [] : [inputFact(input)]),
      make("p", {}, "To check it as it is on your own computer, choose the language “Another”."),
      button("Show me how", openOther),
    ];
  }
  if ("errors" in outcome) {
    return [
      heading(false, isCompiled(code.language) ? "Compile error" : "Syntax error"),
      ...doubtOfLanguage(code),
      make("pre", {}, outcome.errors.trim()),
      ...hinted(outcome.hint),
      ...(isCompiled(code.language) ? [make("p", { class: "quiet" }, whoseErrors)] : []),
    ];
  }
  if (outcome.refusal) {
    const reason = outcome.refusal.message.replace(/^./, (first) => first.toUpperCase());
    return [heading(false, "Not checked"), make("p", {}, reason)];
  }
  const { passed, checked, headline, cases, limits, hint, layout, failure, allowance } =
    outcome.result;
  const parts = [heading(passed, headline)];
  if (passed) {
    const tried = `It passed ${cases.toLocaleString("en")} cases, with ${limits}.`;
    parts.push(make("p", {}, ...typeset(`${tried} That is evidence, not proof.`)));
  }
  if (outcome.result.function) {
    parts.push(
      make("p", {}, "It was judged through ", make("code", {}, outcome.result.function), "."),
    );
  }
  if (failure) parts.push(failureFacts(failure, checked));
  if (allowance) {
    const { judge, here } = allowance;
    const cause = `${names[code.language]} runs more slowly here than on a judge`;
    parts.push(make("p", {}, `The limit is ${judge} s. It was given ${here} s, since ${cause}.`));
  }
  parts.push(...hinted(hint, passed ? "Note: " : checked ? "Hint: " : "Why: "));
  if (layout)
    parts.push(make("p", {}, make("b", {}, "An online judge would reject its layout. "), layout));
  if (failure) parts.push(button("Play this input", () => openStart(failure.start)));
  return parts;
}
