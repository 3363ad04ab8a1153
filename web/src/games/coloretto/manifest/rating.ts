// An Elo rating against the bots, kept on the device. A game counts as one match against each rival.

import { BOT_LEVELS } from "../../../shared/declared.ts";
import type { BotLevel, ColorettoView } from "../../../shared/protocol.ts";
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
  seen: [string, number | null][];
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

/** Gives what the game did to the rating, which is settled the first time that it is seen. */
function settle(gameId: string, changeFrom: (before: Kept) => number | null) {
  const before = kept();
  const known = before.seen.find(([id]) => id === gameId);
  if (known) return { rating: before.rating, change: known[1] };
  const change = changeFrom(before);
  const rating = before.rating + (change ?? 0);
  const seen = [...before.seen, [gameId, change]].slice(-GAMES_KEPT);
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

export function rateGame(
  gameId: string,
  { players, winners }: ColorettoView,
  me: number,
  rivals: { seat: number; level: BotLevel }[],
) {
  // The half point is for a win by the tie-break.
  const standing = (seat: number) => players[seat].score + Number(winners.includes(seat)) / 2;
  return settle(gameId, ({ rating, games }) => {
    const surprises = rivals.map(({ seat, level }) =>
      (1 + Math.sign(standing(me) - standing(seat))) / 2 -
      1 / (1 + 10 ** ((strengthOf(level) - rating) / 400))
    );
    const surprise = surprises.reduce((total, next) => total + next) / rivals.length;
    return Math.round(surprise * (games < EARLY_GAMES ? SWING.early : SWING.later));
  });
}
