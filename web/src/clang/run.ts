// Runs a built program, in a new instance each time. build.js bundles this apart, into clang.js.

import { File, PreopenDirectory, WASI, WASIProcExit } from "@bjorn3/browser_wasi_shim";
import type { Built, Job, Program } from "../check/protocol.ts";
import { answerPath, type Recorder, type Runtime } from "../worker/recorder.ts";
import * as endings from "./endings.ts";
import { Crash } from "./endings.ts";
import { fillerBytes, MemoryLimit, pageBytes } from "./memory.ts";
import { filesFor, PastLimit } from "./streams.ts";
import { asWritten } from "./widen.ts";

interface Exports {
  memory: WebAssembly.Memory;
  __stack_pointer: WebAssembly.Global;
  __candy_filler: WebAssembly.Global;
  _start: () => unknown;
}

/** The C library does not look at the shadow, so the first page holds this, to show a write. */
const untouched = 0x5a5a5a5a;

const narrowLong =
  "Its input needs more than 32 bits. A long or a size_t has 64 on the judges, but in this " +
  "program only 32. Write long long instead.";

/** One run of a program, and what it may call of the page. */
class Process {
  private readonly exports: Exports;
  private readonly limit: MemoryLimit;
  /** libc++'s message, if it has just asked for an element of a vector that has no storage. */
  private emptyVector?: string;

  constructor(
    private readonly program: Program,
    module: WebAssembly.Module,
    private readonly source: string,
    private readonly system: WASI,
    job: Job,
    private readonly recorder: Recorder,
  ) {
    // What it prints after a write through a null pointer, it would not have lived to print.
    const write = system.wasiImport.fd_write as (...values: number[]) => number;
    const fd_write = (...values: number[]): number => {
      if (this.hasWrittenAtNull()) throw endings.nullAccess();
      return write(...values);
    };
    const imports = {
      wasi_snapshot_preview1: { ...system.wasiImport, fd_write },
      candy: this.imports(),
    };
    this.exports = new WebAssembly.Instance(module, imports).exports as unknown as Exports;
    this.limit = new MemoryLimit(job.megabytes);
    this.firstPage().fill(untouched);
    const { memory, __candy_filler: address } = this.exports;
    const filler = new BigUint64Array(memory.buffer, address.value as number, fillerBytes / 8);
    filler.fill(BigInt(job.filler ?? 0));
  }

  run(): void {
    const { recorder } = this;
    try {
      recorder.status = this.system.start({ exports: this.exports }) & 0xff;
      if (this.hasWrittenAtNull()) throw endings.nullAccess();
      // The element was asked for and never touched here, but another compiler may touch it.
      if (this.emptyVector) throw endings.misuse(this.emptyVector);
    } catch (error) {
      if (error instanceof Crash) error.record(recorder);
      else if (!(error instanceof PastLimit)) {
        (endings.crashOf(error, this.program.miscalled) ?? this.fault(false)).record(recorder);
      }
    }
    recorder.isOutOfMemory ||= this.isPastLimit();
  }

  /** files/runtime.h declares these. */
  private imports(): WebAssembly.ModuleImports {
    const { recorder } = this;
    return {
      excuse: (sentence: number) => recorder.excuse(this.textAt(sentence)),
      grown: (succeeded: number) => {
        const isPast = (!succeeded || this.limit.isDue(this.exports.memory)) && this.isPastLimit();
        if (succeeded && !isPast) return;
        if (!isPast) recorder.excuse("It asks for more memory than this page can give.");
        recorder.isOutOfMemory = true;
        throw new PastLimit();
      },
      sleep: (seconds: number) => {
        recorder.sleep(seconds);
        if (recorder.end() !== "exited") throw new PastLimit();
      },
      undefined: (file: number, line: number, column: number, words: number, strays: number) => {
        const what = asWritten(this.textAt(words), this.source);
        if (strays && !this.program.halts) throw endings.stray(`On line ${line}: ${what}`);
        recorder.printError(`${this.textAt(file)}:${line}:${column}: runtime error: ${what}\n`);
        if (this.program.halts) throw new WASIProcExit(1);
      },
      misused: (message: number, hasNoStorage: number) => {
        const text = this.textAt(message);
        if (!hasNoStorage || text.includes("pop_back")) throw endings.misuse(text);
        this.emptyVector = text;
      },
      abort: () => {
        throw new Crash("abort");
      },
      throw: (type: number) => {
        throw endings.exception(this.textAt(type), this.source);
      },
      null: () => {
        throw this.fault(true);
      },
      fault: (cause: number) => {
        throw new Crash("memory", `Error: ${this.textAt(cause)}`);
      },
      stray: (deed: number) => {
        throw endings.stray(`It ${this.textAt(deed)}`);
      },
    };
  }

  /** The cause of an access near address 0, or else past the end of the memory. */
  private fault(isNearNull: boolean): Crash {
    const stackLeft = this.exports.__stack_pointer.value as number;
    if (stackLeft < 2 ** 16) return endings.stackOverflow();
    if (this.emptyVector) return endings.nullAccess("an element of an empty vector");
    if (isNearNull || this.hasWrittenAtNull()) return endings.nullAccess();
    return new Crash("memory", "Error: an access outside its memory");
  }

  private isPastLimit(): boolean {
    return this.limit.isPassed(this.exports.memory, this.recorder.seconds());
  }

  private firstPage(): Int32Array {
    return new Int32Array(this.exports.memory.buffer, 0, pageBytes / 4);
  }

  private hasWrittenAtNull(): boolean {
    return this.firstPage().some((word) => word !== untouched);
  }

  private textAt(address: number): string {
    const bytes = new Uint8Array(this.exports.memory.buffer, address);
    return new TextDecoder().decode(bytes.subarray(0, bytes.indexOf(0)));
  }
}

const needs64Bits = (input: string): boolean =>
  input.split(/\D+/).some((digits) => Number(digits) >= 2 ** 31);

export function runtimeOf(builds: Built[]): Runtime["prepare"] {
  const modules = builds.map((built) => "wasm" in built && new WebAssembly.Module(built.wasm));
  return (source) => (job, recorder) => {
    const [program, module] = [builds[job.program ?? 0], modules[job.program ?? 0]];
    if (!program || !("wasm" in program) || !module) return [];
    if (program.isNarrow && needs64Bits(job.input)) recorder.excuse(narrowLong);
    const [streams, root] = filesFor(job.input, recorder);
    const descriptors = [...streams, new PreopenDirectory("/", root)];
    const system = new WASI(["solution"], [`OUTPUT_PATH=${answerPath}`], descriptors, {
      debug: false,
    });
    new Process(program, module, source, system, job, recorder).run();
    recorder.files = [...root].filter(([, entry]) => entry instanceof File).map(([name]) => name);
    return [];
  };
}
