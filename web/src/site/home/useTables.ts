import { useEffect, useState } from "preact/hooks";
import { askToKeep } from "../../save/lasting.ts";
import { collect } from "../history/collect.ts";
import { knownTables } from "../memory.ts";
import { keeping, server } from "../pocket/here.ts";
import { isOnDevice } from "../routes.ts";
import { keptSummaries, refreshSummaries } from "./summaries.ts";
import { type Standing, standings } from "./standing.ts";

const LOOK_EVERY_MS = 10_000;

/** This device's tables, followed while the page is in sight. `stale` if the server did not answer. */
export function useTables(): { tables: Standing[]; stale: boolean } {
  const [seen, setSeen] = useState(() => ({ kept: keptSummaries(), stale: false }));
  useEffect(() => {
    let { kept } = seen;
    let looking = false;
    const collectedUpTo = new Map<string, number>();

    async function collectNewGames(onDevice: boolean): Promise<void> {
      for (const [code, table] of Object.entries(kept)) {
        const numbers = table?.summary?.played ?? table?.left;
        if (isOnDevice(code) !== onDevice || !numbers || numbers.length === collectedUpTo.get(code)) continue;
        collectedUpTo.set(code, numbers.length);
        await collect(code, numbers);
      }
    }
    async function look(): Promise<void> {
      if (looking || document.hidden) return;
      looking = true;
      // Whichever is likelier to answer soon goes first.
      for (const onDevice of !keeping.value ? [false] : server ? [true, false] : [false, true]) {
        const fresh = await refreshSummaries(kept, Date.now(), onDevice).catch(() => null);
        kept = fresh ?? kept;
        setSeen(({ stale }) => ({ kept, stale: onDevice ? stale : !fresh }));
        if (fresh) await collectNewGames(onDevice);
      }
      looking = false;
    }

    if (knownTables().length) askToKeep();
    look();
    const timer = setInterval(look, LOOK_EVERY_MS);
    // `visibilitychange` also tells that the Back button has brought the page out of the browser's cache.
    const events = ["visibilitychange", "online"];
    for (const type of events) addEventListener(type, look);
    return () => {
      clearInterval(timer);
      for (const type of events) removeEventListener(type, look);
    };
  }, []);
  return { tables: standings(knownTables(), seen.kept), stale: seen.stale };
}
