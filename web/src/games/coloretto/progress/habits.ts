// What reviews say of a player, over many games.

import { HABITS } from "../../../shared/declared.ts";
import type { Review } from "../../../shared/protocol.ts";

export type Habit = typeof HABITS[number];

export interface Fault {
  /** How many events came before it. */
  count: number;
  habit: Habit;
  cost: number;
}

/** What is kept of a review, for one seat. */
export interface Findings {
  accuracy: number | null;
  occasions: Partial<Record<Habit, number>>;
  /** The costliest first. */
  faults: Fault[];
}

/** Only so many games count, so that a habit can be outgrown. */
export const LATEST_GAMES = 20;
const MOST_HABITS = 3;
/** A habit shows in this many games, and surely on more than this share of its occasions. */
const FEWEST = { faults: 4, games: 2, share: 0.08 };

export function findingsOf({ reports, decisions }: Review, seat: number): Findings {
  const faults = decisions.flatMap(({ seat: mover, count, habit, cost }) =>
    habit && mover === seat ? [{ count, habit, cost }] : []
  );
  const { accuracy, occasions } = reports[seat];
  return { accuracy, occasions, faults: faults.sort((one, other) => other.cost - one.cost) };
}

/** The lower end of Wilson's 95 % interval. */
function surely(times: number, of: number): number {
  const pull = 1.96 ** 2;
  return (times + pull / 2 - Math.sqrt(pull * times * (1 - times / of) + pull ** 2 / 4)) / (of + pull);
}

/** Those that the count supports, the costliest first. `games` are in the order in which they were played. */
export function habitsOf<Game extends Findings>(games: Game[]) {
  const latest = games.slice(-LATEST_GAMES);
  return HABITS.map((habit) => {
    const faults = latest.flatMap((game) =>
      game.faults.filter((fault) => fault.habit === habit).map((fault) => ({ ...fault, game }))
    ).sort((one, other) => other.cost - one.cost);
    const occasions = latest.reduce((sum, game) => sum + (game.occasions[habit] ?? 0), 0);
    return { habit, faults, occasions, cost: faults.reduce((sum, { cost }) => sum + cost, 0) };
  }).filter(({ faults, occasions }) =>
    faults.length >= FEWEST.faults && new Set(faults.map(({ game }) => game)).size >= FEWEST.games &&
    surely(faults.length, occasions) > FEWEST.share
  ).sort((one, other) => other.cost - one.cost).slice(0, MOST_HABITS);
}
