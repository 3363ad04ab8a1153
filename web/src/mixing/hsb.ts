// Hue, saturation and brightness: another way to set the same three sliders.

import { convertHsvToRgb, convertRgbToHsv } from "culori/fn";
import { fractions, type Triple, triple } from "./color.ts";

export const HSB_MAX: Triple = [360, 100, 100];

export function fromHsb([hue, saturation, brightness]: readonly number[]): Triple {
  const { r, g, b } = convertHsvToRgb({ h: hue, s: saturation / 100, v: brightness / 100 });
  return triple((index) => Math.round(255 * [r, g, b][index]));
}

export function toHsb(srgb: Triple): Triple {
  const { h = 0, s, v } = convertRgbToHsv(fractions(srgb));
  return triple((index) => Math.round([h, 100 * s, 100 * v][index]));
}
