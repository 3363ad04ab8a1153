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
  type Triple,
  triple,
  ZERO,
} from "../color.ts";
import type { Tries } from "../progress/progress.ts";

export interface Round extends Goal {
  solution: Triple;
  attempts: number;
}

/** A target made from slider settings, so it can be reached, and never close to where the sliders start. */
export function randomRound(
  random: () => number,
  mode: Mode,
  rules: { metric: Metric; threshold: number; attempts: number },
): Round {
  for (;;) {
    const solution = triple(() => Math.floor(random() * (SLIDER_MAX[mode] + 1)));
    const round = { ...rules, mode, solution, srgb: mix(mode, solution) };
    if (deltaE(round, ZERO) > 2 * rules.threshold) return round;
  }
}

export function matched(round: Round, tries: Triple[] = []): boolean {
  return tries.some((sliders) => passes(round, sliders));
}

export function ended(round: Round, tries: Triple[] = []): boolean {
  return tries.length >= round.attempts || matched(round, tries);
}

export function complete(rounds: Round[], tries: Tries): boolean {
  return rounds.every((round, index) => ended(round, tries[index]));
}

export function countMatched(rounds: Round[], tries: Tries): number {
  return rounds.filter((round, index) => matched(round, tries[index])).length;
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

/** FNV-1a, 32 bits. Daily targets and saved lessons depend on it, so it can never change. */
export function hash(text: string): number {
  return new TextEncoder().encode(text).reduce(
    (sum, byte) => Math.imul(sum ^ byte, 0x01000193),
    0x811c9dc5,
  ) >>> 0;
}
