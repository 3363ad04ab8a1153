// From sliders to sRGB to CIELAB. `huetable.games.mixer` does the same in Python.

import { convertRgbToLab65 } from "culori/fn";

export type Triple = readonly [number, number, number];
/** Where some sliders stand. */
export type Values = readonly number[];
export type Mode = "rgb" | "cmy" | "paint";

export const SLIDER_MAX = { rgb: 255, cmy: 100, paint: 10 };
export const CHANNELS = {
  rgb: ["red", "green", "blue"],
  cmy: ["cyan", "magenta", "yellow"],
  paint: ["yellow", "red", "blue", "white", "black"],
  hsb: ["hue", "saturation", "brightness"],
};
export const ZERO: Triple = [0, 0, 0];

export const zeros = (mode: Mode): Values => CHANNELS[mode].map(() => 0);

export function triple(item: (index: number) => number): Triple {
  return [item(0), item(1), item(2)];
}

export function same(one: Values, other: Values): boolean {
  return one.every((value, index) => value === other[index]);
}

export function isInteger(value: unknown, least: number, most: number): value is number {
  return Number.isInteger(value) && least <= (value as number) && (value as number) <= most;
}

/** Whether this is an integer for each of the mode's sliders, which it can be set to. */
export function isSliders(mode: Mode, value: unknown): value is Values {
  return Array.isArray(value) && value.length === CHANNELS[mode].length &&
    [...value].every((item) => isInteger(item, 0, SLIDER_MAX[mode]));
}

export const isSrgb = (value: unknown): value is Triple => isSliders("rgb", value);
export const isMode = (value: unknown): value is Mode => Object.keys(SLIDER_MAX).includes(value as string);

/** `mixer/paint/pigments.ts` adds paint, whose spectra would weigh down the pages that have none. */
export const MIXERS: Partial<Record<Mode, (sliders: Values) => Triple>> = {
  rgb: (sliders) => triple((index) => sliders[index]),
  cmy: (sliders) => triple((index) => Math.floor((255 * (100 - sliders[index]) + 50) / 100)),
};

/** The sRGB bytes that the sliders make. */
export function mix(mode: Mode, sliders: Values): Triple {
  return MIXERS[mode]!(sliders);
}

/** The RGB or CMY sliders that come closest to these bytes, channel by channel. */
export function slidersFor(mode: Mode, srgb: Triple): Triple {
  return mode === "rgb" ? srgb : triple((index) => Math.round(100 - srgb[index] / 2.55));
}

export function hex(srgb: Triple): string {
  return "#" + srgb.map((byte) => byte.toString(16).padStart(2, "0")).join("").toUpperCase();
}

/** From six digits, with no `#`. */
export function fromHex(digits: string): Triple {
  return triple((channel) => parseInt(digits.slice(2 * channel, 2 * channel + 2), 16));
}

/** sRGB bytes as culori takes them. */
export function fractions([red, green, blue]: Triple) {
  return { r: red / 255, g: green / 255, b: blue / 255 };
}

/** CIELAB under D65, with no adaptation to D50. */
export function cielab(srgb: Triple): Triple {
  const { l, a, b } = convertRgbToLab65(fractions(srgb));
  return [l, a, b];
}

export function difference(from: Triple, to: Triple): Triple {
  return triple((index) => to[index] - from[index]);
}

/** A way to measure how far apart two CIELAB colors are. */
export interface Metric {
  name: string;
  distance(one: Triple, other: Triple): number;
}

export const DELTA_E_76: Metric = {
  name: "Delta E 1976",
  distance: (one, other) => Math.hypot(...difference(one, other)),
};

/** What a mix is held to. */
export interface Goal {
  mode: Mode;
  srgb: Triple;
  metric: Metric;
  threshold: number;
  /** The sliders that make it, if they are known. */
  solution?: Values;
}

export interface Checked {
  goal: Goal;
  sliders: Values;
}

export function deltaE(goal: Goal, sliders: Values): number {
  return goal.metric.distance(cielab(goal.srgb), cielab(mix(goal.mode, sliders)));
}

export function passes(goal: Goal, sliders: Values): boolean {
  return deltaE(goal, sliders) <= goal.threshold;
}

/** Two decimals, or as many as it takes for a miss not to look like the threshold. */
export function decimals(delta: number, threshold: number): number {
  let digits = 2;
  while (delta > threshold && Number(delta.toFixed(digits)) <= threshold) digits++;
  return digits;
}
