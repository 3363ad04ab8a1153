// A browser may clear a site's storage to make room, unless it has agreed to keep it.

import { load, save } from "../shared/storage.ts";

const ASKED = "local.asked-to-keep";
const WEEK_MS = 7 * 86_400_000;

/** Undefined where the browser cannot be asked, as over plain HTTP. */
export async function isLasting(): Promise<boolean | undefined> {
  return await navigator.storage?.persisted?.().catch(() => undefined);
}

export async function makeLasting(): Promise<boolean | undefined> {
  save(ASKED, Date.now());
  return await navigator.storage?.persist?.().catch(() => undefined);
}

/** For when there is something to lose. Firefox puts the question to the player, so it is not asked often. */
export function askToKeep(): void {
  if (!(Date.now() - Number(load(ASKED)) < WEEK_MS)) makeLasting();
}
