// The pictures on the cards, as even-odd paths in a 24 × 24 box.

import { disc } from "../../board/shapes.ts";
import type { CardColor } from "./cards.ts";

/** A path whose `x,y` points are measured from the middle of the box, drawn `count` times around it. */
function around(count: number, path: string): string {
  return Array.from({ length: count }, (_, step) => {
    const angle = 2 * Math.PI * step / count;
    const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
    return path.replace(
      /(-?[\d.]+),(-?[\d.]+)/g,
      (_, x, y) => `${(12 + x * cos - y * sin).toFixed(2)} ${(12 + x * sin + y * cos).toFixed(2)}`,
    );
  }).join("");
}

const HEART = "M12 22C6 17.5 1.5 13.6 1.5 8.6A5.6 5.6 0 0 1 12 5.9a5.6 5.6 0 0 1 10.5 2.7" +
  "c0 5-4.5 8.9-10.5 13.4zM4 9a.7.7 0 0 0 1.4 0c0-1.3.8-2.1 2-2.2a.7.7 0 0 0 0-1.4C5.4 5.5 4 7 4 9z";
const DROP = "M12 .8c3 4.6 8 9.4 8 14.4a8 8 0 0 1-16 0c0-5 5-9.8 8-14.4z" +
  "M6.5 15.2c0 3 2.2 5.3 5 5.5a.8.8 0 0 0 0-1.6c-1.9-.2-3.4-1.8-3.4-3.9a.8.8 0 0 0-1.6 0z";
const SUN = disc(12, 12, 5.4) + around(10, "M-1.7,-6.8L0,-11.8L1.7,-6.8z");
const FIR = "M12 .5 17.5 8H15l5 6h-3l5 6h-8.4v3.5h-3.2V20H2l5-6H4l5-6H6.5z";
const GRAPES =
  [[5.6, 9], [12, 9], [18.4, 9], [8.8, 14.6], [15.2, 14.6], [12, 20.2]].map(([x, y]) => disc(x, y, 2.9)).join(
    "",
  ) +
  "M11.4 5.4C11.2 3.6 10.3 2.4 9 1.7l.8-1.2c1.3.8 2.2 1.8 2.7 3C13.8 1 16.5.5 19 1.6c-1 3-4 4.2-7.6 3.8z";
const FOX = "M2.5 1.5 9 6.2h6l6.5-4.7v8l2 4.5L15 19l-3 3.8L9 19 .5 14l2-4.5z" +
  "M5.5 11.5c.6 2.4 2.2 3.4 4.5 3.2-.5-2.2-2-3.2-4.5-3.2zm13 0c-2.5 0-4 1-4.5 3.2 2.3.2 3.9-.8 4.5-3.2z" +
  "M10.5 18.2 12 20.2l1.5-2z";
const ACORN =
  "M11 4.2c0-1.5.6-2.7 1.7-3.7l1.4 1.1c-.8.8-1.1 1.6-1.1 2.6 5 .3 8.5 2.8 8.5 6.8h-19c0-4 3.5-6.5 8.5-6.8z" +
  "M4.8 12.4h14.4c0 5.2-2.4 8.4-5.8 9.6L12 23.5 10.6 22c-3.4-1.2-5.8-4.4-5.8-9.6z";

export const PICTURES: Record<CardColor, string> = {
  red: HEART,
  blue: DROP,
  yellow: SUN,
  green: FIR,
  purple: GRAPES,
  orange: FOX,
  brown: ACORN,
};
