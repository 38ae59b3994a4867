// Runs a JavaScript solution. docs/judge.md describes what a driver reads and writes.
//
//   node --require driver.cjs SOURCE                  a whole program, in a fresh process
//   node driver.cjs [--warm] [--typed] [--big] SOURCE [[CLASS.]FUNCTION]
//
// With --typed, a program gets its input a line at a time, and what a browser would give it.
// With --big, a function gets BigInts in place of Numbers.
/* global globalThis */
"use strict";
const fs = require("fs");
const vm = require("vm");

/** @returns {string[]} The lines of standard input, each with its line break. */
const inputLines = () => fs.readFileSync(0, "utf8").match(/.*\n/g) || [];

/** @returns {() => string | null} */
function lineReader() {
  /** @type {string[] | undefined} */
  let lines;
  let next = 0;
  return () => {
    lines = lines || inputLines();
    return next < lines.length ? lines[next++].trim() : null;
  };
}

/**
 * Codeforces runs JavaScript on a bare V8, which has these in place of Node's streams.
 * @param {string} source
 * @param {any} own The run's process object.
 * @param {Function} print
 */
function judgeGlobals(source, own, print) {
  if (!/(?<!\w|[^.]\.)readline\s*\(\s*\)/.test(source)) return {};
  const write = (/** @type {unknown} */ text) => own.stdout.write(String(text));
  return { readline: lineReader(), print, write };
}

/**
 * @param {any} own The run's process object.
 * @param {Function} print
 */
function browserGlobals(own, print) {
  const show = (/** @type {unknown[]} */ ...parts) =>
    own.stdout.write(parts.join("").replace(/<[^<>]*>/g, "\n") + "\n");
  const document = { write: show, writeln: show };
  const page = { prompt: lineReader(), alert: show, print, document };
  return { ...page, window: page };
}

/**
 * LeetCode supplies lodash as `_`. Few solutions use it, so it is loaded only when one does.
 * @param {(id: string) => any} load
 */
function lazyLodash(load) {
  const chain = (/** @type {unknown} */ value) => load("lodash")(value);
  return new Proxy(chain, { get: (_, key) => load("lodash")[key] });
}

/** @param {string} source */
const hasModuleSyntax = (source) => /^(im|ex)port\s/m.test(source);

/**
 * An import statement's bindings as declarations.
 * @param {string} bindings Such as `fs, { readFileSync as read }`.
 * @param {string} from
 */
function asDeclarations(bindings, from) {
  const patterns = bindings.replace(/\*\s*as\s/, "").replace(/\sas\s/g, ": ");
  return "const " + patterns.replace(/\{[^}]*\}|[\w$]+/g, (one) => `${one} = $import(${from})`);
}

/**
 * A module's text as a script's, so that its functions can be reached. Lines keep their numbers.
 * @param {string} source
 */
