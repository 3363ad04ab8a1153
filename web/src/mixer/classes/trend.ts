// Whether misses have shrunk or grown by more than luck would have it.

import { median } from "../../mixing/median.ts";

/** Of the earlier miss. Less does not matter. */
const A_REAL_CHANGE = 0.15;

export type Trend = "better" | "steady" | "worse" | "early";

export interface Miss {
  pupil: string;
  color: string;
  miss: number;
}

const medianOf = (misses: Miss[]) => median(misses.map(({ miss }) => miss));
const mediansBy = (misses: Miss[], keyOf: (one: Miss) => string) =>
  new Map([...Map.groupBy(misses, keyOf)].map(([key, some]) => [key, medianOf(some)]));
const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);

/** A rank test, in standard deviations. A hard color is hard for everyone, so it counts once. */
function gainOverColors(earlier: Miss[], later: Miss[]): number {
  const [before, after] = [earlier, later].map((some) => [...mediansBy(some, ({ color }) => color).values()]);
  const signs = before.flatMap((one) => after.map((other) => Math.sign(one - other)));
  return sum(signs) / Math.sqrt(signs.length * (before.length + after.length + 1) / 3);
}

/** A sign test, in standard deviations, on the colors that a pupil has mixed both times. */
function gainOnRepeats(earlier: Miss[], later: Miss[]): number {
  const [before, after] = [earlier, later].map((some) => mediansBy(some, (one) => one.color + one.pupil));
  const signs = [...before].map(([key, miss]) => Math.sign(miss - (after.get(key) ?? miss))).filter(Boolean);
  return sum(signs) / Math.sqrt(signs.length || 1);
}

/** The later half of the sheets against the earlier. */
export function trendOf(sheets: Miss[][]): Trend {
  const half = sheets.length >> 1;
  if (!half) return "early";
  const [earlier, later] = [sheets.slice(0, half).flat(), sheets.slice(-half).flat()];
  const gain = medianOf(earlier) - medianOf(later);
  if (Math.abs(gain) <= Math.max(1, A_REAL_CHANGE * medianOf(earlier))) return "steady";
  const isSure = [gainOverColors, gainOnRepeats].some((test) => test(earlier, later) * Math.sign(gain) >= 2);
  return !isSure ? "early" : gain > 0 ? "better" : "worse";
}
