// The installed app's icon, drawn by the build: red, green and blue light, overlapping. Phones want a PNG.

import { crc32, deflateSync } from "node:zlib";

const LIGHTS = [[0.5, 0.39], [0.39, 0.58], [0.61, 0.58]];
const RADIUS = 0.2;
const DARK = 24;

function bigEndian(value: number): number[] {
  return [24, 16, 8, 0].map((shift) => (value >>> shift) & 255);
}

function chunk(type: string, data: Iterable<number>): number[] {
  const body = Uint8Array.from([...new TextEncoder().encode(type), ...data]);
  return [...bigEndian(body.length - 4), ...body, ...bigEndian(crc32(body))];
}

export function icon(size: number): Uint8Array {
  const rows: number[] = [];
  for (let y = 0; y < size; y++) {
    rows.push(0); // No filter.
    for (let x = 0; x < size; x++) {
      for (const [across, down] of LIGHTS) {
        const inside = RADIUS * size - Math.hypot(x + 0.5 - across * size, y + 0.5 - down * size);
        rows.push(Math.round(DARK + (255 - DARK) * Math.max(0, Math.min(1, inside + 0.5))));
      }
    }
  }
  return Uint8Array.from([
    ...[0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a],
    ...chunk("IHDR", [...bigEndian(size), ...bigEndian(size), 8, 2, 0, 0, 0]),
    ...chunk("IDAT", deflateSync(Uint8Array.from(rows))),
    ...chunk("IEND", []),
  ]);
}
