// The seats that this device holds.

import type { TableGame } from "../shared/protocol.ts";
import { load, save } from "../shared/storage.ts";

export interface KnownTable {
  code: string;
  /** One for each player on this device. */
  tokens: string[];
  /** Those of players who have left or been removed, until their finished games have been collected. */
  former?: string[];
  /** For the list on the home page, once the table has been seen. */
  game?: TableGame;
  names?: string[];
  seen: number;
  /** The server said that it has no such table. */
  gone?: boolean;
}

const VERSION = 1;
/** Or as many as save files have brought. Enough that quick games do not push out a slow one. */
const TABLES_KEPT = 200;

/** Stands in where storage is blocked or full. The history entry carries it over a refresh. */
let unsaved: unknown = history.state?.tables;

export function isTable(table: KnownTable | null): boolean {
  const texts = (list: unknown) => Array.isArray(list) && list.every((item) => typeof item === "string");
  return typeof table?.code === "string" && Number.isFinite(table.seen) && texts(table.tokens) &&
    texts(table.names ?? []) && texts(table.former ?? []);
}

/** The latest first. Read anew each time, since another tab may have changed it. */
export function knownTables(): KnownTable[] {
  const stored = (unsaved ?? load("tables")) as { tables?: unknown } | null | undefined;
  return Array.isArray(stored?.tables) ? stored.tables.filter(isTable) : [];
}

export function hasHadASeat(): boolean {
  return (unsaved ?? load("tables")) !== undefined;
}

export function knownTable(code: string): KnownTable | undefined {
  return knownTables().find((table) => table.code === code);
}

export function tokensAt(code: string): string[] {
  return knownTable(code)?.tokens ?? [];
}

export function allTokens({ tokens, former = [] }: KnownTable): string[] {
  return [...new Set([...tokens, ...former])];
}

/** A table with no token left is forgotten. */
export function remember(code: string, changes: Partial<KnownTable>): void {
  const before = knownTables();
  const table = {
    code,
    tokens: [],
    ...before.find((known) => known.code === code),
    ...changes,
    seen: Date.now(),
  };
  const tables = [table, ...before.filter((known) => known.code !== code)];
  const stored = {
    version: VERSION,
    tables: tables.filter((table) => allTokens(table).length).slice(0, Math.max(TABLES_KEPT, before.length)),
  };
  unsaved = save("tables", stored) ? undefined : stored;
  if (unsaved) history.replaceState({ tables: unsaved }, "");
}

export function keepSeat(code: string, token: string): void {
  remember(code, { tokens: [...new Set([...tokensAt(code), token])] });
}

export function forgetSeat(code: string, token: string): void {
  remember(code, { tokens: tokensAt(code).filter((kept) => kept !== token) });
}

/** Forgets the seat, but not yet the games that were played in it. */
export function retireSeat(code: string, token: string): void {
  remember(code, { former: [...knownTable(code)?.former ?? [], token] });
  forgetSeat(code, token);
}
