// Runs Python in Pyodide. build.js bundles this apart, into python.js.

import driver from "packed:driver";
import { loadPyodide } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import lockFileContents from "packed:lock";
import type { PythonFiles } from "../check/protocol.ts";
import harness from "./harness.py";
import { slownessOf } from "./pace.ts";
import { answerPath, type Recorder, type Runner, type Runtime } from "./recorder.ts";

interface Harness {
  prepare(
    source: string,
    answerPath: string,
    sleep: (seconds: number) => boolean,
  ): string | undefined;
  run(call: string, asPython2: boolean): number;
  sample_work(): number;
  lacked(): string | undefined;
}

const interrupt = 2;
const inputPath = "/dev/stdin";

/** Python looks for an interrupt far more often than the clock need be read. */
const looksPerReading = 100;

/** What the harness's sample of work takes in CPython, on a judge. */
const sampleMs = 9;

function load(files: PythonFiles): ReturnType<typeof loadPyodide> {
  // Pyodide asks for these two by address, and a page that is opened from a file has none.
  globalThis.fetch = (address) => {
    const body = (address as URL).pathname.endsWith(".wasm") ? files.wasm : files.library;
    return Promise.resolve(new Response(body, { headers: { "content-type": "application/wasm" } }));
  };
  const memory = { _loadSnapshot: files.snapshot, _makeSnapshot: !files.snapshot };
  return loadPyodide({ indexURL: "file:///", createPyodideModule, lockFileContents, ...memory });
}

/** The first Python takes seconds to start. It gives a snapshot, from which the next is quick. */
export async function startPython(
  files: PythonFiles,
): Promise<{ runtime: Runtime; snapshot?: Uint8Array }> {
  const pyodide = await load(files);
  let snapshot: Uint8Array | undefined;
  if (!files.snapshot) {
    pyodide.FS.writeFile("/lib/driver.py", driver);
    pyodide.FS.writeFile("/lib/harness.py", harness);
    pyodide.runPython("import sys; sys.path.append('/lib'); import harness");
    snapshot = pyodide.makeMemorySnapshot();
  }
  const python = pyodide.pyimport("harness") as unknown as Harness;

  let running: Recorder | undefined;
  const stream = (take: (text: string) => void) => {
    const decoder = new TextDecoder();
    const write = (bytes: Uint8Array): number => {
      take(decoder.decode(bytes, { stream: true }));
      return bytes.length;
    };
    return { write };
  };
  pyodide.setStdout(stream((text) => running?.print(text)));
  pyodide.setStderr(stream((text) => running?.printError(text)));

  // The input is a real file, since solutions ask for its size. Each read of it is noted.
  const { FS } = pyodide;
  FS.unlink(inputPath);
  FS.writeFile(inputPath, "");
  const file = FS.lookupPath(inputPath, {}).node as unknown as { stream_ops: object };
  file.stream_ops = new Proxy(file.stream_ops, {
    get(operations, name): unknown {
      if (name === "read" || name === "mmap") running?.read();
      return Reflect.get(operations, name);
    },
  });

  // A new Python is slow to start, so a run that passes a limit is interrupted instead.
  // Pyodide expects shared memory here, but reads only element 0.
  let looks = 0;
  const signal = (): number =>
    (looks += 1) % looksPerReading === 0 && running && running.end() !== "exited" ? interrupt : 0;
  const buffer = Object.defineProperty({}, 0, { get: signal, set: () => undefined });
  pyodide.setInterruptBuffer(buffer as Int32Array);

  const run: Runner = (job, recorder) => {
    running = recorder;
    FS.writeFile(inputPath, job.input);
    FS.writeFile(answerPath, "");
    recorder.status = python.run(job.call, job.asPython2);
    recorder.answer = FS.readFile(answerPath, { encoding: "utf8" });
    recorder.lacks = python.lacked();
    running = undefined;
    return [];
  };
  const sleep = (seconds: number): boolean => {
    running?.sleep(seconds);
    return running?.end() === "exited";
  };
  const runtime: Runtime = {
    prepare: (source) => python.prepare(source, answerPath, sleep) ?? run,
    slowness: () => slownessOf(() => python.sample_work(), sampleMs),
  };
  return { runtime, snapshot };
}
