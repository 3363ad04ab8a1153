// The classic game under way. Neither a reload nor a look at another mode loses it, or opens a locked one.

import { isInteger, isSliders, ZERO } from "../../mixing/color.ts";
import { Stored } from "../../mixing/stored.ts";
import * as rules from "./rules.ts";

export interface Kept extends rules.Game {
  values: readonly number[];
}

export const NEW_GAME: Kept = { ...rules.START, values: ZERO };

/** The misses are checked again, so that whatever is stored, the game is one that the rules allow. */
export const storedGame = new Stored<Kept>("mixer-classic", ({ passed, signatures, values }) => {
  if (!isInteger(passed, 0, rules.TARGETS.length) || !Array.isArray(signatures)) return NEW_GAME;
  const game: rules.Game = signatures.reduce(rules.check, { passed, signatures: [] });
  return { ...game, values: isSliders(rules.TARGETS[rules.round(game) - 1].mode, values) ? values : ZERO };
});

export const positionOf = ({ passed, signatures }: rules.Game) => [passed, ...signatures].join(" ");

export const isBegun = (game: rules.Game) => positionOf(game) !== positionOf(rules.START);

/** Of two devices' games: theirs only where ours has not begun, or is behind one that can still be played. */
export function furtherGame(ours: Kept, theirs: Kept): Kept {
  return !isBegun(ours) || theirs.passed > ours.passed && !rules.over(theirs) ? theirs : ours;
}

/** Goes on from the game on the screen, unless another tab has gone on from it first. */
export function keep(shown: rules.Game, next: Kept): void {
  storedGame.update((kept) => positionOf(kept) === positionOf(shown) ? next : kept);
}
