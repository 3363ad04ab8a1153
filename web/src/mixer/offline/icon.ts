// The installed mixer's icon, drawn by the build: red, green and blue light, overlapping.

import { png } from "../../shared/png.ts";

const LIGHTS = [[0.5, 0.39], [0.39, 0.58], [0.61, 0.58]];
const RADIUS = 0.2;
const DARK = 24;

export function icon(size: number): Uint8Array {
  return png(size, (x, y) =>
    LIGHTS.map(([across, down]) => {
      const inside = (RADIUS - Math.hypot(x - across, y - down)) * size;
      return DARK + (255 - DARK) * Math.max(0, Math.min(1, inside + 0.5));
    }));
}
