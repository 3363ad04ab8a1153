// The site's service worker. A page comes from its host whenever that answers, so nobody gets an old one. If it does
// not, the page is the one that the player has kept (see pocket/release.ts), or else an apology. It also opens
// notifications, and never answers for the API.

// The page's DOM types and the worker's cannot be checked together, so here is the little that is used.
interface SiteEvent extends Event {
  request: Request;
  notification: Notification;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}
const site = self as unknown as {
  registration: ServiceWorkerRegistration;
  clients: {
    matchAll(options: object): Promise<{ url: string; focus(): Promise<unknown> }[]>;
    claim(): Promise<void>;
    openWindow(url: string): Promise<unknown>;
  };
  skipWaiting(): Promise<void>;
  addEventListener(type: string, listener: (event: SiteEvent) => void): void;
};

const ROOT = site.registration.scope;
const KEPT = { cacheName: `huetable-kept ${ROOT}` };
/** The site's own pages. A solo game has a worker of its own, and one host may serve other sites too. */
const PAGES = /^(replay\/?|index\.html|t\/.*)?$/;
const FILES = /^(assets|pocket\/kept)\//;
/** What a proxy answers when the server behind it is stopped. */
const PROXY_ALONE = [502, 503, 504];
/** How long a host may be silent before a kept page is shown. */
const PATIENCE_MS = 3000;

const isSaved = async (folder: string) => Boolean(await caches.match(`${folder}index.html`));

/** `install.ts` leaves it there, in the player's language, with a hidden link for each solo game. */
async function apology(): Promise<Response | undefined> {
  const page = await caches.match(`${ROOT}offline`);
  if (!page) return;
  let text = await page.text();
  for (const [link, folder] of text.matchAll(/<a hidden href="(.*?)">/g)) {
    if (await isSaved(folder)) text = text.replace(link, link.replace(" hidden", ""));
  }
  return new Response(text, page);
}

async function pageOr(request: Request, standIn: () => Promise<Response | undefined>): Promise<Response> {
  const page = await fetch(request).catch(() => Response.error());
  return page.type === "error" || PROXY_ALONE.includes(page.status) ? await standIn() ?? page : page;
}

async function sitePage(request: Request): Promise<Response> {
  const kept = await caches.match(`${ROOT}kept-page`, KEPT);
  if (!kept) return pageOr(request, apology);
  const tooLate = new Promise<Response>((resolve) => setTimeout(resolve, PATIENCE_MS, kept));
  return Promise.race([pageOr(request, () => Promise.resolve(kept)), tooLate]);
}

/** A solo game's address without its slash is outside its own worker's reach. */
async function withSlash(path: string, url: string): Promise<Response | undefined> {
  if (await isSaved(`${ROOT}${path}/`)) return Response.redirect(url.replace(ROOT + path, "$&/"));
}

async function bringUp(url: string): Promise<unknown> {
  const windows = await site.clients.matchAll({ type: "window", includeUncontrolled: true });
  return windows.find((window) => window.url.startsWith(url))?.focus() ?? site.clients.openWindow(url);
}

site.addEventListener("install", (event) => event.waitUntil(site.skipWaiting()));
site.addEventListener("fetch", (event) => {
  const { request } = event;
  if (!request.url.startsWith(ROOT)) return;
  const [path] = request.url.slice(ROOT.length).split(/[?#]/);
  if (FILES.test(path)) event.respondWith(caches.match(request, KEPT).then((kept) => kept ?? fetch(request)));
  else if (request.mode !== "navigate") return;
  else if (PAGES.test(path)) event.respondWith(sitePage(request));
  else if (/^\w+$/.test(path)) event.respondWith(pageOr(request, () => withSlash(path, request.url)));
});
site.addEventListener("message", (event) => event.waitUntil(site.clients.claim()));
site.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(bringUp(event.notification.data?.url ?? ROOT));
});
