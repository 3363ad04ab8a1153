import { useEffect, useState } from "preact/hooks";
import { load, save } from "../../shared/storage.ts";
import { EMPTY, isNewer, type Progress, salvage } from "./progress.ts";

const KEY = "mixer";

/** Stands in for storage that is blocked or full, or that holds a newer release's progress. */
let unsaved: Progress | undefined;

function read(): Progress {
  return unsaved ?? salvage(load(KEY)).progress;
}

/** Whether a change would be kept. Only writing can tell, so what is there is written again. */
export function isSaved(): boolean {
  const stored = load(KEY);
  return unsaved === undefined && !isNewer(stored) && save(KEY, stored ?? EMPTY);
}

/** The progress, and a way to change it. A change starts from what is stored, so tabs do not undo each other. */
export function useProgress(): [Progress, (change: (progress: Progress) => Progress) => void] {
  const [progress, setProgress] = useState(read);
  useEffect(() => {
    const refresh = () => setProgress(read());
    addEventListener("storage", refresh);
    return () => removeEventListener("storage", refresh);
  }, []);
  return [progress, (change) => {
    const changed = change(read());
    unsaved = !isNewer(load(KEY)) && save(KEY, changed) ? undefined : changed;
    setProgress(changed);
  }];
}
