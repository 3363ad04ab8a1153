// What the face-up cards say about the players, besides who won. None of it decides anything.

import type { Color, RowView } from "../../shared/protocol.ts";
import { camps, faceUp, type WordTable } from "./table.ts";

/** The least rapport that earns each grade, which is the message `match-grade-NAME`. */
const GRADES = {
  "one-mind": 100,
  "telepathic": 80,
  "in-tune": 60,
  "warming": 40,
  "nodding": 20,
  "strangers": 0,
};

interface Kinship {
  /** Two, or more who all played the very same cards. */
  seats: number[];
  /** The rows in which they played one color, and all in which they both played. */
  agreed: number;
  shared: number;
}

function pairsOf<T>(items: T[]): [T, T][] {
  return items.flatMap((one, index) => items.slice(index + 1).map((other): [T, T] => [one, other]));
}

function agreements(cards: Color[]): number {
  return pairsOf(cards).filter(([one, other]) => one === other).length;
}

/**
 * Of every two cards in a row, the percentage that agree, rounded down so that only a win is 100.
 * Cards that have yet to turn count as apart, so it can only rise, and it ends as the server's `Match.grade`.
 */
export function rapport({ view, turning }: WordTable): number {
  const seen = view.rows.map((row, index) => row.cards ?? (index === turning?.row ? turning.cards : []));
  const pairs = view.rows.reduce((sum, row) => sum + pairsOf(row.players).length, 0);
  return Math.floor(100 * seen.reduce((sum, cards) => sum + agreements(cards), 0) / pairs);
}

export function gradeOf(percent: number): string {
  return Object.entries(GRADES).find(([, least]) => percent >= least)![0];
}

function cardOf(row: RowView, seat: number): Color | undefined {
  return row.cards![row.players.indexOf(seat)];
}

/**
 * The two who agreed most often; of several such, those who did so against the most others.
 * Bots know the same things, so two of them are no news. Null if nobody stands out.
 */
export function mostAlike({ view, seats }: WordTable): Kinship | null {
  const rows = faceUp(view);
  const everyone = [...seats.keys()];
  const pairs = pairsOf(everyone).filter((pair) => pair.some((seat) => !seats[seat].bot)).map((pair) => {
    const shared = rows.filter((row) => pair.every((seat) => row.players.includes(seat)));
    const agreed = shared.filter((row) => cardOf(row, pair[0]) === cardOf(row, pair[1]));
    const against = agreed.flatMap((row) => {
      const theirs = cardOf(row, pair[0]);
      return row.cards!.filter((color) => color !== theirs);
    });
    return { pair, agreed: agreed.length, shared: shared.length, against: against.length };
  });
  const [best] = pairs.sort((one, other) =>
    other.agreed - one.agreed || one.shared - other.shared || other.against - one.against
  );
  if (!best?.agreed) return null;
  const { pair, agreed, shared } = best;
  const isTwin = (seat: number) => rows.every((row) => cardOf(row, seat) === cardOf(row, pair[0]));
  const group = isTwin(pair[1]) ? everyone.filter(isTwin) : pair;
  return group.length < everyone.length ? { seats: group, agreed, shared } : null;
}

/** The row with the least agreement; of several such, the one with the most colors. Null if all matched. */
export function mostDivisive({ view }: WordTable): RowView | null {
  const share = (row: RowView) => agreements(row.cards!) / pairsOf(row.players).length;
  const missed = faceUp(view).filter((row) => !row.matched);
  return missed.sort((one, other) =>
    share(one) - share(other) || camps(other).length - camps(one).length
  )[0] ??
    null;
}
