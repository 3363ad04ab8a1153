// The service worker. The build puts every file of the mixer in one pack, and its address here.
// One request saves them all, so a visit never leaves half a release on the device.

declare const PACK: string;

// The page's DOM types and the worker's cannot be checked together, so here is the little that is used.
interface WorkerEvent extends Event {
  request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}
const worker = self as unknown as {
  registration: ServiceWorkerRegistration;
  clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void;
};

const FOLDER = worker.registration.scope;
// One host may serve several copies of the mixer, and other sites too.
const OURS = `huetable-mixer ${FOLDER} `;
const CACHE = OURS + PACK;
const TYPES: Record<string, string> = {
  html: "text/html",
  js: "text/javascript",
  css: "text/css",
  txt: "text/plain",
  webmanifest: "application/manifest+json",
};

async function unpack(): Promise<void> {
  const pack = await fetch(PACK);
  const files: Record<string, string> = await pack.json();
  const cache = await caches.open(CACHE);
  await Promise.all(
    Object.entries(files).map(([path, text]) => {
      const headers = new Headers({ "content-type": `${TYPES[path.split(".").pop()!]}; charset=utf-8` });
      // A saved page keeps the protections that its host gives it.
      for (const name of ["content-security-policy", "referrer-policy", "x-content-type-options"]) {
        if (pack.headers.has(name)) headers.set(name, pack.headers.get(name)!);
      }
      return cache.put(path, new Response(text, { headers }));
    }),
  );
  await worker.skipWaiting();
}

/** The release before this one stays, for a tab that is still running it and opens another mode. */
async function forgetOldReleases(): Promise<void> {
  const older = (await caches.keys()).filter((name) => name.startsWith(OURS) && name !== CACHE);
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

async function respond(request: Request): Promise<Response> {
  const address = request.url.split(/[?#]/)[0];
  const saved =
    await caches.match(address === FOLDER ? `${FOLDER}index.html` : address, { cacheName: CACHE }) ??
      (address.startsWith(`${FOLDER}assets/`) ? await caches.match(address) : undefined);
  return saved ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(unpack()));
worker.addEventListener("activate", (event) => event.waitUntil(forgetOldReleases()));
worker.addEventListener("fetch", (event) => {
  const { method, url } = event.request;
  if (method === "GET" && url.startsWith(FOLDER)) event.respondWith(respond(event.request));
});
