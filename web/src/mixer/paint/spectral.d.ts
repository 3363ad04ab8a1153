// The part of spectral.js that is used here. The package has no types.

export class Color {
  constructor(srgb: readonly number[]);
  /** Reflectance from 380 to 750 nm, every 10 nm. */
  R: number[];
  sRGB: number[];
  toGamut(): Color;
}

export function mix(...parts: [Color, number][]): Color;
