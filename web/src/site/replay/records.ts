// Getting a record, from a table or a file, and having the server turn it into frames.

import { api, apiBlob } from "../../shared/api.ts";
import { LIMITS } from "../../shared/declared.ts";
import { jsonText } from "../../shared/json.ts";
import type { ErrorMessage, Replay } from "../../shared/protocol.ts";
import { keptGame } from "../history/store.ts";
import { tokensAt } from "../memory.ts";

type Cause = "empty" | "unreadable" | "offline" | "no_board" | ErrorMessage["code"];

interface Details {
  message?: string;
  /** The place of the event at fault. */
  event?: number | null;
  /** The game that has no board. */
  game?: string;
}

export class Unopened extends Error {
  constructor(readonly code: Cause, readonly details: Details = {}) {
    super(code);
  }
}

const tablePath = (code: string) => `tables/${encodeURIComponent(code)}`;

/** A table's game, from 1, or its last. The device's own copy outlives the table. */
export async function recordAtTable(
  code: string,
  number?: number,
): Promise<{ record: Blob; player?: number }> {
  const kept = number && await keptGame({ code, number });
  if (kept) return { record: new Blob([JSON.stringify(kept.record)]), player: kept.yours[0] };
  const path = `${tablePath(code)}/record${number ? `?game=${number}` : ""}`;
  return { record: await apiBlob(path, { token: tokensAt(code)[0] }) };
}

/** How many games a table has finished. Undefined if it is gone, or cannot be asked. */
export function gamesAtTable(code: string): Promise<number | undefined> {
  return api<{ games: number }>(`${tablePath(code)}/games`).then(({ games }) => games, () => undefined);
}

function isJson(text: string): boolean {
  try {
    return typeof JSON.parse(text) === "object";
  } catch {
    return false;
  }
}

/** A file holds one record, or one a line. A single one goes to the server as the bytes that were saved. */
export async function recordsInFile(file: Blob): Promise<Blob[]> {
  if (file.size > LIMITS.body) throw new Unopened("too_large");
  const buffer = await file.arrayBuffer().catch(() => null);
  if (!buffer) throw new Unopened("unreadable");
  const bytes = new Uint8Array(buffer);
  const lines = jsonText(bytes).split(/[\r\n]/).map((line) => line.trim()).filter(Boolean);
  if (!lines.length) throw new Unopened("empty");
  const isRecord = (line: string) => line.includes('"events"') && isJson(line);
  return lines.length > 1 && lines.some(isRecord)
    ? lines.map((line) => new Blob([line]))
    : [new Blob([bytes])];
}

/** The history entry carries an opened file over a reload. */
export function keepOpen(bytes: ArrayBuffer, which: number): void {
  history.replaceState({ ...history.state, opened: { bytes, which } }, "");
}

export function keptOpen(): { file: Blob; which: number } | null {
  const opened = history.state?.opened;
  return opened ? { file: new Blob([opened.bytes]), which: opened.which } : null;
}

/** Every position of the record, as `seat` saw it. */
export function replayOf(record: Blob, seat: number | null): Promise<Replay> {
  return api(seat === null ? "replay" : `replay?seat=${seat}`, { body: record });
}
