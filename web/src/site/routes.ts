// Addresses are relative to the page's <base>, which is the site's root wherever it is mounted.

import { useLayoutEffect, useState } from "preact/hooks";
import { asciiDigits } from "../shared/i18n.ts";

type Route =
  | { page: "replay" }
  /** `named` may be a page of some game's own. */
  | { page: "home"; named: string | null }
  /** `visit` differs each time that the address does. */
  | { page: "table"; code: string; tv: boolean; visit: number };

let visits = 0;

/** A table's code from what was typed or pasted: any letter case, spacing or digits, or its whole link. */
export function readCode(typed: string): string {
  const code = typed.match(/\/t\/([^/?#\s]+)/)?.[1] ?? typed;
  return asciiDigits(code).replace(/[^\p{L}\p{N}]/gu, "").toUpperCase();
}

export function tablePath(code: string): string {
  return `t/${encodeURIComponent(code)}`;
}

function currentRoute(): Route {
  const path = location.pathname.slice(new URL(document.baseURI).pathname.length);
  const query = new URLSearchParams(location.search);
  if (path === "replay") return { page: "replay" };
  if (!path.startsWith("t/")) return { page: "home", named: query.get("page") };
  const code = readCode(new URLSearchParams(`code=${path.slice(2)}`).get("code")!);
  return { page: "table", code, tv: query.has("tv"), visit: visits++ };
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
