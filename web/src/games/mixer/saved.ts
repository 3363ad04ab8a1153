// The mixer's parts of the save file.

import { allDrafts, areWholeDrafts, mergeDrafts, storedDrafts } from "../../mixer/builder/drafts.ts";
import { furtherGame, isBegun, storedGame } from "../../mixer/classic/kept.ts";
import { merge } from "../../mixer/progress/merge.ts";
import { salvage } from "../../mixer/progress/progress.ts";
import { storedProgress } from "../../mixer/progress/store.ts";
import { type Book, isWholeBook, mergeBooks, storedBook } from "../../mixing/classes/book.ts";
import { type Stored, VERSION } from "../../mixing/stored.ts";
import type { SavedPart } from "../../shared/storage.ts";

function partOf<Value extends object>(
  name: string,
  stored: Stored<Value>,
  merge: (ours: Value, theirs: Value) => Value,
  count: (value: Value) => number,
): SavedPart {
  return {
    key: stored.key,
    name,
    read: () => ({ version: VERSION, ...stored.read() }),
    isWhole: () => true,
    merged: (theirs) => ({ version: VERSION, ...merge(stored.read(), stored.restore({ ...theirs })) }),
    count: () => count(stored.read()),
  };
}

export default [
  {
    ...partOf(
      "mixer",
      storedProgress,
      merge,
      ({ best, history, daily, lessons }) =>
        Number(best > 0) + history.length + Object.keys({ ...daily, ...lessons }).length,
    ),
    isWhole: (value) => salvage(value).damaged.length === 0,
    isOwnFile: (file) => "best" in file && "daily" in file,
  },
  partOf("classic", storedGame, furtherGame, (game) => Number(isBegun(game))),
  {
    ...partOf("lessons", storedDrafts, mergeDrafts, (drafts) => allDrafts(drafts).length),
    isWhole: areWholeDrafts,
  },
  {
    ...partOf("classes", storedBook, mergeBooks, ({ classes }) => classes.length),
    isWhole: (value) => isWholeBook(value as Book),
  },
] satisfies SavedPart[];
