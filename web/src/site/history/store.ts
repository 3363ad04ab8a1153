// The games that this device's players have finished. They are in IndexedDB, since thousands of records
// would fill local storage, and leave no room for a seat.

import { createStore, getMany, keys, setMany } from "idb-keyval";
import { isListOf, isObject } from "../../shared/json.ts";
import type { GameRecord, PlayedGame, PlayerInfo } from "../../shared/protocol.ts";

/** All that a list of games shows. */
export interface PastGame extends Pick<PlayedGame, "yours" | "winners" | "players" | "scores"> {
  code: string;
  /** Among its table's games, from 1. */
  number: number;
  game: string;
  /** Milliseconds since 1970. */
  ended: number;
}

export interface WholeGame extends PastGame {
  record: GameRecord;
}

type Place = Pick<PastGame, "code" | "number">;

const shelf = createStore("huetable", "games");

export const idOf = ({ code, number }: Place) => `${code}/${number}`;

export function isWholeGame(value: unknown): value is WholeGame {
  if (!isObject(value)) return false;
  const { code, number, game, ended, players, scores, yours, winners, record } = value;
  const isPlayer = (player: PlayerInfo) => typeof player?.name === "string" && Number.isInteger(player.id);
  if (!isListOf(players, isPlayer)) return false;
  const isSeat = (seat: number) => Number.isInteger(seat) && seat in players;
  return typeof code === "string" && Number.isInteger(number) && typeof game === "string" &&
    typeof ended === "number" && !Number.isNaN(new Date(ended).getTime()) &&
    isListOf(scores, (score) => score === null || Number.isFinite(score)) &&
    scores.length === players.length &&
    isListOf(yours, isSeat) && isListOf(winners, isSeat) && isObject(record) && Array.isArray(record.events);
}

/** Where IndexedDB is blocked, there are none. */
export async function keptIds(): Promise<Set<string>> {
  try {
    const all = await keys<string>(shelf);
    return new Set(all.filter((key) => key.startsWith("game ")).map((key) => key.slice("game ".length)));
  } catch {
    return new Set();
  }
}

/** The latest first. */
export async function pastGames(): Promise<PastGame[]> {
  const ids = [...await keptIds()];
  const games = ids.length ? await getMany(ids.map((id) => `game ${id}`), shelf) as PastGame[] : [];
  return games.sort((one, other) => other.ended - one.ended || other.number - one.number);
}

export async function keptGame(place: Place): Promise<WholeGame | undefined> {
  const id = idOf(place);
  if (!(await keptIds()).has(id)) return;
  const [game, record] = await getMany([`game ${id}`, `record ${id}`], shelf);
  return { ...game, record };
}

export async function wholeGames(): Promise<WholeGame[]> {
  const games = await pastGames();
  const records = games.length ? await getMany(games.map((game) => `record ${idOf(game)}`), shelf) : [];
  return games.map((game, at) => ({ ...game, record: records[at] }));
}

/** Adds all those that are new, or throws and adds none. */
export async function keepGames(games: WholeGame[]): Promise<void> {
  const kept = await keptIds();
  const entries = games.filter((game) => !kept.has(idOf(game))).flatMap((
    { record, ...game },
  ): [string, unknown][] => [[`game ${idOf(game)}`, game], [`record ${idOf(game)}`, record]]);
  if (entries.length) await setMany(entries, shelf);
}
