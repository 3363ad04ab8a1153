// Each person's own mark. It is a picture with no color, so that it is never taken for a card's symbol.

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

const MOUSE = "M5.6 11.4A5 5 0 1 1 10.4 7.6h3.2a5 5 0 1 1 4.8 3.8C18 16 14 22.5 12 22.5S6 16 5.6 11.4z" +
  eyes(6.4, 6.5, 2.3) + eyes(13, 2.5, 1.2) + disc(12, 19, 1.2);
const TEAPOT = "M6 9h11l1 1.5c7-2 7 9 .5 8L17 21H6l-1.5-4C1 16 2.5 12 .5 9.5c3-1 2.5 2.5 4.2 2.5z" +
  "M19 12.5q.7 2 0 4c3.5 0 3.5-4.5 0-4zM7 8q1-2.3 3.3-2.7a1.7 1.7 0 1 1 2.4 0Q15 5.7 16 8z";
const SNAIL = "M.5 21l4-3.2A8 8 0 1 1 16.5 15l1.5-1V9l-1-5h1.5l1.5 4 1.5-4H23l-1 5c1.5 7-.5 12-6 12z" +
  disc(9.3, 11.4, 4.6) + disc(9.8, 12, 2.4);
const BUTTERFLY =
  "M12 8C9 1 .5 1 .5 6.5c0 3.5 2 5.5 4.5 6.5-4 4 0 9 3 8.5q3-.5 4-4.5 1 4 4 4.5c3 .5 7-4.5 3-8.5 2.5-1 4.5-3 4.5-6.5C23.5 1 15 1 12 8z" +
  eyes(7.8, 6.3, 2) + eyes(17, 4.6, 1.2);
const DUCK = "M.5 7.5 4 5.5a5 5 0 1 1 8.5 5.5q6 2 11-2.5C23.5 17 20 21.5 12 21.5S1.5 15 6 10.8z" +
  disc(8, 6, 1.2) + "M9 15q5 1 9-1-1.5 4.5-5 4.5T9 15z";
const ELEPHANT = "M1 9c0-6 6-6 8-5h8c4 0 6 3 6 7v10h-4.5v-5h-5v5H9v-7L5 13v7H1z" + disc(5, 8.5, 1.2) +
  "M9 6.5c6-1 6 7 0 6q3-3 0-6z";
const PLANE =
  "M10 3c0-3.3 4-3.3 4 0v5.5l9.5 6v2.5L14 14v4.5l3 2.5v2l-5-1.5L7 23v-2l3-2.5V14L.5 17v-2.5l9.5-6z";
const BAT =
  "M9.5 9l.3-5L12 6.5 14.2 4l.3 5Q18 9 19 4.5c4 3 5.5 8 4.5 12.5q-3-3-5 .5-4-2.5-6.5 3.5-2.5-6-6.5-3.5-2-3.5-5-.5C-.5 12.5 1 7.5 5 4.5Q6 9 9.5 9z" +
  eyes(11.5, 1.7, 1);
const MUSHROOM = "M1 14C1-2 23-2 23 14h-7.5l1 8.5h-9l1-8.5z" + eyes(10, 6, 1.8) + disc(12, 6.5, 2.2);
const CACTUS = "M9 23v-7H6q-4 0-4-4V8a2 2 0 0 1 4 0v4h3V4a3 3 0 0 1 6 0v10h3V9a2 2 0 0 1 4 0v5q0 4-4 4h-3v5z";
const ROCKET = "M12 .5c5 4 6 9 4.5 13L21 18v5l-6-4H9l-6 4v-5l4.5-4.5C6 9.5 7 4.5 12 .5z" + disc(12, 9, 2.3);
const BOAT = "M1 17h22l-4.5 5.5h-13zM13 1q8 6 8 14h-8zM11 5v10H3z";
const UMBRELLA = "M.5 12.5C1.5-2.5 22.5-2.5 23.5 12.5H13.3V19c0 5.5-8 5.5-8 0h2.5c0 2 2.9 2 2.9 0v-6.5z";
const KEY = "M12.5 10h11v8h-3v-4h-2v3h-3v-3h-3a6.2 6.2 0 1 1 0-4z" + disc(6, 12, 2.3);
const NOTE = "M8 4.5 21.5 1v16a4 3.5 0 1 1-2.7-3.3V7l-8.1 2v10.5A4 3.5 0 1 1 8 16.2z";
const HOUSE = "M12 1l11.5 11h-3v10H14.5v-7h-5v7h-6V12h-3z" + disc(12, 9, 1.8);

const CREATURES = [
  ...[CAT, OWL, RABBIT, FROG, GHOST, BEAR, FISH, OCTOPUS, DUCK, BUTTERFLY, TEAPOT, ROCKET],
  ...[ELEPHANT, MUSHROOM, SNAIL, BOAT, MOUSE, CACTUS, BAT, UMBRELLA, PLANE, NOTE, KEY, HOUSE],
];

export function creature(mark: number): string {
  return CREATURES[mark % CREATURES.length];
}

/** Past the last picture they come round again, with one more dot on the avatar each time. */
export function dots(mark: number): number {
  return Math.floor(mark / CREATURES.length);
}
