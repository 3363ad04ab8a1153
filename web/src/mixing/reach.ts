// CMY has 101 steps a channel where sRGB has 256, and paint only 11, so most colors lie between their settings.

import { cielab, deltaE, type Goal, isSliders, mix, passes, slidersFor, type Values } from "./color.ts";

/** Where the search for a recipe starts: a mud, a tint and a shade. */
const PALETTES = [[3, 3, 3, 3, 3], [1, 1, 1, 9, 0], [1, 1, 1, 0, 9]];

function bestAround(goal: Goal, center: Values, reach: number): Values {
  const target = cielab(goal.srgb);
  const distance = (sliders: Values) => goal.metric.distance(target, cielab(mix(goal.mode, sliders)));
  const side = 2 * reach + 1;
  let [best, least] = [center, distance(center)];
  for (let cell = 0; cell < side ** center.length; cell++) {
    const sliders = center.map((value, axis) => value - reach + Math.floor(cell / side ** axis) % side);
    const far = isSliders(goal.mode, sliders) ? distance(sliders) : Infinity;
    if (far < least) [best, least] = [sliders, far];
  }
  return best === center ? best : bestAround(goal, best, reach);
}

/** Slider settings that pass, or else the closest that can be found. */
export function nearest(goal: Goal): Values {
  if (goal.solution) return goal.solution;
  if (goal.mode === "rgb") return goal.srgb;
  if (goal.mode === "paint") {
    const found = PALETTES.map((start) => bestAround(goal, start, 1));
    return found.reduce((best, parts) => deltaE(goal, parts) < deltaE(goal, best) ? parts : best);
  }
  const near = bestAround(goal, slidersFor("cmy", goal.srgb), 1);
  // Several steps of a channel that hardly shows can make up for half a step of one that does.
  return passes(goal, near) ? near : bestAround(goal, near, 4);
}
