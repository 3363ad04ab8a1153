// In a game of words, a picture on a card would be a clue to it. So these depict nothing, and are no letter
// or well-known sign. None is another turned or mirrored, since cards tilt and pages run both ways.

import type { NamedColor } from "../shared/protocol.ts";
import { block, disc } from "./shapes.ts";

export const SYMBOLS: Record<NamedColor, string> = {
  red: "M12 12H1A11 11 0 0 1 12 1zm0 0h11a11 11 0 0 1-11 11z",
  orange: "M1 22 9 2h5.5L6.5 22zm8.5 0 8-20H23l-8 20z",
  yellow: block(2, 2, 7.5) + disc(18.25, 5.75, 4.2) + disc(5.75, 18.25, 4.2) + block(14.5, 14.5, 7.5),
  lime: "M2 2h20a10 9.5 0 0 1-20 0zm0 11h20a10 9.5 0 0 1-20 0z",
  green: block(2, 2, 20, 4.5) + disc(12, 12, 3.8) + block(2, 17.5, 20, 4.5),
  teal: "M2 2h20v5H7v15H2z" + block(13, 13, 9),
  sky: block(1, 9.5, 22, 5) + disc(5, 4, 3.8) + disc(19, 20, 3.8),
  blue: block(2, 2, 20) + disc(14.5, 9.5, 5.5),
  purple: "M1 21V3l11 18V3l11 18z",
  pink: "M1.5 1.5a21 21 0 0 1 21 21h-9a12 12 0 0 0-12-12z",
  brown: "M1 2h14v14h8v6H9V8H1z",
  black: "M22 3v19H3z" + disc(6.5, 6.5, 4.5),
  gray: block(1.5, 1, 5.5, 13) + block(9.25, 10, 5.5, 13) + block(17, 1, 5.5, 13),
  white: "M9 2h13v13h-5V7H9zM2 9h5v8h8v5H2z",
  silver: "M11 1v17a8.5 8.5 0 0 1 0-17zm2 5a8.5 8.5 0 0 1 0 17z",
  gold: "M1 23v-8h7V8h7V1h8v8h-7v7H9v7z",
};
