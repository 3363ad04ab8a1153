import { HISTORY_LIMIT, isNewer, LESSONS_LIMIT, type Progress, salvage, type Tries } from "./progress.ts";

export const LARGEST_FILE = 2_000_000;

function furthest(ours: Record<string, Tries>, theirs: Record<string, Tries>): [string, Tries][] {
  const checks = (tries?: Tries) => tries?.flat().length ?? -1;
  return Object.entries({ ...theirs, ...ours })
    .map(([key, tries]) => [key, checks(theirs[key]) > checks(tries) ? theirs[key] : tries]);
}

/** Both devices' progress. Merging the same file again changes nothing. */
export function merge(ours: Progress, theirs: Progress): Progress {
  const guesses = [...ours.history, ...theirs.history];
  const distinct = new Map(guesses.map((guess) => [`${guess.at} ${guess.target} ${guess.sliders}`, guess]));
  return {
    version: ours.version,
    best: Math.max(ours.best, theirs.best),
    history: [...distinct.values()].sort((one, other) => one.at - other.at).slice(-HISTORY_LIMIT),
    daily: Object.fromEntries(furthest(ours.daily, theirs.daily)),
    lessons: Object.fromEntries(furthest(ours.lessons, theirs.lessons).slice(-LESSONS_LIMIT)),
  };
}

/** Notepad and PowerShell may have saved the file again as UTF-16. Its first character is ASCII or a mark. */
function decode(bytes: Uint8Array): string {
  const [first, second] = bytes;
  const encoding = first === 0xfe || first === 0
    ? "utf-16be"
    : first === 0xff || second === 0
    ? "utf-16le"
    : "utf-8";
  return new TextDecoder(encoding).decode(bytes).trim();
}

type Imported = { progress: Progress } | { problem: "foreign" | "newer" | "damaged"; part?: string };

/** An exported file, whole or not at all. */
export function readExport(bytes: Uint8Array): Imported {
  let value: unknown;
  try {
    value = JSON.parse(decode(bytes));
  } catch {
    return { problem: "foreign" };
  }
  if (isNewer(value)) return { problem: "newer" };
  const { progress, damaged: [part] } = salvage(value);
  if (part === "version") return { problem: "foreign" };
  return part ? { problem: "damaged", part } : { progress };
}
