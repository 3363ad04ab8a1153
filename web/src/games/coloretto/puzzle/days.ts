// The daily puzzles that this device has tried.

import { daysInARow, isDate } from "../../../shared/days.ts";
import { DIFFICULTIES } from "../../../shared/declared.ts";
import { isListOf, isObject } from "../../../shared/json.ts";
import { load, save, type SavedPart } from "../../../shared/storage.ts";
import type { DailyStanding } from "../../manifest.ts";

const KEY = "coloretto.puzzles";

export interface Day {
  rules: string;
  /** For each puzzle so far, whether the first try was right. */
  marks: boolean[];
}

interface Kept {
  /** The days that count for the streak. */
  solved: string[];
  days?: Record<string, Day>;
}

function isDay([date, day]: [string, unknown]): boolean {
  return isDate(date) && isObject(day) && (day.rules === "columns" || day.rules === "classic") &&
    isListOf(day.marks, (mark) => typeof mark === "boolean") && day.marks.length <= DIFFICULTIES.length;
}

export function keptDays(): Required<Kept> {
  const { solved, days } = (load(KEY) ?? {}) as Partial<Kept>;
  return {
    solved: Array.isArray(solved) ? solved.filter(isDate) : [],
    days: Object.fromEntries(Object.entries(days ?? {}).filter(isDay)),
  };
}

/** A first try, once made, stands: another record of a day only adds the puzzles that this one lacks. */
function merged({ solved, days = {} }: Kept) {
  const ours = keptDays();
  for (const [date, theirs] of Object.entries(days)) {
    const { rules, marks } = ours.days[date] ?? theirs;
    ours.days[date] = { rules, marks: [...marks, ...theirs.marks.slice(marks.length)] };
  }
  const tried = Object.keys(ours.days).length ? { days: ours.days } : {};
  return { version: 1, solved: [...new Set([...ours.solved, ...solved])].sort(), ...tried };
}

export function isFinished(day?: Day): boolean {
  return day?.marks.length === DIFFICULTIES.length;
}

/** Only a day that was begun on the day itself counts for the streak. */
export function keepDay(date: string, day: Day, onTime: boolean): void {
  save(KEY, merged({ solved: onTime && isFinished(day) ? [date] : [], days: { [date]: day } }));
}

export default function standing(date: string): DailyStanding {
  const solved = new Set(keptDays().solved);
  return { done: solved.has(date), streak: daysInARow((day) => solved.has(day), date) };
}

export const savedPuzzles: SavedPart<Kept> = {
  key: KEY,
  name: "puzzles",
  read: () => merged({ solved: [] }),
  isWhole: ({ solved, days = {} }) =>
    isListOf(solved, isDate) && isObject(days) && Object.entries(days).every(isDay),
  merged,
  count: () => keptDays().solved.length,
};
