// A browser is not a judge's machine. Once the judge has its verdict, these further runs look for a
// sign that it would be another one there.

import type { Excused, Job, Report, Run } from "../check/protocol.ts";
import { endOfCall } from "./recorder.ts";

/** What the judge did, and the means to do more. */
export interface Bench {
  /** Every run that the judge asked for. */
  history: { job: Job; run: Run }[];
  /** Those of its last pass through all the cases, the smallest first. */
  sweep: { job: Job; run: Run }[];
  run: (job: Job) => Run;
  /** In C and C++, the same job under UBSan, and what the compiler said of its program. */
  sanitized: (job: Job) => Job;
  warnings: (job: Job) => string;
}

/**
 * In the judge's runs, a variable without a value holds 0. These are what else it may hold: a large
 * negative number, a large positive one, and 1, which a flag is compared with.
 */
const otherFillers = ["0xaaaaaaaaaaaaaaaa", "0x5555555555555555", "1"];

/** Of an accepted program's runs, at most this many are repeated, and for about this long. */
const mostRepeated = 24;
const mostRepeatedSeconds = 0.2;

/** The same job with a limit that is ample for the `run` again, and soon over if it hangs. */
const brief = (job: Job, run: Run): Job => ({
  ...job,
  seconds: run.end === "out of time" ? 1 : Math.min(job.seconds, 1 + 4 * run.seconds),
});

/** How much was printed before a limit struck is a matter of chance. */
const conduct = ({ end, status, output }: Run): string =>
  end === "exited" || end === "signalled" ? `${end} ${status} ${output}` : "stopped";

/** The job's run with another filler, if that changes what it does. */
function withOtherFiller(bench: Bench, job: Job, run: Run): Run | undefined {
  // A program may print the time, or a random number, so a difference must come again.
  const repeats = (one: Job, first: Run): boolean => conduct(bench.run(one)) === conduct(first);
  for (const filler of otherFillers) {
    const other = bench.run({ ...job, filler });
    if (conduct(other) === conduct(run)) continue;
    if (repeats(job, run) && repeats({ ...job, filler }, other)) return other;
  }
  return undefined;
}

/** The warnings that show where a value is missing: not set, not returned, not read or half read. */
const ofMissingValue =
  /^.*(uninitialized.*\]|-Wreturn-type\]|-Wunused-value\]|specifies type '[^']*\*'.*)$/gm;

function forMissingValue(warnings: string, input: string): Excused {
  const messages = (warnings.match(ofMissingValue) ?? []).join("\n");
  const excuse =
    "What it does depends on a variable that has not been given a value. On a judge, such a " +
    "variable may hold anything.";
  return { excuse, input, messages };
}

/** A function's run has a case on each line, and its output a record for each after the first. */
function firstCaseToDiffer({ call, input }: Job, run: Run, other: Run): string {
  if (!call) return input;
  const records = other.output.split(endOfCall);
  const at = run.output.split(endOfCall).findIndex((record, i) => record !== records[i]);
  return input.split("\n")[Math.max(at - 1, 0)] ?? input;
}

/** Some runs from all over the sweep. Most are small, since those are quick and take the rare paths. */
function sampleOf(sweep: Bench["sweep"]): Bench["sweep"] {
  const places = Array.from({ length: mostRepeated }, (_, i) =>
    Math.max(i, Math.floor(sweep.length * (i / mostRepeated) ** 3)),
  );
  return sweep.filter((_, at) => places.includes(at));
}

function doubtOfPass(bench: Bench): Excused | undefined {
  let spent = 0;
  for (const { job, run } of sampleOf(bench.sweep)) {
    if (job.program === undefined || spent > mostRepeatedSeconds) break;
    spent += run.seconds;
    const other = withOtherFiller(bench, brief(job, run), run);
    if (other) return forMissingValue(bench.warnings(job), firstCaseToDiffer(job, run, other));
  }
  return undefined;
}

/** One run of just this input in each way that the judge gave it. A function's may have gone on. */
function runsOf(bench: Bench, input: string): Bench["history"] {
  const way = ({ call, typed, big, asPython2, program }: Job): string =>
    [call, typed, big, asPython2, program].join();
  const exact = bench.history.filter(({ job }) => job.input === input);
  const longer = bench.history.filter(({ job }) => job.call && job.input.startsWith(input));
  const latest = new Map([...longer, ...exact].map((one) => [way(one.job), one]));
  return Array.from(latest.values(), ({ job, run }) => {
    const own = { ...brief(job, run), input };
    return { job: own, run: job.input === input ? run : bench.run(own) };
  });
}

function doubtOfFailure(bench: Bench, input: string): Excused | undefined {
  for (const { job, run } of runsOf(bench, input)) {
    const isCompiled = job.program !== undefined;
    if (isCompiled && withOtherFiller(bench, job, run)) {
      return forMissingValue(bench.warnings(job), input);
    }
    // UBSan sees a size overflow, which comes before any stray access that it leads to.
    const excuse = (isCompiled ? bench.run(bench.sanitized(job)).excuse : undefined) ?? run.excuse;
    if (excuse) return { excuse, input };
  }
  return undefined;
}

/** Why the report cannot be trusted, if there is a reason. */
export function doubtOf(report: Report, bench: Bench): Excused | undefined {
  if (report.passed) return doubtOfPass(bench);
  return report.failure && doubtOfFailure(bench, report.failure.input);
}
