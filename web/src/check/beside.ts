// Loads python.js or clang.js, which lie beside the page. Each is one line: "window.NAME = JSON;".

import { make } from "../dom.ts";

let wanted = new AbortController();

/** Gives up the files that are on their way, so that one which has stalled is asked for anew. */
export function stopLoading(): void {
  wanted.abort();
  wanted = new AbortController();
}

/** A page that is opened from a folder may not fetch its neighbours, but it may run them. */
async function byRunning(name: string): Promise<unknown> {
  const script = make("script", { src: `${name}.js` });
  await new Promise((resolve, reject) => {
    script.onload = resolve;
    script.onerror = reject;
    document.head.append(script);
  });
  return Reflect.get(window, name);
}

async function byFetching(name: string, onBytes: (bytes: number) => void): Promise<unknown> {
  let bytes = 0;
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, stream) {
      onBytes((bytes += chunk.length));
      stream.enqueue(chunk);
    },
  });
  const { body } = await fetch(`${name}.js`, { signal: wanted.signal });
  const script = await new Response(body?.pipeThrough(counter)).text();
  return JSON.parse(script.slice(`window.${name} = `.length, -1));
}

/** Throws if the file is missing, cut short or given up. `title` says what it holds. */
export async function loadBeside(
  name: string,
  title: string,
  onBytes: (bytes: number) => void = () => undefined,
): Promise<unknown> {
  const { signal } = wanted;
  const loading = location.protocol === "file:" ? byRunning(name) : byFetching(name, onBytes);
  const content = await loading.catch(() => undefined);
  if (content) return content;
  if (signal.aborted) throw new Error(`${title} was not loaded. The next check tries again.`);
  throw new Error(`${title} could not be loaded from ${name}.js, beside this page.`);
}
