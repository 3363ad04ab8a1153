// Which of the sliders on the screen to move after a miss.

import { t } from "../shared/i18n.ts";
import { CHANNELS, deltaE, type Goal, mix, SLIDER_MAX, slidersFor, type Values } from "./color.ts";
import { turn } from "./faults.ts";
import { fromHsb, HSB_MAX, toHsb } from "./hsb.ts";
import { nearest } from "./reach.ts";

export interface Nudge {
  slider: number;
  step: number;
}

export interface Advice {
  kind: keyof typeof CHANNELS;
  /** A step this way brings the mix closer. Only a mix that no single step improves has none. */
  nudge?: Nudge;
  /** Where the nudge gains little, the slider that is furthest from the solution, and where it should be. */
  leap?: Nudge & { to: number };
  /** Whether Hue is to be moved, and its short way leads past an end of the slider. */
  round: boolean;
}

/** Of the distance to the target. */
const WORTHWHILE = 0.1;

/** After one step, if there is room for it. Hue goes round. */
export function stepped(kind: Advice["kind"], values: Values, { slider, step }: Nudge): Values | undefined {
  const max = kind === "hsb" ? HSB_MAX[slider] : SLIDER_MAX[kind];
  const value = values[slider] + step;
  if (kind === "hsb" && slider === 0) return values.with(slider, (value + max) % max);
  return value < 0 || value > max ? undefined : values.with(slider, value);
}

/** `values` are the goal's own sliders, or hue, saturation and brightness if `hsb`. */
export function advise(goal: Goal, values: Values, hsb = false): Advice {
  const kind = hsb ? "hsb" : goal.mode;
  const distance = (at: Values) => deltaE(goal, hsb ? slidersFor(goal.mode, fromHsb(at)) : at);
  const solution = hsb ? toHsb(mix(goal.mode, nearest(goal))) : nearest(goal);
  // A gray has no hue to turn to.
  const gaps = values.map((value, slider) =>
    hsb && slider === 0 ? turn(value, solution[0]) * Math.sign(solution[1]) : solution[slider] - value
  );
  const start = distance(values);

  /** What this slider gains before it has gone `most` steps, or stops helping. */
  function gainOf(nudge: Nudge, most: number): number {
    let [at, least] = [stepped(kind, values, nudge), start];
    // Neighboring settings of HSB can be the same bytes.
    const helps = (next: Values) => hsb ? distance(next) <= least : distance(next) < least;
    for (let steps = 0; at && steps < most && helps(at); steps++) {
      [at, least] = [stepped(kind, at, nudge), distance(at)];
    }
    return start - least;
  }
  const best = (nudges: Nudge[], most: (nudge: Nudge) => number) =>
    nudges.map((nudge) => ({ nudge, gain: gainOf(nudge, most(nudge)) })).filter(({ gain }) => gain > 0)
      .sort((one, other) => other.gain - one.gain).at(0);

  // Moving a slider that is already right can make up for another's error, but leads away from the solution.
  const toward = gaps.flatMap((gap, slider) => gap ? { slider, step: Math.sign(gap) } : []);
  const any = values.flatMap((_, slider) => [-1, 1].map((step) => ({ slider, step })));
  const gapOf = ({ slider }: Nudge) => Math.abs(gaps[slider]);
  const { nudge, gain = 0 } = best(toward, gapOf) ?? best(any, () => 1) ?? {};
  const [furthest] = toward.toSorted((one, other) => gapOf(other) - gapOf(one));
  const leaps = furthest && gain < WORTHWHILE * start && furthest.slider !== nudge?.slider;
  const leap = leaps ? { ...furthest, to: solution[furthest.slider] } : undefined;
  const turns = hsb && [nudge, leap].some((move) => move?.slider === 0 && move.step === Math.sign(gaps[0]));
  const end = values[0] + gaps[0];
  return { kind, nudge, leap, round: turns && (end < 0 || end > HSB_MAX[0]) };
}

export function adviceInWords({ kind, nudge, leap, round }: Advice): string {
  const about = ({ slider, step }: Nudge) => ({
    name: t(`channel-${CHANNELS[kind][slider]}`),
    way: step > 0 ? "up" : "down",
  });
  return [
    nudge && t(kind === "paint" ? "advice-paint" : "advice-nudge", about(nudge)),
    // Paint's steps are so coarse that a way alone can lead in circles.
    leap && t(kind === "paint" ? "advice-parts" : "advice-leap", { ...about(leap), parts: leap.to }),
    round && t("advice-round"),
  ].filter(Boolean).join(" ");
}
