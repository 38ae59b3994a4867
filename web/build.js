// Makes the page from its sources and the compiled engine: node build.js ENGINE PAGE EMSCRIPTEN
//
// A page that is opened from a file may not fetch its neighbours, so index.html holds everything
// but Python and Clang, which are scripts of their own.

import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { builtinModules, createRequire } from "node:module";
import { resolve } from "node:path";
import { createInterface } from "node:readline";
import { PassThrough } from "node:stream";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import { clangArchive, llvmPath } from "./clang-archive.js";
import { licences } from "./licences.js";

const [engineFolder = "", pageFolder = "", emscriptenFolder = ""] = process.argv.slice(2);

/** @type {string[]} */
const bundled = [];

/** @type {(type: string, bytes: Buffer) => string} */
const dataAddress = (type, bytes) => `data:${type};base64,${bytes.toString("base64")}`;

/** @type {(bytes: Uint8Array) => string} The page's unpack() undoes this. */
const packed = (bytes) => dataAddress("application/gzip", gzipSync(bytes));

/** @type {(bytes: Uint8Array) => string} A fifth smaller, and too slow for the large files. */
const tightlyPacked = (bytes) =>
  dataAddress("application/x-xz", execFileSync("xz", ["--lzma2=preset=6e,pb=0"], { input: bytes }));

/** @type {(name: string, content: object) => string} The page's loadBeside() reads this. */
const scriptOf = (name, content) => `window.${name} = ${JSON.stringify(content)};`;

/**
 * @param {string} entry
 * @param {Record<string, string>} texts Each becomes the module "packed:NAME".
 * @returns {Promise<string>}
 */
async function bundle(entry, texts = {}) {
  /** @type {import("esbuild").Plugin["setup"]} */
  const setup = (bundler) => {
    bundler.onResolve({ filter: /^packed:/ }, ({ path }) => ({ path, namespace: "packed" }));
    bundler.onLoad({ filter: /./, namespace: "packed" }, ({ path }) => ({
      contents: texts[path.replace("packed:", "")],
      loader: "text",
    }));
    // xz-decompress requires this, and uses it only under an old Node.
    bundler.onResolve({ filter: /^stream\/web$/ }, ({ path }) => ({ path, namespace: "none" }));
    bundler.onLoad({ filter: /./, namespace: "none" }, () => ({ contents: "" }));
  };
  const { outputFiles, metafile } = await build({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    write: false,
    metafile: true,
    format: "esm",
    target: ["chrome111", "firefox121", "safari17"],
    alias: { "engine:glue": resolve(engineFolder, "engine.mjs") },
    external: ["node:*", "ws"], // Pyodide imports these only under Node.
    loader: { ".woff2": "dataurl", ".svg": "dataurl", ".py": "text" },
    plugins: [{ name: "packed", setup }],
  });
  bundled.push(...Object.keys(metafile.inputs));
  return outputFiles.map(({ text }) => text).join("");
}

/** @type {(path: string) => string} */
const textOf = (path) => readFileSync(path, "utf8");

/** @type {(owner: object) => string[]} */
function functionsOf(owner) {
  const names = [];
  for (const name in owner) if (typeof Reflect.get(owner, name) === "function") names.push(name);
  return names;
}

/** @type {(id: string) => object} */
const require = createRequire(import.meta.url);

// By these the page tells what it lacks from what a solution has misspelt.
const nodeFunctions = [
  ...builtinModules.filter((id) => !id.startsWith("_")).map((id) => [id, functionsOf(require(id))]),
  ["process.stdin", functionsOf(new PassThrough())],
  ["readline.Interface", functionsOf(createInterface(new PassThrough()))],
];

const pyodide = "node_modules/pyodide";
const drivers = "../src/languages/drivers";

const python = {
  script: await bundle("src/worker/python.ts", {
    driver: textOf(`${drivers}/driver.py`),
    lock: JSON.stringify({ ...JSON.parse(textOf(`${pyodide}/pyodide-lock.json`)), packages: {} }),
  }),
  wasm: packed(readFileSync(`${pyodide}/pyodide.asm.wasm`)),
  library: packed(readFileSync(`${pyodide}/python_stdlib.zip`)),
};

const clang = scriptOf("clang", {
  compiler: await bundle("src/clang/compiler.ts"),
  runner: await bundle("src/clang/run.ts"),
  llvm: packed(readFileSync(llvmPath)),
  archive: packed(await clangArchive(engineFolder)),
});

const frame = await bundle("src/check/frame.ts");
const script = await bundle("src/main.ts", {
  engine: tightlyPacked(readFileSync(resolve(engineFolder, "engine.wasm"))),
  worker: await bundle("src/worker/main.ts", {
    driver: textOf(`${drivers}/driver.cjs`),
    "node-functions": JSON.stringify(nodeFunctions),
  }),
  frame,
  "clang-bytes": String(clang.length),
  "picture-style": await bundle("src/style/picture.css"),
});

/** @type {(code: string) => string} */
const hashOf = (code) => `'sha256-${createHash("sha256").update(code).digest("base64")}'`;

// Workers inherit this, so not even a pasted solution can reach another host. 'self' is for
// python.js and clang.js, and the frame around a solution takes it away.
const policy = [
  "default-src 'none'",
  `script-src ${hashOf(script)} ${hashOf(frame)} 'self' data: 'unsafe-eval'`,
  "style-src 'unsafe-inline'",
  "connect-src 'self' data:",
  ...["worker", "img", "font"].map((kind) => `${kind}-src data:`),
].join("; ");

const head = `<meta http-equiv="Content-Security-Policy" content="${policy}" />
    <link rel="icon" href="${dataAddress("image/svg+xml", readFileSync("src/sweet.svg"))}" />
    <style>${await bundle("src/style/page.css")}</style>`;

// A page that GitHub publishes can point to its own source.
const { GITHUB_SERVER_URL: server, GITHUB_REPOSITORY: repository } = process.env;
const source =
  server && repository
    ? `<a href="${server}/${repository}">its source code</a>`
    : "the same source code as this page, which you can get from whoever published the page";

const page = textOf("src/index.html")
  .replace("<!-- source -->", () => source)
  .replace("<!-- head -->", () => head)
  .replace("<!-- script -->", () => `<script type="module">${script}</script>`);

mkdirSync(pageFolder, { recursive: true });
writeFileSync(resolve(pageFolder, "index.html"), page);
writeFileSync(resolve(pageFolder, "python.js"), scriptOf("python", python));
writeFileSync(resolve(pageFolder, "clang.js"), clang);
writeFileSync(resolve(pageFolder, "licences.txt"), licences(bundled, emscriptenFolder));
