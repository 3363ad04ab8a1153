// What the coach remembers on this device: its findings on each game, and when each mistake is to come back.

import { isDate, shifted, today } from "../../../shared/days.ts";
import { GRADES, HABITS } from "../../../shared/declared.ts";
import { isListOf, isObject } from "../../../shared/json.ts";
import { load, save, type SavedPart } from "../../../shared/storage.ts";
import type { Fault, Findings } from "./habits.ts";

const KEY = "coloretto.progress";
const GAMES_KEPT = 200;
const DRILLS_A_GAME = 3;
/** The days until a mistake comes back, after its first try, its second, and so on. */
const WAITS = [1, 2, 4, 8, 16, 32];

/** One of Your games. */
export interface Studied extends Findings {
  code: string;
  number: number;
  ended: number;
}

export type OwnFault = Fault & { game: Studied };

interface Drill {
  tries: number;
  /** Null once it is learned. */
  due: string | null;
}

interface Kept {
  /** The oldest first. */
  games: Studied[];
  /** Those that have been tried. */
  drills: Record<string, Drill>;
}

export const gameId = ({ code, number }: Pick<Studied, "code" | "number">) => `${code}/${number}`;
export const faultId = ({ game, count }: OwnFault) => `${gameId(game)}/${count}`;

function isStudied(game: Studied): boolean {
  const isFault = (fault: Fault) =>
    Number.isInteger(fault?.count) && HABITS.includes(fault.habit) && Number.isFinite(fault.cost);
  return typeof game?.code === "string" && Number.isInteger(game.number) &&
    Number.isFinite(new Date(game.ended).getTime()) &&
    (game.accuracy === null || Number.isFinite(game.accuracy)) && isListOf(game.faults, isFault) &&
    isObject(game.occasions) && Object.values(game.occasions).every(Number.isInteger);
}

function isDrill([, drill]: [string, Drill]): boolean {
  return Number.isInteger(drill?.tries) && drill.tries > 0 && (drill.due === null || isDate(drill.due));
}

export function keptProgress(): Kept {
  const { games, drills } = (load(KEY) ?? {}) as Partial<Kept>;
  return {
    games: Array.isArray(games) ? games.filter(isStudied) : [],
    drills: Object.fromEntries(Object.entries(drills ?? {}).filter(isDrill)),
  };
}

/** Of two records of one drill, the one that has come further. */
function merged(theirs: Kept) {
  const { games, drills } = keptProgress();
  const known = new Set(games.map(gameId));
  const stage = (drill?: Drill) => drill?.due === null ? Infinity : drill?.tries ?? 0;
  for (const [id, drill] of Object.entries(theirs.drills)) {
    if (stage(drill) > stage(drills[id])) drills[id] = drill;
  }
  games.push(...theirs.games.filter((game) => !known.has(gameId(game))));
  return { version: 1, games: games.sort((one, other) => one.ended - other.ended), drills };
}

export function isKnown(game: Pick<Studied, "code" | "number">): boolean {
  return keptProgress().games.some((known) => gameId(known) === gameId(game));
}

export function keepStudied(game: Studied): void {
  const all = merged({ games: [game], drills: {} });
  const games = all.games.slice(-GAMES_KEPT);
  const ids = new Set(games.flatMap(mistakesOf).map(faultId));
  save(KEY, {
    ...all,
    games,
    drills: Object.fromEntries(Object.entries(all.drills).filter(([id]) => ids.has(id))),
  });
}

function mistakesOf(game: Studied): OwnFault[] {
  const mistakes = game.faults.filter(({ cost }) => cost >= GRADES.inaccuracy);
  return mistakes.slice(0, DRILLS_A_GAME).map((fault) => ({ ...fault, game }));
}

/** The latest game's first. One that has not been tried is due at once. */
export function drillsOn(date: string) {
  const { games, drills } = keptProgress();
  const all = games.toReversed().flatMap(mistakesOf);
  const open = all.filter((fault) => drills[faultId(fault)]?.due !== null);
  const due = open.filter((fault) => (drills[faultId(fault)]?.due ?? date) <= date);
  return { due, waiting: open.length - due.length, learned: all.length - open.length };
}

/**
 * Gives the days until it comes back, or null if it is learned. A right answer on the day of the game does not
 * settle it, since the review has just shown the answer.
 */
export function keepTry(fault: OwnFault, right: boolean, date: string): number | null {
  const tries = keptProgress().drills[faultId(fault)]?.tries ?? 0;
  const learned = right && date > today(new Date(fault.game.ended));
  const wait = learned ? null : WAITS[Math.min(tries, WAITS.length - 1)];
  const drill = { tries: tries + 1, due: wait === null ? null : shifted(date, wait) };
  save(KEY, merged({ games: [], drills: { [faultId(fault)]: drill } }));
  return wait;
}

export const savedProgress: SavedPart<Kept> = {
  key: KEY,
  name: "coach",
  read: () => merged({ games: [], drills: {} }),
  isWhole: ({ games, drills }) =>
    isListOf(games, isStudied) && isObject(drills) && Object.entries(drills).every(isDrill),
  merged,
  count: () => keptProgress().games.length,
};
