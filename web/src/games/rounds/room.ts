// What the games for a room share: who stands where, and who won.

import type { BoardProps } from "../../board/board.ts";
import { youWon } from "../../board/subjects.ts";
import { listed, t } from "../../shared/i18n.ts";
import type { CrowdView, RaceView } from "../../shared/protocol.ts";

export const LEADERS = 5;

/** What every part of such a board is given. */
export interface Room<V extends RaceView | CrowdView = RaceView | CrowdView> extends BoardProps<V> {
  /** The seats that answer. */
  players: number[];
  /** By seat. One that the leader has hidden is empty. */
  names: string[];
  /** By seat, what the round has earned. Null while it is open. */
  earned: number[] | null;
  /** The reader's, if they play and it is known. */
  place?: number;
  /** Whether some scores are missing that might be among the best. */
  unranked?: boolean;
}

/** Sorted by `cost`, each with its place. Those who tie share one. */
export function placed<Item>(items: Item[], cost: (item: Item) => number): (Item & { place: number })[] {
  const sorted = items.toSorted((one, other) => cost(one) - cost(other));
  return sorted.map((item) => ({
    ...item,
    place: 1 + sorted.findIndex((other) => cost(other) === cost(item)),
  }));
}

/** Of those whose scores are known. */
export function standings(players: number[], scores: (number | null)[]) {
  const known = players.flatMap((seat) => scores[seat] === null ? [] : { seat, score: scores[seat] });
  return placed(known, ({ score }) => -score);
}

export function placeOf(seat: number | null, players: number[], scores: (number | null)[]) {
  return standings(players, scores).find((one) => one.seat === seat)?.place;
}

/** Where the leader hides names, a tie may have more winners than are named. */
export function winnersInWords({ view: { winners }, names, seats }: Room): string {
  const named = winners.map((seat) => names[seat]);
  return youWon(winners, seats) ??
    (named.length > 3 || named.includes("")
      ? t("rounds-tie", { count: named.length })
      : t("rounds-wins", { names: listed(named), count: named.length }));
}

export function roundInWords({ round, rounds }: Room["view"]): string {
  return t("rounds-round", { round, rounds });
}
