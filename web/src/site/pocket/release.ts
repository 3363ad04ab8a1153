// Keeping a release on the device: the site's files and Python's, in one cache. Each has its content in its
// address, and the page goes in after all that it needs. So no page can meet a file of another release.

import { releaseAddress, server } from "./here.ts";

interface Download {
  address: string;
  bytes: number;
}

export interface Release {
  /** A pack of the site's files. */
  site: Download;
  /** Python's files, each with its address once it is unpacked. */
  parts: (Download & { kept: string })[];
}

const TYPES: Record<string, string> = {
  html: "text/html; charset=utf-8",
  js: "text/javascript; charset=utf-8",
  mjs: "text/javascript; charset=utf-8",
  css: "text/css; charset=utf-8",
  svg: "image/svg+xml",
  wasm: "application/wasm",
};
/** A worker's own. Unlike a page, it may compile WebAssembly. */
const WORKER_POLICY = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'";
const POLICY = "content-security-policy";
/** `app/worker.ts` serves the page. The other has the addresses that go with it. */
const [PAGE, CONTENTS] = ["kept-page", "kept-contents"];

const whole = (path: string) => new URL(path, document.baseURI).href;
/** One host may serve several copies of the site. */
export const cacheName = () => `huetable-kept ${document.baseURI}`;

async function fetched(address: string, signal?: AbortSignal): Promise<Response> {
  const response = await fetch(address, { signal });
  if (!response.ok) throw new Error(`${response.status} for ${address}`);
  return response;
}

/** The one that this page belongs to. */
export async function ownRelease(): Promise<Release> {
  return (await caches.match(releaseAddress!, { cacheName: cacheName() }) ?? await fetched(releaseAddress!))
    .json();
}

export async function isKept(): Promise<boolean> {
  return Boolean(await caches.match(releaseAddress!, { cacheName: cacheName() }));
}

export function bytesOf({ site, parts }: Release): number {
  return [site, ...parts].reduce((sum, { bytes }) => sum + bytes, 0);
}

function file(path: string, content: BodyInit, policy = WORKER_POLICY): Response {
  const type = TYPES[path.split(".").pop()!] ?? "application/octet-stream";
  return new Response(content, { headers: { "content-type": type, ...policy && { [POLICY]: policy } } });
}

/** Fetches what the device lacks of this page's release. What was whole before an interruption is not fetched again. */
export async function keepRelease(progress: (share: number) => void, signal: AbortSignal): Promise<void> {
  const [cache, release] = [await caches.open(cacheName()), await ownRelease()];
  let received = 0;
  const count = (bytes: number) => progress(Math.min(1, (received += bytes) / bytesOf(release)));

  /** gzip's checksum refuses a file that is cut short or spoiled. */
  async function unpacked({ address }: Download): Promise<[Blob, Headers]> {
    const { body, headers } = await fetched(address, signal);
    const counter = new TransformStream({
      transform(chunk, next) {
        count(chunk.length);
        next.enqueue(chunk);
      },
    });
    const content = body!.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"));
    return [await new Response(content).blob(), headers];
  }

  for (const part of release.parts) {
    if (await cache.match(part.kept)) count(part.bytes);
    else await cache.put(part.kept, file(part.kept, (await unpacked(part))[0]));
  }
  const [pack, headers] = await unpacked(release.site);
  const texts: Record<string, string> = JSON.parse(await pack.text());
  const assets = Object.keys(texts).filter((path) => path.startsWith("assets/"));
  await Promise.all(assets.map((path) => cache.put(path, file(path, texts[path]))));

  const base = `<base href="${document.baseURI}" data-server="${server === "none" ? "none" : "away"}">`;
  const page = texts["index.html"].replace("<head>", () => `<head>${base}`);
  // A kept page has the protections that its host gives it.
  await cache.put(PAGE, file("index.html", page, headers.get(POLICY) ?? ""));
  await forgetOlder(cache, [releaseAddress!, ...assets, ...release.parts.map(({ kept }) => kept)]);
  await cache.put(releaseAddress!, new Response(JSON.stringify(release)));
}

/** The release before this one stays, for a tab that is still running it. */
async function forgetOlder(cache: Cache, contents: string[]): Promise<void> {
  const before: string[] = await (await cache.match(CONTENTS))?.json() ?? [];
  const wanted = new Set([PAGE, CONTENTS, ...contents, ...before].map(whole));
  for (const request of await cache.keys()) if (!wanted.has(request.url)) await cache.delete(request);
  await cache.put(CONTENTS, new Response(JSON.stringify(contents)));
}
