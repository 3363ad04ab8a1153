// Every color on a card has a paint, an ink that reads on it, and a symbol whose outline is like no other's.

import { t } from "../shared/i18n.ts";
import type { NamedColor } from "../shared/protocol.ts";

interface Hue {
  paint: string;
  ink: string;
  /** An even-odd path in a 24 × 24 box. */
  symbol: string;
}

function disc(x: number, y: number, radius: number): string {
  const half = `a${radius} ${radius} 0 1 0`;
  return `M${x - radius} ${y}${half} ${2 * radius} 0${half} ${-2 * radius} 0z`;
}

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
const FOX = "M2.5 1.5 9 6.2h6l6.5-4.7v8l2 4.5L15 19l-3 3.8L9 19 .5 14l2-4.5z" +
  "M5.5 11.5c.6 2.4 2.2 3.4 4.5 3.2-.5-2.2-2-3.2-4.5-3.2zm13 0c-2.5 0-4 1-4.5 3.2 2.3.2 3.9-.8 4.5-3.2z" +
  "M10.5 18.2 12 20.2l1.5-2z";
const SUN = disc(12, 12, 5.4) + around(10, "M-1.7,-6.8L0,-11.8L1.7,-6.8z");
const CITRUS = disc(12, 12, 11) + disc(12, 12, 9.3) + around(6, "M0,-1.5L-3.2,-7Q0,-9 3.2,-7z");
const WAVES = [4.5, 11, 17.5].map((y) =>
  `M1 ${y}q2.75-3.6 5.5-.6t5.5 0 5.5 0 5.5 0v3.2q-2.75 3-5.5 0t-5.5 0-5.5 0-5.5.6z`
).join("");
const CLOUD = "M6 19.5a5.2 5.2 0 0 1-.9-10.3 6.6 6.6 0 0 1 12.6 0 5.2 5.2 0 0 1 .6 10.3z";
const DROP = "M12 .8c3 4.6 8 9.4 8 14.4a8 8 0 0 1-16 0c0-5 5-9.8 8-14.4z" +
  "M6.5 15.2c0 3 2.2 5.3 5 5.5a.8.8 0 0 0 0-1.6c-1.9-.2-3.4-1.8-3.4-3.9a.8.8 0 0 0-1.6 0z";
const GRAPES =
  [[5.6, 9], [12, 9], [18.4, 9], [8.8, 14.6], [15.2, 14.6], [12, 20.2]].map(([x, y]) => disc(x, y, 2.9)).join(
    "",
  ) +
  "M11.4 5.4C11.2 3.6 10.3 2.4 9 1.7l.8-1.2c1.3.8 2.2 1.8 2.7 3C13.8 1 16.5.5 19 1.6c-1 3-4 4.2-7.6 3.8z";
const BLOSSOM = disc(12, 12, 1.9) +
  around(5, "M0,-2.7C-5.6,-5.5 -4.4,-10.5 -1.5,-11.6L0,-9.8L1.5,-11.6C4.4,-10.5 5.6,-5.5 0,-2.7z");
const ACORN =
  "M11 4.2c0-1.5.6-2.7 1.7-3.7l1.4 1.1c-.8.8-1.1 1.6-1.1 2.6 5 .3 8.5 2.8 8.5 6.8h-19c0-4 3.5-6.5 8.5-6.8z" +
  "M4.8 12.4h14.4c0 5.2-2.4 8.4-5.8 9.6L12 23.5 10.6 22c-3.4-1.2-5.8-4.4-5.8-9.6z";
const MOON =
  "M10.5 1.5a10.6 10.6 0 1 0 12 13.2A8.8 8.8 0 0 1 10.5 1.5zM17.5 2.5l1.1 2.9 2.9 1.1-2.9 1.1-1.1 2.9-1.1-2.9-2.9-1.1 2.9-1.1z";
const MOUNTAIN = "M0 20.5 9 3l5.2 9.5L17 8.5l7 12zM9 6.3 6.4 11.4l1.6-.9 1.2 1.7 1-1.8 1.4.6z";
const SNOWFLAKE = around(
  6,
  "M0,0L-.8,-1.4L-.8,-5.6L-3.7,-8.2L-2.7,-9.4L-.8,-7.7L-.8,-11L0,-11.8L.8,-11L.8,-7.7L2.7,-9.4L3.7,-8.2L.8,-5.6L.8,-1.4z",
);
const KEY = "M10 10.7a6.6 6.6 0 1 1 3.3 3.3L11 16.3H8.6v2.5H6.2v2.5L4.8 22.7H1.3v-3.4z" + disc(17, 7, 2.2);
const CROWN = "M3.5 17 1.5 7.5l5.7 4.2L12 5l4.8 6.7 5.7-4.2-2 9.5zm0 1.4h17V21h-17z" + disc(12, 3.1, 1.6) +
  disc(1.6, 5.7, 1.4) + disc(22.4, 5.7, 1.4);
const FIR = "M12 .5 17.5 8H15l5 6h-3l5 6h-8.4v3.5h-3.2V20H2l5-6H4l5-6H6.5z";

export const PALETTE: Record<NamedColor, Hue> = {
  red: { paint: "#da2a33", ink: "#ffffff", symbol: HEART },
  orange: { paint: "#e7790c", ink: "#431a00", symbol: FOX },
  yellow: { paint: "#ffef43", ink: "#4a3600", symbol: SUN },
  lime: { paint: "#9ad227", ink: "#1c3a00", symbol: CITRUS },
  green: { paint: "#3dbb7e", ink: "#032c19", symbol: FIR },
  teal: { paint: "#006a5e", ink: "#ffffff", symbol: WAVES },
  sky: { paint: "#8bd5fc", ink: "#093552", symbol: CLOUD },
  blue: { paint: "#1c67e1", ink: "#ffffff", symbol: DROP },
  purple: { paint: "#602792", ink: "#ffffff", symbol: GRAPES },
  pink: { paint: "#fca1d3", ink: "#5c0d33", symbol: BLOSSOM },
  brown: { paint: "#522d12", ink: "#ffffff", symbol: ACORN },
  black: { paint: "#17161b", ink: "#ffffff", symbol: MOON },
  gray: { paint: "#6f7176", ink: "#ffffff", symbol: MOUNTAIN },
  white: { paint: "#ffffff", ink: "#3a3944", symbol: SNOWFLAKE },
  silver: { paint: "#b5b6b5", ink: "#20242c", symbol: KEY },
  gold: { paint: "#c5a356", ink: "#2a1b00", symbol: CROWN },
};

/** A `style` that sets `--paint` and `--on-paint`, for anything drawn in a card's color. */
export function painted(color: NamedColor): Record<string, string> {
  return { "--paint": PALETTE[color].paint, "--on-paint": PALETTE[color].ink };
}

export function colorName(color: NamedColor): string {
  return t(`color-${color}`);
}
