// Keeping the site, and the life of this page's worker.

import { signal } from "@preact/signals-core";
import { makeLasting } from "../../save/lasting.ts";
import { appWorker } from "../app/register.ts";
import { MANIFESTS } from "../games.ts";
import { keeping, setKeeping } from "./here.ts";
import type { Errand } from "./messages.ts";
import { cacheName, isKept, keepRelease, ownRelease } from "./release.ts";

/** A number is the share that has been downloaded. The last three are failures. */
export type Status = "idle" | number | "starting" | "ready" | "interrupted" | "no-room" | "failed";

export const status = signal<Status>("idle");

let started: { worker: Promise<Worker>; life: AbortController } | undefined;

/** Why this browser can never keep the site. */
export function obstacle(): "plain-http" | "too-old" | undefined {
  if (!isSecureContext) return "plain-http";
  const needs = ["caches", "indexedDB", "WebAssembly", "DecompressionStream", "BroadcastChannel"];
  if (!navigator.serviceWorker || !needs.every((name) => name in globalThis)) return "too-old";
}

export function send(worker: Worker, errand: Errand, port: MessagePort): void {
  worker.postMessage(errand, [port]);
}

async function isInstalled(registration: ServiceWorkerRegistration): Promise<void> {
  const coming = registration.installing ?? registration.waiting;
  while (coming && !["activated", "redundant"].includes(coming.state)) {
    await new Promise((changed) => coming.addEventListener("statechange", changed, { once: true }));
  }
}

async function download(signal: AbortSignal): Promise<void> {
  status.value = 0;
  await keepRelease((share) => status.value = share, signal);
  // A solo game keeps itself, with a service worker of its own.
  const workers = ["./", ...MANIFESTS.flatMap((game) => "links" in game ? game.links.play : [])];
  await Promise.allSettled(workers.map(async (folder) => {
    const registration = await navigator.serviceWorker.register(new URL(`${folder}sw.js`, document.baseURI));
    await isInstalled(registration);
    await registration.update();
    await isInstalled(registration);
  }));
}

/** Python's files come from the service worker, which a first visit or a forced reload is not under. */
async function comeUnderServiceWorker(): Promise<void> {
  const workers = navigator.serviceWorker;
  if (workers.controller) return;
  const claimed = new Promise((resolve) => workers.addEventListener("controllerchange", resolve));
  (await appWorker())!.active!.postMessage("claim");
  if (!workers.controller) await claimed;
}

async function start(life: AbortSignal): Promise<Worker> {
  if (!await isKept()) await download(life);
  status.value = "starting";
  await comeUnderServiceWorker();
  const parts = (await ownRelease()).parts.map(({ kept }) => new URL(kept, document.baseURI).href);
  const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  const { port1, port2 } = new MessageChannel();
  send(worker, { kind: "start", cache: cacheName(), parts }, port2);
  await new Promise((resolve, reject) => {
    const end = () => reject(worker.terminate());
    if (life.aborted) end();
    life.addEventListener("abort", end);
    worker.onerror = reject;
    port1.onmessage = ({ data }) => data === true ? resolve(data) : reject(new Error(data));
  });
  // Python does not outlive an error of its own, but all that it held is stored.
  worker.onerror = stop;
  if (keeping.value === "asked") setKeeping("kept");
  status.value = "ready";
  return worker;
}

/** The worker, and a signal of its end. It first fetches whatever the device lacks of this release. */
export async function running(): Promise<[Worker, AbortSignal]> {
  if (!keeping.value) throw new Error("The player has not asked for the download.");
  if (!started) {
    const life = new AbortController();
    started = { life, worker: start(life.signal) };
    started.worker.catch((error) => {
      if (life.signal.aborted) return;
      const downloading = status.value !== "starting";
      console.warn(error);
      stop();
      status.value = error?.name === "QuotaExceededError"
        ? "no-room"
        : downloading
        ? "interrupted"
        : "failed";
    });
  }
  const { worker, life } = started;
  return [await worker, life.signal];
}

function stop(): void {
  started?.life.abort();
  started = undefined;
  status.value = "idle";
}

/** Goes on with a download, fetches an update, or just has the worker ready. `status` tells how it goes. */
export function resume(): void {
  running().catch(() => {});
}

export function keep(): void {
  if (!keeping.value) setKeeping("asked");
  makeLasting();
  resume();
}

/** The device's tables and finished games stay. */
export async function remove(): Promise<void> {
  setKeeping(null);
  stop();
  await caches.delete(cacheName());
}

addEventListener("online", () => status.value === "interrupted" && resume());
