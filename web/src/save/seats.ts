// The seats, as a part of the save file.

import { isListOf } from "../shared/json.ts";
import type { SavedPart } from "../shared/storage.ts";
import { isOnDevice } from "../site/addresses.ts";
import { isTable, type KnownTable, knownTables } from "../site/memory.ts";

/** A table on the device itself cannot be taken along, though its finished games can. */
const onServers = () => knownTables().filter(({ code }) => !isOnDevice(code));

export const savedSeats: SavedPart<{ tables: KnownTable[] }> = {
  key: "tables",
  name: "tables",
  read: () => ({ version: 1, tables: onServers() }),
  isWhole: ({ tables }) => isListOf(tables, isTable),
  merged({ tables }) {
    const byCode = new Map<string, KnownTable>();
    // The latest word on a table stands, with every token that either device has for it.
    for (const table of [...tables, ...knownTables()].sort((one, other) => one.seen - other.seen)) {
      const tokens = new Set([...byCode.get(table.code)?.tokens ?? [], ...table.tokens]);
      byCode.set(table.code, { ...table, tokens: [...tokens] });
    }
    return { version: 1, tables: [...byCode.values()].sort((one, other) => other.seen - one.seen) };
  },
  count: () => onServers().length,
};