function asScript(source) {
  const script = source
    .replace(/^\uFEFF?#!/, "//")
    .replace(/^<\/?script>/gm, "")
    .replace(/^export\s*\{[^}]*\}/gm, (list) => list.replace(/./g, ""))
    .replace(/^export[ \t]+(default\s)?/gm, "")
    .replace(/^import\s*(["'].*?["'])/gm, ";$$import($1)")
    .replace(/^import\s([^"';]*?)\bfrom\s*(["'].*?["'])/gm, (_, names, from) =>
      asDeclarations(names, from)
    )
    .replace(/\bimport\.meta\b/g, "$$import.meta");
  return (hasModuleSyntax(source) ? '"use strict";' : "") + script;
}

/**
 * @param {any} value
 * @returns {string}
 */
function spelled(value) {
  if (value === undefined || value === null) return "";
  const isList = Array.isArray(value) || ArrayBuffer.isView(value);
  return isList ? Array.from(/** @type {any} */ (value), spelled).join(" ") : String(value);
}

/**
 * @typedef {{path: string, name: string, source: string, typed: boolean, big: boolean}} Job
 * @typedef {{context: any, requireFor: (path: string) => any}} Realm
 */

/**
 * Gives a run the globals of a judge, and of a browser if it `browses`.
 * @param {Job} job
 * @param {any} own The run's process object.
 * @param {Realm | undefined} realm
 * @param {boolean} browses
 */
function supplyGlobals({ source }, own, realm, browses) {
  const globals = realm ? realm.context : globalThis;
  Object.assign(globals, judgeGlobals(source, own, globals.console.log));
  if (browses) Object.assign(globals, browserGlobals(own, globals.console.log));
}

/**
 * The source's own `require`, which stands in for `import` too.
 * @param {Job} job
 * @param {Realm | undefined} realm
 */
function requireOf({ path, typed }, realm) {
  const load = realm ? realm.requireFor(path) : require("module").createRequire(path);
  const own = (/** @type {string} */ id) => (typed && id === "prompt-sync" ? lineReader : load(id));
  return Object.assign(own, load, { main: undefined, meta: { url: `file://${path}` } });
}

/**
 * Runs a script as the body of a function, and gives what that returns.
 * @param {string} script
 * @param {{path: string, scope: Record<string, unknown>, awaits?: boolean, realm?: Realm}} setting
 */
function evaluate(script, { path, scope, awaits, realm }) {
  // The inner function lets the source declare any of the scope's names again.
  const head = `return ${awaits ? "async " : ""}() => {`;
  const options = { filename: path, columnOffset: -head.length, parsingContext: realm?.context };
  const outer = vm.compileFunction(`${head}${script}\n}`, Object.keys(scope), options);
  return outer.apply(scope.exports, Object.values(scope))();
}

/**
 * The result is a promise if the source may await at its top level.
 * @param {Job} job
 * @param {any} own The run's process object.
 * @param {Realm} [realm]
 */
function runProgram(job, own, realm) {
  const { path, source, typed } = job;
  supplyGlobals(job, own, realm, typed);
  const load = requireOf(job, realm);
  load.main = { exports: {} };
  // A warm run gets no name that a fresh one lacks.
  const isModule = realm && !typed && (path.endsWith(".mjs") || hasModuleSyntax(source));
  const names = isModule ? {} : commonNames(path, load, load.main);
  const scope = { process: own, $import: load, ...names };
  const script = (isModule ? '"use strict";' : "") + asScript(source);
  return evaluate(script, { path, scope, awaits: /\bawait\b/.test(source), realm });
}

/**
 * Runs the source as it is, and then calls its function once for each line of standard input.
 * @param {Job} job
 * @param {any} own The run's process object.
 * @param {Realm} [realm]
 */
function callEach(job, own, realm) {
  const { path, name, source, big } = job;
  const lines = inputLines();
  const write = own.stdout.write.bind(own.stdout); // The solution may replace it.
  supplyGlobals(job, own, realm, true);
  const load = requireOf(job, realm);
  const names = commonNames(path, load, { exports: {} });
  const scope = { process: own, $import: load, _: lazyLodash(load), ...names };
  const [method, owner] = name.split(".").reverse();
  const sought = owner || `typeof ${method} === "function" ? ${method} : module.exports.${method}`;
  const found = evaluate(`${asScript(source)}\n;return ${sought}`, { path, scope, realm });
  write("\x1e");
  for (const line of lines) {
    const values = line.trim().split(" ");
    // As on the site, each case gets a new object.
    const self = owner && (found[method] ? found : new found());
    const target = self ? self[method].bind(self) : found;
    write(`\x1f${spelled(target(...values.map((word) => (big ? BigInt : Number)(word))))}\x1e`);
  }
}

/**
 * Starts one run.
 * @param {Job} job
 * @param {any} own The run's process object.
 * @param {Realm} [realm] Where a warm run takes place.
 */
const start = (job, own, realm) => (job.name ? callEach : runProgram)(job, own, realm);

/**
 * What Node gives each file that is not a module.
 * @param {string} path
 * @param {Function} require
 * @param {{exports: unknown}} module
 */
function commonNames(path, require, module) {
  const __dirname = path.replace(/\/?[^/]*$/, "");
  return { require, module, exports: module.exports, __filename: path, __dirname };
}

/**
 * Standard input as a new stream.
 * @param {boolean} typed
 */
function inputStream(typed) {
  const { Readable } = require("stream");
  /** @type {string[] | undefined} */
  let chunks;
  const stream = new Readable({
    read() {
      chunks = chunks || (typed ? inputLines() : [inputLines().join("")]);
      const chunk = chunks.shift() || null;
      setImmediate(() => this.push(chunk));
    },
  });
  return Object.assign(stream, { fd: 0 });
}

/**
 * Prints an error that nothing caught, without this file's own frames.
 * @param {unknown} error
 */
function report(error) {
  const lines = require("util").inspect(error).split("\n");
  const shown = lines.filter((/** @type {string} */ line) => !line.includes(__filename));
  fs.writeSync(2, shown.join("\n") + "\n");
}

/** @param {Job} job */
function runOnce(job) {
  process.argv = [process.argv[0], job.path];
  if (job.typed) Object.defineProperty(process, "stdin", { value: inputStream(true) });
  process.on("uncaughtException", (/** @type {unknown} */ error) => {
    if (process.listenerCount("uncaughtException") > 1) return;
    report(error);
    process.exit(1);
  });
  setImmediate(start, job, process);
}

/** What process.exit() throws in a warm run, to end that and not the driver. */
const leaving = Symbol("exit");

/** Ends a server whose run could differ from a fresh one. The judge then does a fresh one. */
const giveUp = () => process.exit(1);

/**
 * A run with its own process object, streams, timers and modules. Code may go on after its
 * process.exit(), in a `finally` for one, but nothing that it does then is seen.
 */
class WarmRun {
  /** @param {Job} job */
  constructor(job) {
    /** @type {boolean | undefined} Whether it failed, once it has ended. */
    this.failed = undefined;
    this.isAwaiting = false;
    this.writesLater = false;
    /** @type {unknown[]} */
    this.timers = [];
    this.fs = { ...fs };
    for (const name of Object.keys(fs).filter((key) => /^(write|append|createWrite)/.test(key))) {
      this.fs[name] = this.untilEnd((/** @type {unknown[]} */ ...values) => {
        if (!name.endsWith("Sync")) this.writesLater = true;
        return fs[name](...values);
      });
    }
    this.process = this.newProcess(job);
    this.console = new console.Console(this.process.stdout, this.process.stderr);
    /** @type {Map<string, {exports: unknown}>} */
    this.modules = new Map();
    for (const name of /** @type {const} */ (["fs", "process", "console"])) {
      this.modules.set(name, { exports: this[name] });
    }
    this.context = this.newContext();
  }

  /** @param {Function} work */
  untilEnd(work) {
    return (/** @type {unknown[]} */ ...values) => {
      if (this.failed !== undefined) throw leaving;
      return work(...values);
    };
  }

  /** @param {number} fd */
  newOutput(fd) {
    const { Writable } = require("stream");
    /** @type {(bytes: unknown, encoding: unknown, done: () => void) => void} */
    const write = (bytes, _, done) => {
      if (this.failed === undefined) fs.writeSync(fd, bytes);
      done();
    };
    return Object.assign(new Writable({ write }), { fd });
  }

  /** @param {Job} job */
  newProcess({ path, typed }) {
    const values = {
      argv: [process.argv[0], path],
      env: { ...process.env },
      stdin: inputStream(typed),
      stdout: this.newOutput(1),
      stderr: this.newOutput(2),
      exit: this.untilEnd((/** @type {unknown} */ code) => {
        if (this.writesLater) giveUp(); // A real exit could cut that short.
        if (code !== undefined) process.exitCode = code;
        this.end();
        throw leaving;
      }),
      // The real one refuses the values that a fresh run would.
      get exitCode() {
        return process.exitCode;
      },
      set exitCode(code) {
        process.exitCode = code;
      },
    };
    process.exitCode = undefined;
    const own = Object.create(process, Object.getOwnPropertyDescriptors(values));
    require("events").call(own);
    own.openStdin = () => own.stdin;
    return own;
  }

  newContext() {
    const timed = (/** @type {Function} */ set) =>
      this.untilEnd((/** @type {unknown[]} */ ...values) => {
        const timer = set(...values);
        this.timers.push(timer);
        return timer;
      });
    const context = vm.createContext({
      process: this.process,
      console: this.console,
      setTimeout: timed(setTimeout),
      setInterval: timed(setInterval),
      ...{ setImmediate, clearTimeout, clearInterval, queueMicrotask, Buffer, performance },
    });
    return Object.assign(context, { global: vm.runInContext("globalThis", context) });
  }

  /**
   * The `require` of one file. It loads the solution's other files anew, into this run's context.
   * @param {string} path
   */
  requireFor(path) {
    const real = require("module").createRequire(path);
    return (/** @type {string} */ id) => {
      const file = real.resolve(id).replace(/^node:/, "");
      if (!this.modules.has(file) && file.startsWith("/")) {
        const loaded = { exports: {} };
        this.modules.set(file, loaded);
        const scope = commonNames(file, this.requireFor(file), loaded);
        const options = { filename: file, parsingContext: this.context };
        const body = vm.compileFunction(fs.readFileSync(file, "utf8"), Object.keys(scope), options);
        body.apply(loaded.exports, Object.values(scope));
      }
      return this.modules.get(file)?.exports ?? real(id);
    };
  }

  /** @param {Job} job */
  async begin(job) {
    this.isAwaiting = true;
    await start(job, this.process, this);
    this.isAwaiting = false;
  }

  /** Ends the run as Node ends a process. */
  end() {
    const listeners = this.process.listeners("exit");
    this.process.removeAllListeners("exit");
    for (const listener of listeners) listener(process.exitCode ?? 0);
    this.stop(Number(process.exitCode ?? 0) !== 0);
  }

  /** @param {boolean} failed */
  stop(failed) {
    this.failed = this.failed ?? failed;
    this.timers.forEach(clearTimeout);
    this.process.stdin.destroy();
  }

  /** Ends a run that has left the event loop nothing to do. */
  finish() {
    if (this.failed !== undefined) return;
    if (this.process.listenerCount("beforeExit") > 0) giveUp(); // It could keep the run going.
    if (this.isAwaiting) process.exitCode = 13; // Node's code for an await that never ends.
    try {
      this.end();
    } catch (error) {
      this.crash(error);
    }
  }

  /** @param {unknown} error */
  crash(error) {
    if (this.failed === undefined) report(error);
    this.stop(true);
  }
}

/** @param {Job} job */
function serve(job) {
  /** @type {WarmRun | undefined} */
  let current;
  const next = () => {
    current?.finish();
    fs.writeSync(4, current?.failed ? "1" : "0");
    if (fs.readSync(3, Buffer.alloc(1), 0, 1, null) === 0) process.exit(0);
    const run = (current = new WarmRun(job));
    setImmediate(() => run.begin(job).catch((error) => run.crash(error)));
  };
  for (const event of ["uncaughtException", "unhandledRejection"]) {
    process.on(event, (/** @type {unknown} */ error) => current?.crash(error));
  }
  process.on("beforeExit", next);
  next();
}

function main() {
  /** @type {string[]} */
  const words = process.argv.slice(2);
  const [path, name = ""] = words.filter((word) => !word.startsWith("--"));
  const [warm, typed, big] = ["--warm", "--typed", "--big"].map((flag) => words.includes(flag));
  const job = { path, name, source: fs.readFileSync(path, "utf8"), typed, big };
  if (warm) serve(job);
  else runOnce(job);
}

// The page runs solutions through these.
module.exports = { asScript, start };

if (require.main === module) {
  main();
} else if (require("worker_threads")?.isMainThread) {
  const source = fs.readFileSync(process.argv[1], "utf8");
  Object.assign(globalThis, judgeGlobals(source, process, console.log));
}
