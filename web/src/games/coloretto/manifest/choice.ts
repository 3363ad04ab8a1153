// The game against bots that this device chose last.

import { BOT_LEVELS, GAMES } from "../../../shared/declared.ts";
import { load, save } from "../../../shared/storage.ts";
import type { BotGame } from "../../manifest.ts";

const KEY = "coloretto.bots";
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
}
