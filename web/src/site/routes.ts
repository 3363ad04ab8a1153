// Addresses are relative to the page's <base>, which is the site's root wherever it is mounted.

import { useLayoutEffect, useState } from "preact/hooks";
import { unescaped } from "../shared/links.ts";
import { isOnDevice, mended, readCode } from "./addresses.ts";

export { isOnDevice, pathIn, tablePath } from "./addresses.ts";

type Route =
  | { page: "replay" | "unknown" }
  /** `named` may be a page of some game's own. */
  | { page: "home"; named: string | null }
  /** `visit` differs each time that the address does. */
  | { page: "table"; code: string; tv: boolean; visit: number };

let visits = 0;

const root = () => new URL(document.baseURI).pathname;

/** Puts the address right before any page reads it. */
export function mendAddress(): void {
  // An exported page's base is relative to the address.
  document.querySelector("base")?.setAttribute("href", document.baseURI);
  const address = location.pathname.slice(root().length) + location.search + location.hash;
  history.replaceState(history.state, "", location.origin + root() + mended(address));
}

function currentRoute(): Route {
  const path = location.pathname.slice(root().length);
  const query = new URLSearchParams(location.search);
  const code = query.get("table") ?? "";
  if (!path && isOnDevice(code)) return { page: "table", code, tv: false, visit: visits++ };
  if (!path) return { page: "home", named: query.get("page") };
  if (path === "replay") return { page: "replay" };
  if (!/^t\/./.test(path)) return { page: "unknown" };
  return { page: "table", code: readCode(unescaped(path.slice(2))), tv: query.has("tv"), visit: visits++ };
}

/** Changes the page without loading it again, so that sound stays allowed. */
export function go(path: string): void {
  history.pushState(null, "", new URL(path, document.baseURI));
  dispatchEvent(new PopStateEvent("popstate"));
  scrollTo(0, 0);
}

export function useRoute(): Route {
  const [route, setRoute] = useState(currentRoute);
  useLayoutEffect(() => {
    const moved = () => setRoute(currentRoute());
    addEventListener("popstate", moved);
    return () => removeEventListener("popstate", moved);
  }, []);
  return route;
}
