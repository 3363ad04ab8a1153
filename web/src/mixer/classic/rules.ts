// The classic game. A test plays it beside `huetable.games.mixer` on the same inputs.

import {
  DELTA_E_76,
  type Goal,
  isSliders,
  mix,
  type Mode,
  passes,
  same,
  type Triple,
  type Values,
} from "../../mixing/color.ts";

const THRESHOLD = 3;
export const POINTS_A_ROUND = 200;
const ATTEMPTS = 2;

export interface Target extends Goal {
  id: string;
  solution: Triple;
}

export function target(id: string, mode: Mode, solution: Triple): Target {
  return { id, mode, solution, srgb: mix(mode, solution), metric: DELTA_E_76, threshold: THRESHOLD };
}

export const TARGETS = [
  target("orange", "rgb", [255, 128, 0]),
  target("green", "cmy", [80, 20, 60]),
  target("cyan", "rgb", [0, 229, 255]),
  target("violet", "cmy", [50, 80, 20]),
  target("magenta", "rgb", [255, 0, 179]),
];

export interface Game {
  passed: number;
  signatures: readonly Values[];
}

export const START: Game = { passed: 0, signatures: [] };

export const locked = (game: Game) => game.signatures.length === ATTEMPTS;
export const finished = (game: Game) => game.passed === TARGETS.length;
export const over = (game: Game) => locked(game) || finished(game);
export const score = (game: Game) => POINTS_A_ROUND * game.passed;
export const attemptsLeft = (game: Game) => ATTEMPTS - game.signatures.length;
export const round = (game: Game) => Math.min(game.passed + 1, TARGETS.length);

/** The game after a check: the very same object when the check is ignored. */
export function check(game: Game, sliders: unknown): Game {
  const target = TARGETS[game.passed];
  if (over(game) || !isSliders(target.mode, sliders)) return game;
  if (passes(target, sliders)) return { passed: game.passed + 1, signatures: [] };
  if (game.signatures.some((signature) => same(signature, sliders))) return game;
  return { ...game, signatures: [...game.signatures, sliders] };
}
