// What the server last said of this device's tables. It is kept, so that the page is in order at once.

import { api } from "../../shared/api.ts";
import { LIMITS } from "../../shared/declared.ts";
import { isObject } from "../../shared/json.ts";
import type { HeldTable, Overview, TableSummary } from "../../shared/protocol.ts";
import { load, save } from "../../shared/storage.ts";
import { isOnDevice } from "../addresses.ts";
import { allTokens, type KnownTable, knownTables } from "../memory.ts";

/** Times are milliseconds since 1970. `left` has the numbers of the games that removed players played. */
export type KeptSummary =
  | { at: number; summary: TableSummary; missedSince?: never; left?: never; moved?: never }
  | { at: number; summary?: never; missedSince: number; left?: number[]; moved?: boolean };

/** By code. */
export type KeptSummaries = Partial<Record<string, KeptSummary>>;

const KEY = "local.sightings";
/** Another shape needs only another number: the server can say it all again. */
const VERSION = 2;
const LEAST_PAUSE_MS = 60_000;

export function keptSummaries(): KeptSummaries {
  const stored = load(KEY);
  return isObject(stored) && stored.version === VERSION && isObject(stored.tables)
    ? stored.tables as KeptSummaries
    : {};
}

/** A missing table is asked about ever more rarely. The server may only have been started on another database. */
function isWorthAsking({ gone, seen }: KnownTable, last: KeptSummary | undefined, now: number): boolean {
  if (gone) return false;
  if (last?.missedSince === undefined || seen > last.at) return true;
  return now - last.at > Math.max(LEAST_PAUSE_MS, last.at - last.missedSince);
}

/** Asks the server, or else the device, about its tables, and gives what is then known. Throws a `Refusal`. */
export async function refreshSummaries(
  before: KeptSummaries,
  now = Date.now(),
  onDevice = false,
): Promise<KeptSummaries> {
  const known = knownTables();
  const after: KeptSummaries = Object.fromEntries(known.map(({ code }) => [code, before[code]]));
  const held: HeldTable[] = known.filter((table) =>
    isOnDevice(table.code) === onDevice && isWorthAsking(table, before[table.code], now)
  )
    .map((table) => ({
      code: table.code,
      tokens: allTokens(table),
      stamp: before[table.code]?.summary?.stamp,
    }));
  while (held.length) {
    const body = { tables: held.splice(0, LIMITS.overview) };
    const { changed, gone, left, moved } = await api<Overview>("tables/overview", { body, onDevice });
    for (const summary of changed) after[summary.code] = { at: now, summary };
    for (const code of gone) {
      after[code] = {
        at: now,
        missedSince: before[code]?.missedSince ?? now,
        left: left?.[code],
        moved: moved?.includes(code),
      };
    }
  }
  if (known.length) save(KEY, { version: VERSION, tables: after });
  return after;
}
