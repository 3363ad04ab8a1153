// What this device has already been told about a table, so that a later visit tells only what is new.

import { signal } from "@preact/signals";
import type { House } from "../../shared/protocol.ts";
import { load, save } from "../../shared/storage.ts";
import { knownTables } from "../memory.ts";

export interface Noted {
  host?: number | null;
  house?: House;
  /** By player: the `stamp` that needs no offer, being this device's own or one that it has answered. */
  stamps?: Partial<Record<number, number>>;
  /** The id of the last notice that was told. */
  notice?: number;
  /** The id of the last line of chat that was read. */
  read?: number;
  /** The last position that was on the screen: its deal, and its count of events. */
  shown?: [deal: number, count: number];
}

const KEY = "local.notes";

function stored(): Partial<Record<string, Noted>> {
  return Object(load(KEY));
}

export class Notes {
  /** Stands in where storage is blocked, and has whoever reads the notes follow them. */
  private readonly latest = signal<Noted>({});

  constructor(private readonly code: string) {}

  /** Read anew each time, since another tab may have added to them. */
  get all(): Noted {
    return { ...this.latest.value, ...stored()[this.code] };
  }

  add(more: Noted): void {
    const [before, all] = [this.all, { ...this.all, ...more }];
    if (JSON.stringify(all) !== JSON.stringify(before)) this.latest.value = all;
    // A watcher's are not stored, so they may be behind when that watcher joins.
    if (JSON.stringify(all) === JSON.stringify(stored()[this.code])) return;
    const tables = { ...stored(), [this.code]: all };
    save(KEY, Object.fromEntries(knownTables().map(({ code }) => [code, tables[code]])));
  }
}
