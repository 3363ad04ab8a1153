// What the device remembers. Every later release must read version 1: tests/mixer/fixtures has a sample.

import { isInteger, isSliders, type Mode, type Triple } from "../color.ts";

export const VERSION = 1;
export const HISTORY_LIMIT = 500;
export const LESSONS_LIMIT = 20;

/** The first check of a By eye target: the one made before any advice. */
export interface Guess {
  /** Milliseconds since 1970. */
  at: number;
  mode: Mode;
  target: Triple;
  sliders: Triple;
}

/** The mixes checked in each round that has begun. */
export type Tries = Triple[][];

export interface Progress {
  version: typeof VERSION;
  best: number;
  history: Guess[];
  /** By date, as 2026-03-21. */
  daily: Record<string, Tries>;
  /** By the checksum of the lesson, the latest last. */
  lessons: Record<string, Tries>;
}

export const EMPTY: Progress = { version: VERSION, best: 0, history: [], daily: {}, lessons: {} };

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

function isGuess(value: unknown): value is Guess {
  return isObject(value) && isInteger(value.at, 0, 8e15) && (value.mode === "rgb" || value.mode === "cmy") &&
    isSliders("rgb", value.target) && isSliders(value.mode, value.sliders);
}

function isTries(value: unknown): value is Tries {
  return Array.isArray(value) &&
    value.every((round) => Array.isArray(round) && round.every((sliders) => isSliders("rgb", sliders)));
}

function isDate(text: string): boolean {
  return new Date(text).toJSON()?.slice(0, 10) === text;
}

export function isNewer(value: unknown): boolean {
  return isObject(value) && isInteger(value.version, VERSION + 1, Infinity);
}

/** All that is sound in a stored value, and the names of the parts that were not. */
export function salvage(value: unknown): { progress: Progress; damaged: string[] } {
  if (!isObject(value) || value.version !== VERSION) return { progress: EMPTY, damaged: ["version"] };
  const damaged = new Set<string>();
  const sound = (part: string, holds: boolean) => holds || !damaged.add(part);
  const games = (part: "daily" | "lessons", isKey: (key: string) => boolean) => {
    const entries = sound(part, isObject(value[part])) ? Object.entries(value[part] as object) : [];
    return Object.fromEntries(entries.filter(([key, tries]) => sound(part, isKey(key) && isTries(tries))));
  };
  const history = sound("history", Array.isArray(value.history)) ? value.history as Guess[] : [];
  const progress: Progress = {
    version: VERSION,
    best: sound("best", isInteger(value.best, 0, 1000) && value.best % 200 === 0) ? value.best as number : 0,
    history: history.filter((guess) => sound("history", isGuess(guess))),
    daily: games("daily", isDate),
    lessons: games("lessons", (key) => /^L[0-9A-F]{8}$/.test(key)),
  };
  return { progress, damaged: [...damaged] };
}
