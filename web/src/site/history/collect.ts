// Bringing finished games from their tables to the device.

import { signal } from "@preact/signals-core";
import { api } from "../../shared/api.ts";
import type { PlayedGame } from "../../shared/protocol.ts";
import { askToKeep } from "../device/lasting.ts";
import { tokensAt } from "../memory.ts";
import { idOf, keepGames, keptIds } from "./store.ts";

/** How many this page has collected, for lists to follow. */
export const collected = signal(0);

/** Of a table's first `games`, those that the device played and lacks. What fails is left for the next time. */
export async function collect(code: string, games: number): Promise<void> {
  const [kept, body] = [await keptIds(), { tokens: tokensAt(code) }];
  let ended = Infinity;
  try {
    // Backwards, since a player is in every game from their first. The one before that is refused.
    for (let number = games; number > 0; number--) {
      if (kept.has(idOf({ code, number }))) continue;
      const { seconds_ago, ...played } = await api<PlayedGame>(`tables/${code}/games/${number}`, { body });
      // A slow answer must not date a game after the one that followed it.
      ended = Math.min(ended, Math.round(Date.now() - seconds_ago * 1000));
      await keepGames([{ ...played, code, number, game: played.record.game, ended }]);
      collected.value++;
      askToKeep();
    }
  } catch {
    // The table still has them.
  }
}
