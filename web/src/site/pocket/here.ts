// The little that every page knows of the pocket: the tables on the device itself. The rest is fetched on demand.

import { signal } from "@preact/signals-core";
import type { Carrier } from "../../shared/api.ts";
import { POCKET } from "../../shared/declared.ts";
import { load, save } from "../../shared/storage.ts";

const KEY = "local.pocket";
/** How long a server may be silent before the device does the work itself. */
const PATIENCE_MS = 3000;

const inHead = (selector: string) => document.querySelector<HTMLMetaElement>(selector);

/** Undefined if the site was built without a pocket. */
export const releaseAddress = inHead("meta[name=release]")?.content;
/** `none` on an exported site, and `away` when the page came from the device since the server did not answer. */
export const server = inHead("base")?.dataset.server as "none" | "away" | undefined;
/** Whether the player has asked to keep the site, and whether it has since run on this device. */
export const keeping = signal(load(KEY) as "asked" | "kept" | null | undefined);

export function setKeeping(state: typeof keeping.value): void {
  save(KEY, keeping.value = state);
}

/** Whether the device can hold a table of this game, once it keeps the site. */
export function fitsPocket(game: string): boolean {
  return Boolean(releaseAddress) && (POCKET.games as readonly string[]).includes(game);
}

export const loadPocket = () => import("./client.ts");

/** Sends each request to where it can be answered. */
export const carry: Carrier = async (path, request, onDevice) => {
  const here = async () => (await loadPocket()).call(path, request);
  if (onDevice || path.startsWith(`api/tables/${POCKET.prefix}`)) return here();
  const either = keeping.value === "kept" && POCKET.routes.some((route) => `/${path}`.startsWith(route));
  if (either && server) return here();
  if (server === "none") return Response.error();
  if (!either) return fetch(path, request);
  const silence = new Promise<void>((resolve) => setTimeout(resolve, PATIENCE_MS));
  const answer = await Promise.race([fetch(path, request).catch(() => {}), silence]);
  return answer && answer.status < 500 ? answer : here();
};
