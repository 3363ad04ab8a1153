// The address by which other devices reach the site. It changes when its owner lets phones join.

import { useEffect, useState } from "preact/hooks";
import { api } from "../api.ts";
import type { SiteInfo } from "../protocol.ts";
import { save } from "../storage.ts";

const CHANGED = "local.phones";
const readers = new Set<(site: SiteInfo) => void>();
let known: SiteInfo | null = null;

function learn(site: SiteInfo): void {
  known = site;
  for (const reader of readers) reader(site);
}

export function isLocal(url: string): boolean {
  return /^(localhost|127\.[\d.]+|\[::1\])$/.test(new URL(url).hostname);
}

export interface SiteAddress {
  /** Ends in a slash. */
  root: string;
  /** No other device can open `root`. */
  unreachable: boolean;
  /** What the person who started the server can choose. */
  phones: SiteInfo["phones"];
  /** Throws a `Refusal`. */
  letPhonesJoin(allowed: boolean, address?: string): Promise<void>;
}

/** `own` is the site's root as this page has it. Unless `asking`, that is taken at its word. */
export function useSiteAddress(own = document.baseURI, asking = true): SiteAddress {
  const [site, setSite] = useState(known);
  useEffect(() => {
    if (!asking) return;
    const ask = () => void api<SiteInfo>("site", { root: own }).then(learn, () => {});
    // The button may have been pressed in another window, or the server started again.
    const askIfChanged = (event: StorageEvent) => event.key?.endsWith(CHANGED) && ask();
    if (!known || isLocal(own)) ask();
    readers.add(setSite);
    if (isLocal(own)) addEventListener("focus", ask);
    addEventListener("storage", askIfChanged);
    return () => {
      readers.delete(setSite);
      removeEventListener("focus", ask);
      removeEventListener("storage", askIfChanged);
    };
  }, []);
  const root = site?.url ?? own;
  return {
    root,
    // Behind a proxy the server is on loopback too, but then the page's own address is not.
    unreachable: isLocal(root) && site !== null,
    phones: site?.phones,
    async letPhonesJoin(allowed, address) {
      learn(await api<SiteInfo>("site/phones", { root: own, method: "PUT", body: { allowed, address } }));
      save(CHANGED, Date.now());
    },
  };
}
