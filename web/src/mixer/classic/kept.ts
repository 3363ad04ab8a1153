// The classic game under way. Neither a reload nor a look at another mode loses it, or opens a locked one.

import { isInteger, isSliders, ZERO } from "../../mixing/color.ts";
import { isObject } from "../../shared/json.ts";
import { load, save } from "../../shared/storage.ts";
import * as rules from "./rules.ts";

export interface Kept {
  game: rules.Game;
  values: readonly number[];
}

const KEY = "mixer-classic";
export const NEW_GAME: Kept = { game: rules.START, values: ZERO };

/** Stands in for storage that is blocked or full. */
let unsaved: Kept | undefined;

/** The misses are checked again, so that whatever is stored, the game is one that the rules allow. */
export function restore(stored: unknown): Kept {
  if (!isObject(stored) || stored.version !== 1) return NEW_GAME;
  const { passed, signatures, values } = stored;
  if (!isInteger(passed, 0, rules.TARGETS.length) || !Array.isArray(signatures)) return NEW_GAME;
  const game: rules.Game = signatures.reduce(rules.check, { passed, signatures: [] });
  return { game, values: isSliders(rules.TARGETS[rules.round(game) - 1].mode, values) ? values : ZERO };
}

export function kept(): Kept {
  return unsaved ?? restore(load(KEY));
}

export function keep({ game, values }: Kept): void {
  unsaved = save(KEY, { version: 1, ...game, values }) ? undefined : { game, values };
}
