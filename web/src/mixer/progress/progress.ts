// What the device remembers. Every later release must read version 1: tests/mixer/fixtures has a sample.

import {
  isInteger,
  isMode,
  isSliders,
  isSrgb,
  type Mode,
  type Triple,
  type Values,
} from "../../mixing/color.ts";
import { VERSION } from "../../mixing/stored.ts";
import { isDate } from "../../shared/days.ts";
import { isListOf, isObject } from "../../shared/json.ts";

const HISTORY_LIMIT = 500;

/** The first check of a By eye target: the one made before any advice. */
export interface Guess {
  /** Milliseconds since 1970. */
  at: number;
  mode: Mode;
  target: Triple;
  sliders: Values;
}

/** The mixes checked in each round that has begun. */
export type Tries = Values[][];

export interface Progress {
  version: typeof VERSION;
  best: number;
  history: Guess[];
  /** By date, as 2026-03-21. */
  daily: Record<string, Tries>;
  /** By the checksum of the lesson, the latest last. */
  lessons: Record<string, Tries>;
  /** Imported runs of the same lessons. Only the lesson itself can tell which run got furthest. */
  otherRuns?: Record<string, Tries[]>;
  /** What follows `#lesson=` in their links. */
  links?: Record<string, string>;
  /** The lessons of the course whose question has been answered rightly, by their ids. */
  understood?: string[];
}

export const EMPTY: Progress = { version: VERSION, best: 0, history: [], daily: {}, lessons: {} };

/** The oldest guess makes room, once the history is as long as its limit or as imports have made it. */
export function withGuess(progress: Progress, guess: Guess): Progress {
  const { history } = progress;
  return { ...progress, history: [...history.slice(history.length < HISTORY_LIMIT ? 0 : 1), guess] };
}

/** With this as the lesson's one run, under the first of its codes, and the lesson as the latest. */
export function withLesson(progress: Progress, codes: string[], link: string, tries: Tries): Progress {
  const others = <Item>(items: Record<string, Item> = {}) =>
    Object.fromEntries(Object.entries(items).filter(([code]) => !codes.includes(code)));
  return {
    ...progress,
    lessons: { ...others(progress.lessons), [codes[0]]: tries },
    otherRuns: others(progress.otherRuns),
    links: { ...others(progress.links), [codes[0]]: link },
  };
}

export function runsOf({ lessons, otherRuns }: Progress, ...codes: string[]): Tries[] {
  return codes.flatMap((code) => code in lessons ? [lessons[code], ...otherRuns?.[code] ?? []] : []);
}

function isGuess(value: unknown): value is Guess {
  return isObject(value) && isInteger(value.at, 0, 8e15) && isMode(value.mode) &&
    isSrgb(value.target) && isSliders(value.mode, value.sliders);
}

function isTries(value: unknown): value is Tries {
  return Array.isArray(value) &&
    value.every((round) =>
      Array.isArray(round) &&
      round.every((sliders) => isSliders("rgb", sliders) || isSliders("paint", sliders))
    );
}

const isRuns = (value: unknown) => Array.isArray(value) && value.every(isTries);
const isCode = (key: string) => /^L[0-9A-F]{8}$/.test(key);

/** All that is sound in a stored value, and the names of the parts that were not. */
export function salvage(value: unknown): { progress: Progress; damaged: string[] } {
  if (!isObject(value) || value.version !== VERSION) return { progress: EMPTY, damaged: ["version"] };
  const damaged = new Set<string>();
  const sound = (part: string, holds: boolean) => holds || !damaged.add(part);
  const byKey = (
    part: keyof Progress,
    isKey: (key: string) => boolean,
    isItem: (item: unknown) => boolean,
  ) => {
    const entries = sound(part, isObject(value[part])) ? Object.entries(value[part] as object) : [];
    return Object.fromEntries(entries.filter(([key, item]) => sound(part, isKey(key) && isItem(item))));
  };
  const history = sound("history", Array.isArray(value.history)) ? value.history as Guess[] : [];
  const progress: Progress = {
    version: VERSION,
    best: sound("best", isInteger(value.best, 0, 1000) && value.best % 200 === 0) ? value.best as number : 0,
    history: history.filter((guess) => sound("history", isGuess(guess))),
    daily: byKey("daily", isDate, isTries),
    lessons: byKey("lessons", isCode, isTries),
    ..."otherRuns" in value && { otherRuns: byKey("otherRuns", isCode, isRuns) },
    ..."links" in value && { links: byKey("links", isCode, (link) => typeof link === "string") },
    ..."understood" in value &&
      sound("understood", isListOf(value.understood, (id) => typeof id === "string")) &&
      { understood: value.understood as string[] },
  };
  return { progress, damaged: [...damaged] };
}
