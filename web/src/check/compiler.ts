// The compiler of C and C++, as the page sees it: one worker, which lasts until a build is stopped.

import clangBytes from "packed:clang-bytes";
import { byId, say } from "../dom.ts";
import { scriptAddress } from "../unpack.ts";
import { loadBeside } from "./beside.ts";
import type { Built, ClangFiles, Compiled, CompilerTask, Recipe } from "./protocol.ts";

/** As long as the command waits. */
const longestBuildSeconds = 120;

const title = "The compiler of C and C++";
const size = `${Math.round(Number(clangBytes) / 1e6)} MB`;

/** A browser compiles each part of Clang when it is first used, so a first build is slow. */
const rehearsals = {
  c: '#include <stdio.h>\nint main() { int n; for (scanf("%d", &n); n > 0; n /= 3) puts(""); }',
  cpp: `#include <bits/stdc++.h>
    int main() { int n; for (std::cin >> n; n > 0; n /= 3) std::cout << std::to_string(n) << " "; }`,
};

let files: Promise<ClangFiles> | undefined;
let worker: Worker | undefined;
const prepared = new Set<Compiled>();

/** The worker does one task at a time. */
let queue: Promise<unknown> = Promise.resolve();

/** Without a share, the bar shows only that work goes on. */
function showLoading(words: string, share?: number): void {
  const bar = byId("loading-bar", HTMLProgressElement);
  bar.hidden = false;
  if (share === undefined) bar.removeAttribute("value");
  else bar.value = share;
  say("loading-words", words);
}

function endLoading(words: string): void {
  byId("loading-bar").hidden = true;
  say("loading-words", words);
}

export function clangFiles(): Promise<ClangFiles> {
  const words = `${title} is loading (${size}). You can type meanwhile.`;
  if (files) return files;
  showLoading(words);
  const onBytes = (bytes: number): void => showLoading(words, bytes / Number(clangBytes));
  files = loadBeside("clang", title, onBytes) as Promise<ClangFiles>;
  files.catch((error: unknown) => {
    files = undefined;
    endLoading((error as Error).message);
  });
  return files;
}

function discard(): void {
  worker?.terminate();
  worker = undefined;
  prepared.clear();
}

function perform(task: CompilerTask): Promise<unknown> {
  return new Promise((resolve, reject) => {
    if (!worker) return;
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = (event) => {
      event.preventDefault();
      reject(new Error(`${title} could not start in this browser.`));
    };
    worker.postMessage(task);
  });
}

async function prepare(language: Compiled): Promise<void> {
  if (prepared.has(language)) return;
  try {
    const { compiler, llvm, archive } = await clangFiles();
    showLoading(`${title} (${size}) is starting. You can type meanwhile.`);
    if (!worker) {
      worker = new Worker(scriptAddress(compiler), { type: "module" });
      await perform({ llvm, archive });
    }
    const text = rehearsals[language];
    const built = await perform({ language, source: text, text, dialect: [], sanitizer: "none" });
    if ("errors" in (built as Built)) throw new Error(`${title} does not work in this browser.`);
    prepared.add(language);
    endLoading("");
  } catch (error) {
    discard();
    endLoading((error as Error).message);
    throw error;
  }
}

function inTurn<T>(work: () => Promise<T>): Promise<T> {
  const result = queue.then(work);
  queue = result.catch(() => undefined);
  return result;
}

export function warmCompiler(language: Compiled): void {
  void inTurn(() => prepare(language));
}

/** Gives nothing if it is stopped, and throws if the compiler cannot start. */
export function compile(recipe: Recipe, stop: AbortSignal): Promise<Built | undefined> {
  return inTurn(async () => {
    await prepare(recipe.language);
    if (stop.aborted) return undefined;
    const limit = AbortSignal.timeout(longestBuildSeconds * 1000);
    const interrupted = new Promise<undefined>((resolve) => {
      stop.onabort = limit.onabort = () => resolve(undefined);
    });
    const built = (await Promise.race([perform(recipe), interrupted])) as Built | undefined;
    if (built) return built;
    discard();
    warmCompiler(recipe.language);
    if (limit.aborted) throw new Error(`It was still compiling after ${longestBuildSeconds} s.`);
    return undefined;
  });
}
