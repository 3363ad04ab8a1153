// The device's tables, in IndexedDB. Every later release must read them: see docs/storage.md.

import { createStore, promisifyRequest } from "idb-keyval";

const store = createStore("huetable-pocket", "entries");
const from = (code: string, position: number) => IDBKeyRange.bound([code, position], [code, Infinity]);

export function lastEntry(code: string): Promise<string | undefined> {
  return store(
    "readonly",
    async (entries) => (await promisifyRequest(entries.openCursor(from(code, 0), "prev")))?.value,
  );
}

/** The `Shelf` of `huetable/pocket/log.py`. `added` is told of each entry, once it is stored. */
export function shelf(added: (code: string) => void) {
  return {
    add: (code: string, position: number, text: string): Promise<boolean> =>
      store("readwrite", ({ transaction: { db }, name }) => {
        // Left to itself, a browser may call a write done before it has reached the disk.
        const writing = db.transaction(name, "readwrite", { durability: "strict" });
        writing.objectStore(name).add(text, [code, position]);
        return new Promise((resolve, reject) => {
          writing.oncomplete = () => {
            added(code);
            resolve(true);
          };
          writing.onabort = () =>
            writing.error?.name === "ConstraintError" ? resolve(false) : reject(writing.error);
        });
      }),
    since: (code: string, position: number): Promise<string[]> =>
      store("readonly", (entries) => promisifyRequest(entries.getAll(from(code, position)))),
    last: lastEntry,
  };
}
