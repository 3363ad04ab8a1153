import type { PlayerInfo } from "../../shared/protocol.ts";

export interface Ranked {
  player: PlayerInfo;
  /** From 1. Equal points share a place. */
  place: number;
}

/** Whether nobody is ahead, as where everyone has played together. */
export function isEven(people: PlayerInfo[]): boolean {
  return people.every(({ points }) => points === people[0].points);
}

/** Whether there is anything to rank. A game whose results are private leaves nothing. */
export function hasStandings(people: PlayerInfo[]): boolean {
  return !isEven(people) || people.some(({ wins }) => wins);
}

/** The first `most` by the evening's points, and after them any others who are `wanted`. */
export function ranking(people: PlayerInfo[], most: number, wanted: (id: number) => unknown): Ranked[] {
  const pointsOf = ({ points = 0 }: PlayerInfo) => points;
  return people.toSorted((one, other) =>
    pointsOf(other) - pointsOf(one) || (other.wins ?? 0) - (one.wins ?? 0)
  )
    .map((player, _, all) => ({
      player,
      place: 1 + all.findIndex((other) => pointsOf(other) === pointsOf(player)),
    }))
    .filter(({ player }, at) => at < most || wanted(player.id));
}
