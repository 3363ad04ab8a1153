// The site's service worker. It keeps no copy of the site, so nobody gets an old one, and never answers for the API.
// It lets the site be installed, shows a page of its own when the server cannot be reached, and opens notifications.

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
    openWindow(url: string): Promise<unknown>;
  };
  skipWaiting(): Promise<void>;
  addEventListener(type: string, listener: (event: SiteEvent) => void): void;
};

const ROOT = site.registration.scope;
/** The site's own pages. A solo game has a worker of its own, and one host may serve other sites too. */
const PAGES = /^(replay|t\/[^?#]*)?([?#]|$)/;
/** What a proxy answers when the server behind it is stopped. */
const PROXY_ALONE = [502, 503, 504];

async function pageOrApology(request: Request): Promise<Response> {
  const page = await fetch(request).catch(() => Response.error());
  if (page.type !== "error" && !PROXY_ALONE.includes(page.status)) return page;
  // `install.ts` leaves it there, in the player's language.
  return await caches.match(`${ROOT}offline`) ?? page;
}

async function bringUp(url: string): Promise<unknown> {
  const windows = await site.clients.matchAll({ type: "window", includeUncontrolled: true });
  return windows.find((window) => window.url.startsWith(url))?.focus() ?? site.clients.openWindow(url);
}

site.addEventListener("install", (event) => event.waitUntil(site.skipWaiting()));
site.addEventListener("fetch", (event) => {
  const { mode, url } = event.request;
  if (mode === "navigate" && PAGES.test(url.slice(ROOT.length))) {
    event.respondWith(pageOrApology(event.request));
  }
});
site.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(bringUp(event.notification.data?.url ?? ROOT));
});
