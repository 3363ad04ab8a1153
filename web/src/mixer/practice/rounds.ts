// Rounds that end with the answer instead of a lock: By eye, Daily and lessons.

import {
  deltaE,
  type Goal,
  isSliders,
  type Metric,
  mix,
  type Mode,
  passes,
  SLIDER_MAX,
  triple,
  type Values,
  zeros,
} from "../../mixing/color.ts";
import type { Tries } from "../progress/progress.ts";

export interface Round extends Goal {
  solution: Values;
  /** Where the sliders start, if not at zero. */
  start?: Values;
  attempts: number;
}

/** Of two or three paints, since all five make mud. */
function randomRecipe(random: () => number): Values {
  for (;;) {
    const parts = zeros("paint").map(() => random() < 0.5 ? 0 : 1 + Math.floor(random() * 7));
    if ([2, 3].includes(parts.filter(Boolean).length)) return parts;
  }
}

/** A target made from slider settings, so it can be reached, and never close to where the sliders start. */
export function randomRound(
  random: () => number,
  mode: Mode,
  rules: { metric: Metric; threshold: number; attempts: number },
): Round {
  for (;;) {
    const solution = mode === "paint"
      ? randomRecipe(random)
      : triple(() => Math.floor(random() * (SLIDER_MAX[mode] + 1)));
    const round = { ...rules, mode, solution, srgb: mix(mode, solution) };
    if (deltaE(round, zeros(mode)) > 2 * rules.threshold) return round;
  }
}

export function matched(round: Round, tries: Values[] = []): boolean {
  return tries.some((sliders) => passes(round, sliders));
}

export function ended(round: Round, tries: Values[] = []): boolean {
  return tries.length >= round.attempts || matched(round, tries);
}

export function complete(rounds: Round[], tries: Tries): boolean {
  return rounds.every((round, index) => ended(round, tries[index]));
}

export function countMatched(rounds: Round[], tries: Tries): number {
  return rounds.filter((round, index) => matched(round, tries[index])).length;
}

export function closest(round: Round, tries: Values[]): Values {
  return tries.reduce((best, sliders) => deltaE(round, sliders) < deltaE(round, best) ? sliders : best);
}

/** The checks that were really possible in these rounds, whatever storage says. */
export function possible(rounds: Round[], stored: Tries = []): Tries {
  const tries: Tries = [];
  for (const [index, round] of rounds.entries()) {
    if (index > 0 && !(stored[index] && ended(rounds[index - 1], tries[index - 1]))) break;
    tries.push(
      (stored[index] ?? []).filter((sliders) => isSliders(round.mode, sliders)).slice(0, round.attempts),
    );
  }
  return tries;
}

/** The run that has ended the most rounds, then made the most checks. Of finished runs, the first stands. */
export function furthest(rounds: Round[], runs: Tries[]): Tries {
  const reach = (run: Tries) => {
    const tries = possible(rounds, run);
    const done = rounds.filter((round, index) => ended(round, tries[index])).length;
    return [done, done < rounds.length ? tries.flat().length + tries.length : 0];
  };
  const ranked = runs.map((run) => ({ run, reach: reach(run) }))
    .sort((one, other) => other.reach[0] - one.reach[0] || other.reach[1] - one.reach[1]);
  return ranked[0]?.run ?? [];
}

/** FNV-1a, 32 bits. Daily targets and saved lessons depend on it, so it can never change. */
export function hash(text: string): number {
  return new TextEncoder().encode(text).reduce(
    (sum, byte) => Math.imul(sum ^ byte, 0x01000193),
    0x811c9dc5,
  ) >>> 0;
}
