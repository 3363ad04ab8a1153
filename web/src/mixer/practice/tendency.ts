import { cielab, difference, mix, type Triple, triple } from "../../mixing/color.ts";
import { median } from "../../mixing/median.ts";
import type { Guess } from "../progress/progress.ts";

export const FEWEST_GUESSES = 5;
export const RECENT_GUESSES = 50;

export function errorsOfGuess({ mode, target, sliders }: Guess): Triple {
  return difference(cielab(target), cielab(mix(mode, sliders)));
}

/**
 * The typical error on each axis, and the same with zero where it could be chance.
 * Medians and a sign test, so that one wild check says nothing about the player's eye.
 */
export function tendency(guesses: Guess[]): { typical: Triple; leaning: Triple } {
  const errors = guesses.map(errorsOfGuess);
  const typical = triple((axis) => median(errors.map((error) => error[axis])));
  const lopsided = (axis: number) =>
    Math.abs(errors.reduce((sum, error) => sum + Math.sign(error[axis]), 0)) >= 2 * Math.sqrt(errors.length);
  return {
    typical,
    leaning: triple((axis) => lopsided(axis) && Math.abs(typical[axis]) >= 1 ? typical[axis] : 0),
  };
}
