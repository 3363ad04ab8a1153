import { useEffect, useState } from "preact/hooks";
import { load, save } from "../../shared/storage.ts";
import { EMPTY, isNewer, type Progress, salvage } from "./progress.ts";

export const PROGRESS_KEY = "mixer";

/** Stands in for storage that is blocked or full, or that holds a newer release's progress. */
let unsaved: Progress | undefined;

export function readProgress(): Progress {
  return unsaved ?? salvage(load(PROGRESS_KEY)).progress;
}

/** Whether a change would be kept. Only writing can tell, so what is there is written again. */
export function isSaved(): boolean {
  const stored = load(PROGRESS_KEY);
  return unsaved === undefined && !isNewer(stored) && save(PROGRESS_KEY, stored ?? EMPTY);
}

/** The progress, and a way to change it. A change starts from what is stored, so tabs do not undo each other. */
export function useProgress(): [Progress, (change: (progress: Progress) => Progress) => void] {
  const [progress, setProgress] = useState(readProgress);
  useEffect(() => {
    const refresh = () => setProgress(readProgress());
    addEventListener("storage", refresh);
    return () => removeEventListener("storage", refresh);
  }, []);
  return [progress, (change) => {
    const changed = change(readProgress());
    unsaved = !isNewer(load(PROGRESS_KEY)) && save(PROGRESS_KEY, changed) ? undefined : changed;
    setProgress(changed);
  }];
}
