import { METRICS } from "../../mixing/metrics.ts";
import { nearest } from "../../mixing/reach.ts";
import type { Round } from "../practice/rounds.ts";
import type { Lesson } from "./link.ts";

export function roundsOf(
  { targets, metric, threshold, attempts }: Omit<Lesson, "title" | "secret">,
): Round[] {
  return targets.map(({ srgb, mode }) => {
    const goal = { srgb, mode, threshold, metric: METRICS[metric] };
    return { ...goal, attempts, solution: nearest(goal) };
  });
}
