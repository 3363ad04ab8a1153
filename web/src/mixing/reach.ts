// CMY has 101 steps a channel where sRGB has 256, so most colors lie between its settings.

import { cielab, type Goal, isSliders, mix, passes, slidersFor, type Triple, triple } from "./color.ts";

function bestAround(goal: Goal, center: Triple, reach: number): Triple {
  const target = cielab(goal.srgb);
  const distance = (sliders: Triple) => goal.metric.distance(target, cielab(mix("cmy", sliders)));
  const side = 2 * reach + 1;
  let [best, least] = [center, distance(center)];
  for (let cell = 0; cell < side ** 3; cell++) {
    const sliders = triple((axis) => center[axis] - reach + Math.floor(cell / side ** axis) % side);
    const far = isSliders("cmy", sliders) ? distance(sliders) : Infinity;
    if (far < least) [best, least] = [sliders, far];
  }
  return best === center ? best : bestAround(goal, best, reach);
}

/** Slider settings that pass, or else the closest there are. */
export function nearest(goal: Goal): Triple {
  if (goal.mode === "rgb") return goal.srgb;
  const near = bestAround(goal, slidersFor("cmy", goal.srgb), 1);
  // Several steps of a channel that hardly shows can make up for half a step of one that does.
  return passes(goal, near) ? near : bestAround(goal, near, 4);
}
