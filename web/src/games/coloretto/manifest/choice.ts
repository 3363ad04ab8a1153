// What this device chose last.

import { signal } from "@preact/signals";
import { BOT_LEVELS, GAMES } from "../../../shared/declared.ts";
import { load, save } from "../../../shared/storage.ts";
import type { BotGame } from "../../manifest.ts";

const KEY = "coloretto.bots";
const TUTOR_KEY = "coloretto.tutor";
const RULES_KEY = "coloretto.rules";
const USUAL_SEATS = 3;

export const RULE_SETS: Record<string, { rules?: string }> = { columns: {}, classic: { rules: "classic" } };

export function lastBotGame(): BotGame {
  const { options, seats = 0, level } = (load(KEY) ?? {}) as Partial<BotGame>;
  const [fewest, most] = GAMES.coloretto.seats;
  return {
    options: options?.rules === "classic" ? RULE_SETS.classic : RULE_SETS.columns,
    seats: Number.isInteger(seats) && seats >= fewest && seats <= most ? seats : USUAL_SEATS,
    level: BOT_LEVELS.find((known) => known === level) ?? "normal",
  };
}

export function rememberBotGame(game: BotGame): void {
  save(KEY, game);
  setPlayedRules(game.options.rules === "classic" ? "classic" : "columns");
}

/** The rule set of the puzzles: the one that was last played, or chosen for them. */
export const playedRules = signal(
  Object.keys(RULE_SETS).find((rules) => rules === (load(RULES_KEY) ?? lastBotGame().options.rules)) ??
    "columns",
);

export function setPlayedRules(rules: string): void {
  playedRules.value = rules;
  save(RULES_KEY, rules);
}

export const tutoring = signal(load(TUTOR_KEY) === true);

export function setTutoring(on: boolean): void {
  tutoring.value = on;
  save(TUTOR_KEY, on);
}
