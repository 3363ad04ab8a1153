// Each person's own mark. It is a face with no color, so that it is never taken for a card's symbol.

import { disc } from "./shapes.ts";

function eyes(y: number, apart: number, radius: number): string {
  return disc(12 - apart, y, radius) + disc(12 + apart, y, radius);
}

const CAT = "M3 2.5 9 6.5q3-.8 6 0l6-4 .8 10C22.5 18 18 21.5 12 21.5S1.5 18 2.2 12.5z" +
  eyes(12.8, 4.3, 1.6) + "M10.3 15.6h3.4L12 17.8z";
const RABBIT = "M7.6 10.8C4.5 5 5.5.5 7.8.5s3.4 4.5 3.2 9.3h2C12.8 5 13.9.5 16.2.5s3.3 4.5.2 10.3" +
  "c2.2 1.2 3.6 3.4 3.6 6 0 4.2-3.5 6.5-8 6.5s-8-2.3-8-6.5c0-2.6 1.4-4.8 3.6-6z" +
  eyes(15.6, 3.4, 1.3) + "M10.6 18.2h2.8L12 20z";
const BEAR =
  "M3.9 9.6A3.7 3.7 0 1 1 9 5.2q3-.8 6 0a3.7 3.7 0 1 1 5.1 4.4q1.2 2 1.2 4.4c0 5-4.2 8-9.3 8s-9.3-3-9.3-8q0-2.4 1.2-4.4z" +
  eyes(11.3, 4, 1.3) + disc(12, 16.6, 3.5) + "M10.2 15h3.6L12 17.6z";
const OWL = "M2.5 1.5Q7 4.5 12 4.5t9.5-3V13c0 6-4 9.5-9.5 9.5S2.5 19 2.5 13z" +
  eyes(10.8, 4.2, 3.6) + eyes(10.8, 3.8, 1.6) + "M12 14.2l1.8 1.6L12 19.2l-1.8-3.4z";
const FROG =
  "M2.7 10.3A4.5 4.5 0 1 1 10.9 7.5h2.2a4.5 4.5 0 1 1 8.2 2.8q2.2 1.9 2.2 4.4c0 4-5 6.3-11.5 6.3S.5 18.7.5 14.7q0-2.5 2.2-4.4z" +
  eyes(7.8, 5.6, 1.9) + "M5 13.8q7 2.6 14 0-2 4.4-7 4.4t-7-4.4z";
const GHOST = "M3.5 22.5V10a8.5 8.5 0 0 1 17 0v12.5l-3.4-2.8-2.6 2.8-2.5-2.8-2.5 2.8-2.6-2.8z" +
  eyes(9.5, 3.5, 1.7) + disc(12, 14.5, 1.9);
const FISH =
  "M.5 12C3 7.5 6 5.8 9 5.5L13.5 2l.3 4.6q2.4 1.2 4 3.4l5.7-4q-2 6 0 12l-5.7-4c-2 2.8-5 4.6-8 4.6S3 16.5.5 12z" +
  disc(6.3, 10.8, 1.5) + "M10 8.5q3.8 3.5 0 7.5 1.4-3.8 0-7.5z";
const OCTOPUS =
  "M5 13.5a8 8 0 1 1 14 0q1 2.6 4.5 2-.3 4-5.5 2.3.2 2.4 1.8 3.7-4.3 1.5-6.2-3.5L12 23l-1.6-5c-1.9 5-6.2 3.5-6.2 3.5q1.6-1.3 1.8-3.7-5.2 1.7-5.5-2.3 3.5.6 4.5-2z" +
  eyes(10.5, 3.2, 1.6);

const CREATURES = [CAT, OWL, RABBIT, FROG, GHOST, BEAR, FISH, OCTOPUS];

export function creature(mark: number): string {
  return CREATURES[mark % CREATURES.length];
}

/**
 * A player's mark follows from their id, so that it lasts from game to game and when others leave.
 * If someone who joined earlier has that one, they get the next that is free.
 */
export function markOf(player: number, players: { id: number }[]): number {
  const given: number[] = [];
  for (const { id } of players) {
    const wanted = CREATURES.map((_, step) => (id + step) % CREATURES.length);
    given.push(wanted.find((mark) => !given.includes(mark)) ?? wanted[0]);
  }
  return given[players.findIndex(({ id }) => id === player)];
}
