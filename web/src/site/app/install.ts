// What an installed site needs besides its manifest: the worker, and a page for when there is no server.

import { t } from "../../shared/i18n.ts";
import { MANIFESTS } from "../games.ts";
import { appWorker } from "./register.ts";

const STYLE = `
  body { max-width: 24rem; margin: 20vh auto; padding: 1rem; background: #2a263b; color: #faf8f3;
    font: 1.1rem/1.5 system-ui, sans-serif; text-align: center }
  a:not([hidden]) { display: block; margin: 0.75rem 0; padding: 0.75rem; border: 1px solid; border-radius: 12px; color: inherit }`;

const address = (path: string) => new URL(path, document.baseURI).href;

/** The worker shows the links of those that have been saved on the device. */
function soloGames(): string[] {
  return MANIFESTS.filter((game) => "links" in game).map(({ name, links }) =>
    `<a hidden href="${address(links.play)}">${t("offline-play", { game: t(`game-${name}`) })}</a>`
  );
}

function offlinePage(): string {
  const { lang, dir } = document.documentElement;
  return `<!DOCTYPE html><html lang="${lang}" dir="${dir}">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <title>${t("huetable")}</title><style>${STYLE}</style>
    <body ononline="location.reload()"><main>
      <h1>${t("offline-title")}</h1><p>${t("offline-about")}</p>
      <a href="" onclick="location.reload()">${t("reload")}</a>${soloGames().join("")}
    </main>`;
}

export async function prepareApp(): Promise<void> {
  if (!await appWorker()) return;
  const page = new Response(offlinePage(), { headers: { "content-type": "text/html; charset=utf-8" } });
  // With no room for it, the browser shows its own.
  await caches.open("huetable-site").then((cache) => cache.put(address("offline"), page)).catch(() => {});
}
