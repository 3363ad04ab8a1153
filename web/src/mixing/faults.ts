// How a mix is off, as the eye sees it: in lightness, in strength and in hue.

import { convertRgbToOklab } from "culori/fn";
import { t } from "../shared/i18n.ts";
import { cielab, difference, fractions, type Triple } from "./color.ts";
import { median } from "./median.ts";

/** Angles in Oklab, since CIELAB takes a deep blue for a purple. */
const HUES = { red: 27, orange: 58, yellow: 105, green: 142, cyan: 195, blue: 258, purple: 308, pink: 350 };
/** A named hue this near to the target's is the target's own. */
const OWN_HUE = 15;
/** Below this chroma, a color is a gray. */
const GRAY = 2;
/** Below this Delta E, nobody sees a fault. */
export const VISIBLE = 1;

type Hue = keyof typeof HUES;

export interface Fault {
  way: "light" | "dark" | "strong" | "dull" | Hue;
  /** In units of Delta E 1976. */
  size: number;
}

/** A mix and its target, in sRGB. */
export interface Pair {
  target: Triple;
  mixed: Triple;
}

const chroma = (srgb: Triple) => Math.hypot(...cielab(srgb).slice(1));
/** From -180 to 180 degrees. */
export const turn = (from: number, to: number) => (to - from + 900) % 360 - 180;

function hueOf(srgb: Triple): number {
  const { a, b } = convertRgbToOklab(fractions(srgb));
  return Math.atan2(b, a) * 180 / Math.PI;
}

function nearestHue(angle: number, hues: Hue[]): Hue {
  const away = (hue: Hue) => Math.abs(turn(angle, HUES[hue]));
  return hues.reduce((best, hue) => away(hue) < away(best) ? hue : best);
}

function hueFault({ target, mixed }: Pair): Fault {
  const hues = Object.keys(HUES) as Hue[];
  const [from, to] = [hueOf(target), hueOf(mixed)];
  if (chroma(target) < GRAY) return { way: nearestHue(to, hues), size: chroma(mixed) };
  const off = turn(from, to);
  return {
    way: nearestHue(to, hues.filter((hue) => turn(from, HUES[hue]) * (off < 0 ? -1 : 1) > OWN_HUE)),
    size: 2 * Math.sqrt(chroma(target) * chroma(mixed)) * Math.sin(Math.abs(off) * Math.PI / 360),
  };
}

const along = (error: number, less: Fault["way"], more: Fault["way"]): Fault => ({
  way: error < 0 ? less : more,
  size: Math.abs(error),
});

/** In lightness, strength and hue. */
export function faultsOf(pair: Pair): Fault[] {
  const { target, mixed } = pair;
  return [
    along(cielab(mixed)[0] - cielab(target)[0], "dark", "light"),
    along(chroma(mixed) - chroma(target), "dull", "strong"),
    hueFault(pair),
  ];
}

export const largestFirst = <One extends Fault>(faults: One[]) =>
  faults.toSorted((one, other) => other.size - one.size);

export const isHue = (way: Fault["way"]) => way in HUES;

export function faultInWords({ way, size }: Fault): string {
  if (size < VISIBLE) return t("off-none");
  return t(isHue(way) ? "off-hue" : "off-excess", {
    way: t(`way-${way}`),
    size: size < 5 ? "little" : size < 20 ? "some" : "much",
  });
}

/** The largest fault, and the next if it matters beside it, as sentences. */
export function missInWords(pair: Pair): string {
  const [first, second] = largestFirst(faultsOf(pair));
  const named = second.size >= Math.max(VISIBLE, first.size / 2) ? [first, second] : [first];
  return named.map((fault) => t("sentence", { words: faultInWords(fault) })).join(" ");
}

/** The largest fault that more than half of the mixes have, by over `least`, with how many have it. */
export function commonFault(pairs: Pair[], least: number): Fault & { count: number } | undefined {
  const all = pairs.flatMap(faultsOf).filter(({ size }) => size > least);
  const common = [...new Set(all.map(({ way }) => way))].map((way) => {
    const sizes = all.filter((fault) => fault.way === way).map(({ size }) => size);
    return { way, size: median(sizes), count: sizes.length };
  });
  return largestFirst(common).find(({ count }) => 2 * count > pairs.length);
}

/** Errors that can be compared across targets: lightness, strength, and what is left of a* and b* beside it. */
function leanings({ target, mixed }: Pair): number[] {
  const [, a, b] = cielab(target);
  const [lighter, redder, yellower] = difference(cielab(target), cielab(mixed));
  const outward = chroma(target) < GRAY ? 0 : (redder * a + yellower * b) / chroma(target) ** 2;
  return [lighter, chroma(mixed) - chroma(target), redder - outward * a, yellower - outward * b];
}

const LEANINGS = [["dark", "light"], ["dull", "strong"], ["green", "red"], ["blue", "yellow"]] as const;

/** A person's usual fault, if it is no chance. Medians and a sign test, so that one wild mix says nothing. */
export function habitOf(pairs: Pair[]): Fault | undefined {
  if (!pairs.length) return undefined;
  const errors = pairs.map(leanings);
  const habits = LEANINGS.flatMap(([less, more], axis) => {
    const balance = errors.reduce((sum, error) => sum + Math.sign(error[axis]), 0);
    const typical = median(errors.map((error) => error[axis]));
    return Math.abs(balance) >= 2 * Math.sqrt(pairs.length) ? along(typical, less, more) : [];
  });
  return largestFirst(habits).find(({ size }) => size >= VISIBLE);
}
