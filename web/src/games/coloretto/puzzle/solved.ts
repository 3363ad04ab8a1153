// The days whose puzzle this device has solved, as `{"version": 1, "solved": ["2026-03-21", …]}`.

import { daysInARow, isDate } from "../../../shared/days.ts";
import { isListOf } from "../../../shared/json.ts";
import { load, save, type SavedPart } from "../../../shared/storage.ts";
import type { DailyStanding } from "../../manifest.ts";

const KEY = "coloretto.puzzles";

function solvedDays(): string[] {
  const { solved } = (load(KEY) ?? {}) as { solved?: unknown };
  return Array.isArray(solved) ? solved.filter(isDate) : [];
}

function withDays(days: string[]) {
  return { version: 1, solved: [...new Set([...solvedDays(), ...days])].sort() };
}

export function markSolved(date: string): void {
  save(KEY, withDays([date]));
}

export default function standing(date: string): DailyStanding {
  const solved = new Set(solvedDays());
  return { done: solved.has(date), streak: daysInARow((day) => solved.has(day), date) };
}

export const savedPuzzles: SavedPart<{ solved: string[] }> = {
  key: KEY,
  name: "puzzles",
  read: () => withDays([]),
  isWhole: ({ solved }) => isListOf(solved, isDate),
  merged: ({ solved }) => withDays(solved),
  count: () => solvedDays().length,
};
