// The mixer's part of the save file.

import { merge } from "../../mixer/progress/merge.ts";
import { type Progress, salvage } from "../../mixer/progress/progress.ts";
import { storedProgress } from "../../mixer/progress/store.ts";
import type { SavedPart } from "../../shared/storage.ts";

const savedProgress: SavedPart<Progress> = {
  key: storedProgress.key,
  name: "mixer",
  read: () => storedProgress.read(),
  isWhole: (value) => salvage(value).damaged.length === 0,
  isOwnFile: (file) => "best" in file && "daily" in file,
  merged: (theirs) => merge(storedProgress.read(), theirs),
  count() {
    const { best, history, daily, lessons } = storedProgress.read();
    return Number(best > 0) + history.length + Object.keys({ ...daily, ...lessons }).length;
  },
};

export default [savedProgress];
