// The API and a table's socket, as the worker gives them.

import { effect } from "@preact/signals-core";
import { createStore, get, set } from "idb-keyval";
import { go } from "../routes.ts";
import { type Socket, sockets } from "../session/link.ts";
import { running, send, status } from "./running.ts";
import { lastEntry } from "./shelf.ts";

export { resume } from "./running.ts";

export async function call(path: string, request: RequestInit): Promise<Response> {
  const { method = "GET", headers, body, signal } = request;
  const token = new Headers(headers).get("Authorization")?.split(" ")[1] ?? "";
  const [worker, life] = await running();
  const { port1, port2 } = new MessageChannel();
  send(worker, {
    kind: "call",
    method,
    path: `/${path}`,
    token,
    body: await new Response(body).arrayBuffer(),
  }, port2);
  return new Promise((resolve, reject) => {
    const text = new ReadableStream({
      start(queue) {
        const fail = () => reject(queue.error());
        for (const end of [life, signal]) end?.addEventListener("abort", fail);
        port1.onmessage = ({ data }) => {
          if (typeof data === "number") resolve(new Response(text, { status: data }));
          else if (queue.desiredSize === null) port1.close();
          else if (data !== null) queue.enqueue(new TextEncoder().encode(data));
          else {
            life.removeEventListener("abort", fail);
            port1.close();
            reject(queue.close());
          }
        };
      },
      cancel: () => port1.close(),
    });
  });
}

/** The last state that each seat was shown, by its token. It is only a copy, so it may be lost. */
const shown = createStore("huetable-pocket-shown", "states");

/** Nothing if the table has gone on since, as when its tab was closed in the middle of a move. */
async function lastShown(code: string, token: string): Promise<string | undefined> {
  const [state, entry] = await Promise.all([get<string>(token, shown), lastEntry(code)]);
  const [, position] = JSON.parse(entry ?? "[]");
  if (state && JSON.parse(state).version === position + 1) return state;
}

/** While Python starts, it shows the table as it was left. A move that is made meanwhile waits in its port. */
class PocketSocket implements Socket {
  onopen: Socket["onopen"] = null;
  onmessage: Socket["onmessage"] = null;
  onclose: Socket["onclose"] = null;

  private readonly channel = new MessageChannel();

  constructor(code: string, token: string | null) {
    this.open(code, token).catch(this.closed);
  }

  send(text: string): void {
    // A worker that is starting or thinking would seem to be a dead line.
    if (JSON.parse(text).type === "ping") setTimeout(() => this.onmessage?.({ data: '{"type":"pong"}' }));
    else this.channel.port1.postMessage(text);
  }

  close(): void {
    this.channel.port1.postMessage(null);
  }

  private closed = () => this.onclose?.();

  private async open(code: string, token: string | null): Promise<void> {
    const last = token && await lastShown(code, token).catch(() => {});
    await Promise.resolve(); // Whoever made this socket has yet to listen.
    this.onopen?.();
    if (last && status.value !== "ready") this.onmessage?.({ data: last });
    let told = Promise.resolve();
    this.channel.port1.onmessage = ({ data }) => {
      const copy = token && data?.startsWith('{"type":"state"') && set(token, data, shown).catch(() => {});
      // In their order, and each state once its copy is stored.
      told = Promise.all([told, copy]).then(() => data === null ? this.closed() : this.onmessage?.({ data }));
    };
    const [worker, life] = await running();
    life.addEventListener("abort", this.closed);
    send(worker, { kind: "socket", code }, this.channel.port2);
  }
}

sockets.onDevice = (code, token) => new PocketSocket(code, token);

/** What tells one of the site's pages from another. Undefined for any other address. */
function pageAt(address: string): string | undefined {
  const { href, searchParams } = new URL(address);
  const path = href.split(/[?#]/)[0].replace(document.baseURI, "");
  return path === "replay"
    ? path
    : path
    ? undefined
    : `${searchParams.get("page")} ${searchParams.get("table")}`;
}

/** A page that is loaded anew must start Python anew. */
function followInPlace(event: MouseEvent): void {
  const link = (event.target as Element).closest<HTMLAnchorElement>("a[href]:not([target], [download])");
  if (!link || event.defaultPrevented || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) {
    return;
  }
  if ([undefined, pageAt(location.href)].includes(pageAt(link.href))) return;
  event.preventDefault();
  go(link.href);
}

effect(() => {
  if (!["starting", "ready"].includes(`${status.value}`)) return;
  addEventListener("click", followInPlace);
  return () => removeEventListener("click", followInPlace);
});
