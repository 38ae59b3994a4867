// Runs JavaScript through the command's own driver, so that the page takes the same forms.

import driver from "packed:driver";
import { leaving, smallNode } from "./node.ts";
import type { Runner } from "./recorder.ts";

const path = "solution.js";

/** What the driver exports. */
interface Driver {
  asScript: (source: string) => string;
  start: (job: object, process: object) => void;
}

/** The body starts on line 1, so that errors give the editor's line numbers. */
const compileFunction = (body: string, names: string[], name = path): unknown =>
  (0, eval)(`(function (${names.join()}) {${body}\n})\n//# sourceURL=${name}`);

const driverBody = compileFunction(driver, ["require", "module"], "driver.js") as (
  require: (id: string) => unknown,
  module: object,
) => void;

/** The driver, with these stand-ins for the modules of Node that it requires. */
function loadDriver(modules: Record<string, object>): Driver {
  const module = { exports: {} };
  driverBody((id) => modules[id], module);
  return module.exports as Driver;
}

/** Returns a function that undoes whatever is done to the globals and the built-in classes. */
function rememberGlobals(): () => void {
  const { ownKeys, deleteProperty, defineProperty, getOwnPropertyDescriptor } = Reflect;
  const classes = [Object, Function, Array, String, Number, BigInt, Map, Set, Promise];
  const objects = [
    globalThis,
    Math,
    JSON,
    ...classes,
    ...classes.map((c) => c.prototype as object),
  ];
  const saved = objects.map((object) => {
    const properties = ownKeys(object).map((key) => [key, getOwnPropertyDescriptor(object, key)]);
    return { object, properties: new Map(properties as [string, PropertyDescriptor][]) };
  });
  return () => {
    for (const { object, properties } of saved) {
      for (const [key, was] of properties) {
        if (!was.get && !Object.is(getOwnPropertyDescriptor(object, key)?.value, was.value)) {
          defineProperty(object, key, was);
        }
      }
      for (const key of ownKeys(object))
        if (!properties.has(key as string)) deleteProperty(object, key);
    }
  };
}

function described(error: unknown): string {
  const line = error instanceof Error && /solution\.js:(\d+)/.exec(error.stack ?? "")?.[1];
  return `${String(error)}${line ? `, on line ${line}` : ""}\n`;
}

/** Node's timers, and the task that is due next. Nothing really waits: `sleep` is told the time. */
function eventLoop(sleep: (seconds: number) => void) {
  type Task = (...values: unknown[]) => void;
  let waiting: { due: number; timer: object; task: () => void }[] = [];
  let clock = 0;
  function add(timer: object, ms: number, task: () => void): object {
    const due = clock + ms;
    waiting.splice(waiting.findLastIndex((other) => other.due <= due) + 1, 0, { due, timer, task });
    return timer;
  }
  const setTimeout = (task: Task, ms = 0, ...values: unknown[]): object =>
    add({}, ms, () => task(...values));
  const setInterval = (task: Task, ms = 1, ...values: unknown[]): object => {
    const timer = add({}, ms, function repeat() {
      add(timer, ms, repeat);
      task(...values);
    });
    return timer;
  };
  const clear = (timer: unknown): void => {
    waiting = waiting.filter((other) => other.timer !== timer);
  };
  const setImmediate = (task: Task, ...values: unknown[]): object => setTimeout(task, 0, ...values);
  const clearers = { clearTimeout: clear, clearInterval: clear, clearImmediate: clear };
  return {
    timers: { setTimeout, setInterval, setImmediate, ...clearers },
    next: (): (() => void) | undefined => {
      const due = waiting[0]?.due ?? clock;
      sleep((due - clock) / 1000);
      clock = due;
      return waiting.shift()?.task;
    },
  };
}

const AsyncFunction = (async (value: Promise<unknown>) => await value)
  .constructor as FunctionConstructor;

function isBodyOf(kind: FunctionConstructor, script: string): boolean {
  try {
    kind(script);
    return true;
  } catch {
    return false;
  }
}

/** Parses `code`, and runs none of it. */
function faultIn(code: string): string | undefined {
  try {
    (0, eval)(`throw undefined;${code}`);
  } catch (error) {
    if (error instanceof Error) return String(error);
  }
  return undefined;
}

/**
 * The error of a script that is no function's body. No bracket of ours comes after it, which the
 * browser would name if one of the script's own is missing.
 */
function syntaxErrorOf(script: string): string {
  const bare = faultIn(script);
  // Only inside a function may it return or await, and be read to its real error.
  const isEarly = bare === undefined || /\b(return|await)\b/i.test(bare);
  const inside = isEarly ? faultIn(`async function f() {${script}`) : bare;
  return inside ?? "SyntaxError: Unexpected token '}'";
}

/** Returns the way to run the source, or else its syntax error. */
export function prepareJavaScript(typed: string): Runner | string {
  const { asScript } = loadDriver({});
  const script = asScript(typed);
  // A module may await at its top level.
  const awaits = !isBodyOf(Function, script);
  if (awaits && !isBodyOf(AsyncFunction, script)) return syntaxErrorOf(script);
  const source = awaits ? `(async () => {${script}\n})()` : typed;
  const restoreGlobals = rememberGlobals();

  return function* (job, recorder) {
    const { timers, next } = eventLoop((seconds) => recorder.sleep(seconds));
    const { process, require, globals } = smallNode(job, recorder, timers.setTimeout);
    let stopped = false;
    const stop = (error: unknown): void => {
      stopped = true;
      if (error === leaving) return;
      process.exitCode = 1;
      recorder.printError(described(error));
    };
    const attempt = (task: () => void): void => {
      try {
        task();
      } catch (error) {
        stop(error);
      }
    };

    const { start } = loadDriver({
      fs: { readFileSync: (file: unknown) => (file === 0 ? recorder.read() : "") },
      vm: { compileFunction: (body: string, given: string[]) => compileFunction(body, given) },
      module: { createRequire: () => require },
    });
    Object.assign(globalThis, globals, timers, { global: globalThis });
    onunhandledrejection = (event) => {
      event.preventDefault();
      stop(event.reason);
    };

    const isOver = (): boolean => stopped || recorder.end() !== "exited";
    attempt(() => start({ path, name: job.call, source, typed: job.typed, big: job.big }, process));
    yield;
    while (!isOver()) {
      const task = next();
      if (!task || isOver()) break;
      attempt(task);
      yield;
    }
    attempt(() => process.emit("exit", process.exitCode));
    recorder.status = process.exitCode;
    restoreGlobals();
  };
}
