// A lesson as it is played: its rounds and its words.

import { fixed } from "../../mixing/format.ts";
import { METRICS } from "../../mixing/metrics.ts";
import { nearest } from "../../mixing/reach.ts";
import { number, t } from "../../shared/i18n.ts";
import { codesOf, readyOf } from "../course/ready.ts";
import { furthest, possible, type Round } from "../practice/rounds.ts";
import { type Progress, runsOf, type Tries } from "../progress/progress.ts";
import type { Lesson } from "./link.ts";

/** From black, a turn of the hue would show nothing. */
const PURE_RED = [255, 0, 0];

export function roundsOf(lesson: Lesson): Round[] {
  const { targets, metric, threshold, attempts } = lesson;
  const start = readyOf(lesson)?.hsb === "first" ? PURE_RED : undefined;
  return targets.map(({ srgb, mode, parts }) => {
    const goal = { srgb, mode, threshold, metric: METRICS[metric], solution: parts };
    return { ...goal, attempts, start, solution: nearest(goal) };
  });
}

export function triesOf(progress: Progress, lesson: Lesson, rounds: Round[]): Tries {
  return possible(rounds, furthest(rounds, runsOf(progress, ...codesOf(lesson))));
}

export function titleOf(lesson: Lesson): string {
  const ready = readyOf(lesson);
  return ready ? t(`ready-${ready.id}`) : lesson.title || t("page-lesson");
}

/** Its targets' labels, some of which may be empty. */
export function labelsOf(lesson: Lesson): string[] {
  const ready = readyOf(lesson);
  return ready ? t(`ready-${ready.id}-labels`).split(" | ") : lesson.targets.map(({ label }) => label);
}

export function namesOf(lesson: Lesson): string[] {
  return labelsOf(lesson).map((label, index) => label || t("target-number", { number: number(index + 1) }));
}

export function termsOf({ metric, threshold, attempts }: Lesson): string {
  return t("lesson-terms", { metric: METRICS[metric].name, limit: fixed(threshold, 1), attempts });
}
