import { differenceCiede2000 } from "culori/fn";
import { DELTA_E_76, type Metric, type Triple } from "./color.ts";

const ciede2000 = differenceCiede2000();
const lab65 = ([l, a, b]: Triple) => ({ mode: "lab65" as const, l, a, b });

export const METRICS = {
  de76: DELTA_E_76,
  de2000: { name: "CIEDE2000", distance: (one, other) => ciede2000(lab65(one), lab65(other)) },
} satisfies Record<string, Metric>;

export type MetricId = keyof typeof METRICS;
export const METRIC_IDS = Object.keys(METRICS) as MetricId[];
