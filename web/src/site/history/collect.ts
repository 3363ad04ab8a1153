// Bringing finished games from their tables to the device.

import { signal } from "@preact/signals-core";
import { api } from "../../shared/api.ts";
import type { Overview, PlayedGame } from "../../shared/protocol.ts";
import { askToKeep } from "../../save/lasting.ts";
import { isOnDevice } from "../addresses.ts";
import { isTableGame, manifestOf } from "../games.ts";
import { allTokens, knownTable, remember } from "../memory.ts";
import { idOf, keepGames, keptIds } from "./store.ts";

/** How many this page has collected, for lists to follow. */
export const collected = signal(0);

/** Of the games with these numbers, those that the device lacks. What fails is left for the next time. */
export async function collect(code: string, numbers: number[]): Promise<void> {
  const [kept, table] = [await keptIds(), knownTable(code)];
  if (!table) return;
  const body = { tokens: allTokens(table) };
  let ended = Infinity;
  try {
    for (const number of numbers.toReversed()) {
      if (kept.has(idOf({ code, number }))) continue;
      const answer = await api<PlayedGame>(`tables/${code}/games/${number}`, { body });
      const { seconds_ago, deal, ...played } = answer;
      // A slow answer must not date a game after the one that followed it.
      ended = Math.min(ended, Math.round(Date.now() - seconds_ago * 1000));
      const { game } = played.record;
      if (isTableGame(game)) (await manifestOf(game).finished?.())?.default(`${code}/${deal}`, answer);
      await keepGames([{ ...played, code, number, game, ended }]);
      collected.value++;
      askToKeep();
    }
    if (table.former?.length) remember(code, { former: [] });
  } catch {
    // The table still has them.
  }
}

/** All that this device's players have finished at a table, even if they have since been removed. */
export async function collectAll(code: string): Promise<void> {
  const table = knownTable(code);
  if (!table) return;
  const body = { tables: [{ code, tokens: allTokens(table) }] };
  const { changed, left } = await api<Overview>("tables/overview", { body, onDevice: isOnDevice(code) });
  const numbers = changed[0]?.played ?? left?.[code];
  if (numbers) await collect(code, numbers);
}
