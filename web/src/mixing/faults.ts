// How a mix is off, in words.

import { t } from "../shared/i18n.ts";
import { cielab, difference, type Goal, mix, type Triple, ZERO } from "./color.ts";

export interface Checked {
  goal: Goal;
  sliders: Triple;
}

/** The three axes of CIELAB, each with its negative and its positive direction. */
export const AXES = [
  { id: "lightness", symbol: "ΔL*", ways: ["dark", "light"] },
  { id: "red-green", symbol: "Δa*", ways: ["green", "red"] },
  { id: "yellow-blue", symbol: "Δb*", ways: ["blue", "yellow"] },
];

export function errorsOf({ goal, sliders }: Checked): Triple {
  return difference(cielab(goal.srgb), cielab(mix(goal.mode, sliders)));
}

/** Which way an error along an axis goes. `target` is in CIELAB. */
export function faultOf(error: number, axis: number, target: Triple): { way: string; lacking: boolean } {
  // Nobody calls a dull green "too red": it is not green enough.
  const lacking = axis > 0 && error * target[axis] < 0 && Math.abs(error) < 2 * Math.abs(target[axis]);
  return { way: t(`way-${AXES[axis].ways[Number(lacking ? error < 0 : error > 0)]}`), lacking };
}

export function inWords(error: number, axis: number, target: Triple): string {
  const size = Math.abs(error);
  if (size < 1) return t("off-none");
  const { way, lacking } = faultOf(error, axis, target);
  return t(lacking ? "off-lack" : "off-excess", {
    way,
    size: size < 5 ? "little" : size < 20 ? "some" : "much",
  });
}

/** The largest of the three errors, in words. `target` is in CIELAB. */
export function mainError(errors: Triple, target = ZERO): string {
  const sizes = errors.map(Math.abs);
  const axis = sizes.indexOf(Math.max(...sizes));
  return inWords(errors[axis], axis, target);
}
