// Which of a player's mistakes have room for their number on the chart.

/** A number's width, as a share of the chart's on a narrow phone. */
const WIDTH = 0.08;

/** Of places from 0 to 1, the costliest mistake's first: the ranks of those that would hide no costlier one. */
export function withRoom(places: number[]): number[] {
  const ranks: number[] = [];
  for (const [rank, place] of places.entries()) {
    if (ranks.every((other) => Math.abs(places[other] - place) >= WIDTH)) ranks.push(rank);
  }
  return ranks;
}
