// The worker that holds a page's tables. It starts Python, and passes messages to `huetable/pocket/tables.py`.

import type { PyodideAPI } from "pyodide";
import type { Errand } from "./messages.ts";
import { shelf } from "./shelf.ts";

interface Pocket {
  call(
    method: string,
    path: string,
    token: string,
    body: unknown,
    send: (part: unknown) => void,
  ): Promise<void>;
  converse(code: string, receive: () => Promise<unknown>, send: (text: string) => void): Promise<void>;
  appended(code: string): Promise<void>;
}

const PACKAGES = "/packages";
const STANDARD = "python_stdlib.zip";
const COMPILED = "x-compiled";

let python: PyodideAPI;
let pocket: Pocket;

async function start(cacheName: string, parts: string[]): Promise<void> {
  const cache = await caches.open(cacheName);
  const loader = parts.find((part) => part.endsWith("/pyodide.mjs"))!;
  const { loadPyodide }: typeof import("pyodide") = await import(/* @vite-ignore */ loader);
  const archives = parts.filter((part) => part.endsWith(".zip"));
  python = await loadPyodide({ indexURL: new URL("./", loader).href, env: { PYTHONPATH: PACKAGES } });
  for (const address of archives.filter((part) => !part.endsWith(STANDARD))) {
    python.unpackArchive(await (await cache.match(address))!.arrayBuffer(), "zip", { extractDir: PACKAGES });
  }
  python.runPython("import importlib; importlib.invalidate_caches()");
  const tabs = new BroadcastChannel("huetable-pocket");
  pocket = python.pyimport("huetable.pocket.tables").Pocket(shelf((code) => tabs.postMessage(code)));
  tabs.onmessage = ({ data }) => pocket.appended(data);
  for (const address of archives) await compile(cache, address);
}

/** Puts an archive back with its modules compiled, unless that has been done. */
async function compile(cache: Cache, address: string): Promise<void> {
  const kept = (await cache.match(address))!;
  if (kept.headers.has(COMPILED)) return;
  const compiled = python.pyimport("huetable.pocket.compiling")
    .compiled_archive(
      python.toPy(await kept.arrayBuffer()),
      address.endsWith(STANDARD) ? undefined : PACKAGES,
    );
  await cache.put(address, new Response(compiled.toJs(), { headers: { [COMPILED]: "yes" } }));
  compiled.destroy();
}

function messagesOf(port: MessagePort): () => Promise<unknown> {
  const reader = new ReadableStream({
    start: (queue) => void (port.onmessage = ({ data }) => queue.enqueue(data)),
  }).getReader();
  return async () => (await reader.read()).value;
}

function run(errand: Errand, port: MessagePort): Promise<void> {
  const send = (message: unknown) => port.postMessage(message);
  if (errand.kind === "start") {
    return start(errand.cache, errand.parts).then(() => send(true), (why) => send(`${why}`));
  }
  if (errand.kind === "socket") return pocket.converse(errand.code, messagesOf(port), send);
  return pocket.call(errand.method, errand.path, errand.token, python.toPy(errand.body), send);
}

addEventListener("message", async ({ data, ports: [port] }: MessageEvent<Errand>) => {
  try {
    await run(data, port);
  } finally {
    port.postMessage(null);
  }
});
