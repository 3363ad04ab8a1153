// One color, as a teacher might write it.

import { converter, modeHsl, modeRgb, parse, useMode as register } from "culori/fn";
import { asciiDigits } from "../../shared/i18n.ts";
import { isSliders, type Triple, triple } from "../color.ts";

register(modeRgb);
register(modeHsl);
const toRgb = converter("rgb");

/** How sure it is that some text is meant as a color. In `Red, #C00` the name is only the label. */
export const SURE = { word: 1, name: 2, bareHex: 3, channels: 4, code: 5 };

export type Fault = "unreadable" | "outside" | "transparent" | "ambiguous";
export type Reading = { sure: number; srgb: Triple; fault?: undefined } | { sure: number; fault: Fault };

function css(text: string, sure: number): Reading {
  let color;
  try {
    color = toRgb(parse(text));
  } catch {
    // culori throws on some malformed functions instead of declining them.
  }
  if (!color) return { sure, fault: "unreadable" };
  if ((color.alpha ?? 1) < 1) return { sure, fault: "transparent" };
  return channels([color.r, color.g, color.b].map((share) => Math.round(255 * share) + 0), sure);
}

export function channels(values: number[], sure = SURE.channels): Reading {
  return isSliders("rgb", values)
    ? { sure, srgb: triple((index) => values[index]) }
    : { sure, fault: "outside" };
}

export function normal(text: string): string {
  // A leading apostrophe is how a spreadsheet is told to keep 008000 as text.
  return asciiDigits(text).toLowerCase().replaceAll("،", ",").replace(/^['"‘“`]+|['"’”`;]+$/g, "");
}

/** What the text says if it is, or tries to be, a color. */
export function readColor(written: string): Reading | undefined {
  const text = normal(written);
  if (/^#\S+$/.test(text)) return css(text, SURE.code);
  if (/^0x[\da-f]{6}$/.test(text)) return css(text.slice(2), SURE.code);
  if (/^(rgba?|hsla?) ?\([^()]*\)?$/.test(text)) return css(text.replace(" (", "("), SURE.code);
  if (/^\(?\d+([ ,]+\d+){2}\)?$/.test(text)) return channels(text.match(/\d+/g)!.map(Number));
  if (/^[\da-f]{6}$/.test(text)) return css(text, SURE.bareHex);
  // "bed" and "100" could be a label or a row's number.
  if (/^[\da-f]{3}$/.test(text)) return css(text, /^(\d+|\D+)$/.test(text) ? SURE.word : SURE.bareHex);
  // Hex with a digit lost, as when a spreadsheet makes 8000 of 008000, or 1.00E+50 of 1E0050.
  if (/^(?=.*\d)[\da-f]{4,8}$|^[\d.,]+e\+\d+$/.test(text)) return { sure: SURE.bareHex, fault: "unreadable" };
  const name = text.replace(/[ -]/g, "");
  const named = /^[a-z]+$/.test(name) && !/^[a-f]+$/.test(name) ? css(name, SURE.name) : undefined;
  return named?.fault === "unreadable" ? undefined : named;
}
