// For the build, which draws the icons of the installed pages. Phones want a PNG.

import { crc32, deflateSync } from "node:zlib";

function bigEndian(value: number): number[] {
  return [24, 16, 8, 0].map((shift) => (value >>> shift) & 255);
}

function chunk(type: string, data: Iterable<number>): number[] {
  const body = Uint8Array.from([...new TextEncoder().encode(type), ...data]);
  return [...bigEndian(body.length - 4), ...body, ...bigEndian(crc32(body))];
}

/** A square picture. `colorAt` gives red, green and blue up to 255, for a point whose `x` and `y` go up to 1. */
export function png(size: number, colorAt: (x: number, y: number) => number[]): Uint8Array {
  const rows: number[] = [];
  for (let y = 0; y < size; y++) {
    rows.push(0); // No filter.
    for (let x = 0; x < size; x++) rows.push(...colorAt((x + 0.5) / size, (y + 0.5) / size).map(Math.round));
  }
  return Uint8Array.from([
    ...[0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a],
    ...chunk("IHDR", [...bigEndian(size), ...bigEndian(size), 8, 2, 0, 0, 0]),
    ...chunk("IDAT", deflateSync(Uint8Array.from(rows))),
    ...chunk("IEND", []),
  ]);
}
