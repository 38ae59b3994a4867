// Starts the engine in a worker, from what build.js has put inside the page.

import engine from "packed:engine";
import frameScript from "packed:frame";
import workerSource from "packed:worker";
import { XzReadableStream } from "xz-decompress";
import { make } from "./dom.ts";
import { scriptAddress } from "./unpack.ts";

const wasm = fetch(engine).then(({ body }) =>
  new Response(body && new XzReadableStream(body)).arrayBuffer(),
);

const address = scriptAddress(workerSource);

async function started(worker: Worker | MessagePort): Promise<void> {
  const reply = new Promise((resolve, reject) => {
    worker.onmessage = resolve;
    worker.addEventListener("error", reject);
  });
  worker.postMessage({ wasm: await wasm });
  await reply;
}

export async function startWorker(): Promise<Worker> {
  const worker = new Worker(address, { type: "module" });
  await started(worker);
  return worker;
}

export interface Sandbox {
  port: MessagePort;
  end(): void;
}

/**
 * A worker for a solution. One that runs out of memory takes its whole process with it, so it lives
 * in a sandboxed frame, which gets a process of its own. The frame is a pixel on the screen, since
 * a browser starves the process of a hidden one. Its policy takes away the page's own host.
 */
export async function startSandbox(): Promise<Sandbox> {
  const policy = "script-src 'unsafe-inline' 'unsafe-eval' data:; connect-src data:";
  const srcdoc = `<meta http-equiv="Content-Security-Policy" content="${policy}">
    <script>${frameScript}</script>`;
  const unseen = { "aria-hidden": "true", tabindex: "-1" };
  const frame = make("iframe", { sandbox: "allow-scripts", srcdoc, ...unseen });
  const { port1: port, port2 } = new MessageChannel();
  frame.onload = () => frame.contentWindow?.postMessage(address, "*", [port2]);
  document.body.append(frame);
  await started(port);
  return {
    port,
    end() {
      port.close();
      frame.remove();
    },
  };
}
