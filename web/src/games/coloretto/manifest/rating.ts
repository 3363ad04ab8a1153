// An Elo rating against the bots, kept on the device. A game counts as one match against each rival.

import { BOT_LEVELS } from "../../../shared/declared.ts";
import type { BotLevel } from "../../../shared/protocol.ts";
import { load, save } from "../../../shared/storage.ts";

export const RATING_KEY = "coloretto.rating";
const WEAKEST = 760;
/** Each level wins about two games in three against the one below. */
const LEVEL_STEP = 120;
const FIRST_RATING = 900;
/** The most that a game can move the rating: more at first, while it is a guess. */
const SWING = { early: 80, later: 32 };
const EARLY_GAMES = 8;
const GAMES_KEPT = 200;

export interface Kept {
  version: 1;
  rating: number;
  games: number;
  /** The latest games by their ids, with what each did to the rating: null for one with hints. */
  seen: [id: string, change: number | null, unfinished?: true][];
}

export function isKept({ rating, games, seen }: Kept): boolean {
  return Number.isFinite(rating) && Number.isInteger(games) && games >= 0 && Array.isArray(seen) &&
    seen.every(Array.isArray);
}

export function kept(): Kept {
  const stored = (load(RATING_KEY) ?? {}) as Kept;
  return isKept(stored)
    ? { ...stored, version: 1 }
    : { version: 1, rating: FIRST_RATING, games: 0, seen: [] };
}

/** Without the losses that stand for those unfinished games whose ends are `known`. */
export function withdrawn(from: Kept, known: (gameId: string) => boolean): Kept {
  const gone = from.seen.filter(([id, , unfinished]) => unfinished && known(id));
  const rating = gone.reduce((rating, [, change]) => rating - change!, from.rating);
  return {
    ...from,
    rating,
    games: from.games - gone.length,
    seen: from.seen.filter((game) => !gone.includes(game)),
  };
}

/** Gives what the game did to the rating, which is settled the first time that its end is seen. */
function settle(gameId: string, changeFrom: (before: Kept) => number | null, unfinished = false) {
  const before = withdrawn(kept(), (id) => id === gameId && !unfinished);
  const known = before.seen.find(([id]) => id === gameId);
  if (known) return { rating: before.rating, change: known[1] };
  const change = changeFrom(before);
  const rating = before.rating + (change ?? 0);
  const seen = [...before.seen, unfinished ? [gameId, change, true] : [gameId, change]].slice(-GAMES_KEPT);
  save(RATING_KEY, { ...before, rating, games: before.games + Number(change !== null), seen });
  return { rating, change };
}

function strengthOf(level: BotLevel): number {
  return WEAKEST + LEVEL_STEP * BOT_LEVELS.indexOf(level);
}

/** Null until a game has counted. */
export function currentRating(): number | null {
  const { rating, games } = kept();
  return games ? rating : null;
}

/** The level that makes the most even game. */
export function suggestedLevel(rating: number): BotLevel {
  const gap = (level: BotLevel) => Math.abs(strengthOf(level) - rating);
  return BOT_LEVELS.reduce((nearest, level) => gap(level) <= gap(nearest) ? level : nearest);
}

/** Keeps a game from counting, because the coach has helped. */
export function spoilRating(gameId: string): void {
  settle(gameId, () => null);
}

export function hasUnfinished(): boolean {
  return kept().seen.some(([, , unfinished]) => unfinished);
}

/** Before the first game that is remembered, and after each. Empty until a game has counted. */
export function ratingHistory(): number[] {
  const { rating, games, seen } = kept();
  const changes = seen.flatMap(([, change]) => change ?? []);
  return games ? changes.reduceRight((later, change) => [later[0] - change, ...later], [rating]) : [];
}

interface Rival {
  seat: number;
  level: BotLevel;
}

/** Null unless all the other seats are bots', which have levels. */
export function rivalsOf(levels: (BotLevel | null | undefined)[], me: number): Rival[] | null {
  const rivals = levels.flatMap((level, seat) => level && seat !== me ? [{ level, seat }] : []);
  return rivals.length === levels.length - 1 ? rivals : null;
}

/** `result` is 1 for beating that seat, a half for a draw, and 0 for a loss. */
function changeOf({ rating, games }: Kept, rivals: Rival[], result: (seat: number) => number): number {
  const surprises = rivals.map(({ seat, level }) =>
    result(seat) - 1 / (1 + 10 ** ((strengthOf(level) - rating) / 400))
  );
  const surprise = surprises.reduce((total, next) => total + next) / rivals.length;
  return Math.round(surprise * (games < EARLY_GAMES ? SWING.early : SWING.later));
}

/** Until `rateGame` or `spoilRating` takes its place. */
export function countAsLost(gameId: string, rivals: Rival[]): void {
  settle(gameId, (before) => changeOf(before, rivals, () => 0), true);
}

export function rateGame(
  gameId: string,
  { scores, winners }: { scores: number[]; winners: number[] },
  me: number,
  rivals: Rival[],
) {
  // The half point is for a win by the tie-break.
  const standing = (seat: number) => scores[seat] + Number(winners.includes(seat)) / 2;
  const result = (seat: number) => (1 + Math.sign(standing(me) - standing(seat))) / 2;
  return settle(gameId, (before) => changeOf(before, rivals, result));
}
