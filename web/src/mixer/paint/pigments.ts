// @ts-types="./spectral.d.ts"
import * as spectral from "spectral.js";
import { type Triple, triple } from "../../mixing/color.ts";

export const MOST_PARTS = 10;
export const WAVELENGTHS = Array.from({ length: 38 }, (_, index) => 380 + 10 * index);

function pigment(id: string, srgb: Triple) {
  return { id, srgb, paint: new spectral.Color(srgb) };
}

/** spectral.js estimates each one's reflectance from its sRGB color: these are no maker's paints. */
export const PIGMENTS = [
  pigment("yellow", [252, 210, 0]),
  pigment("red", [208, 24, 48]),
  pigment("blue", [0, 33, 133]),
  pigment("white", [255, 255, 255]),
  pigment("black", [30, 30, 32]),
];

/** Kubelka–Munk: each pigment absorbs and scatters at every wavelength. There must be some paint. */
export function paintMix(parts: readonly number[]): { srgb: Triple; reflectance: number[] } {
  // spectral.js squares each factor, and two parts should be twice the concentration of one.
  const mixed = spectral.mix(
    ...PIGMENTS.map(({ paint }, index): [spectral.Color, number] => [paint, Math.sqrt(parts[index])]),
  );
  const { sRGB } = mixed.toGamut();
  return { srgb: triple((channel) => Math.max(0, Math.min(255, sRGB[channel]))), reflectance: mixed.R };
}

/** Idealized CMY: each pigment is so much cyan, magenta and yellow, and the mixture is their average. */
export function idealInks(parts: readonly number[]): Triple {
  const total = parts.reduce((sum, part) => sum + part);
  return triple((channel) => {
    const ink = PIGMENTS.reduce((sum, { srgb }, index) => sum + parts[index] * (255 - srgb[channel]), 0);
    return Math.round(100 * ink / (255 * total));
  });
}
