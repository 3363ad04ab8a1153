// @ts-types="./spectral.d.ts"
import * as spectral from "spectral.js";
import { MIXERS, type Triple, type Values } from "../../mixing/color.ts";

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

const BARE_PAPER = new spectral.Color([255, 255, 255]);

/** Kubelka–Munk: each pigment absorbs and scatters at every wavelength. */
export function paintMix(parts: Values): { srgb: Triple; reflectance: number[] } {
  // spectral.js squares each factor, and two parts should be twice the concentration of one.
  const factors = PIGMENTS.map((
    { paint },
    index,
  ): [spectral.Color, number] => [paint, Math.sqrt(parts[index])]);
  const mixed = parts.some(Boolean) ? spectral.mix(...factors) : BARE_PAPER;
  const [red, green, blue] = mixed.toGamut().sRGB.map((byte) => Math.max(0, Math.min(255, byte)));
  return { srgb: [red, green, blue], reflectance: mixed.R };
}

MIXERS.paint = (parts) => paintMix(parts).srgb;
