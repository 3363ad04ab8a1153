// The installed site's icon, drawn by the build: the three cards of icon.svg, on cloth.

import { png } from "../../shared/png.ts";

const CLOTH = [42, 38, 59];
const WHITE = [255, 255, 255];
/** Each is turned about the same point, by so many degrees. */
const CARDS = [[-24, [26, 102, 224]], [0, [251, 192, 45]], [24, [212, 34, 47]]] as const;
/** The drawing is 32 units wide. The rest is margin, since a phone may cut the icon to a circle. */
const UNITS = 44;

/** How far a point is outside a card's edge. It is measured from the point that the cards turn about. */
function outside(x: number, y: number, degrees: number): number {
  const [sin, cos] = [Math.sin(degrees * Math.PI / 180), Math.cos(degrees * Math.PI / 180)];
  const [across, along] = [Math.abs(x * cos + y * sin) - 4, Math.abs(y * cos - x * sin + 14.5) - 7.5];
  return Math.hypot(Math.max(across, 0), Math.max(along, 0)) + Math.min(Math.max(across, along), 0) - 3;
}

export function icon(size: number): Uint8Array {
  return png(size, (x, y) => {
    let color = CLOTH;
    for (const [degrees, face] of CARDS) {
      const distance = outside((x - 0.5) * UNITS, (y - 0.5) * UNITS - 13, degrees);
      for (const [paint, edge] of [[WHITE, 0.5], [face, -0.5]] as const) {
        const cover = Math.max(0, Math.min(1, (edge - distance) * size / UNITS + 0.5));
        if (cover) color = color.map((under, channel) => under + (paint[channel] - under) * cover);
      }
    }
    return color;
  });
}
