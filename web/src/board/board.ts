// What a page and a game's board know of each other. A board's outer element has the class `board`.

import type { ComponentChildren, ComponentType } from "preact";
import type {
  BotLevel,
  ClientMessage,
  HintMessage,
  House,
  MakeMove,
  Move,
  Progress,
  Replay,
  ServerMessage,
  View,
} from "../shared/protocol.ts";
import type { Told } from "./subjects.ts";

export interface SeatInfo {
  name: string;
  bot: boolean;
  online: boolean;
  /** For `Avatar` and `CardBack`. */
  mark: number;
  /** For a bot with a seat of its own. */
  level?: BotLevel;
  /** The reader, who gave no name. */
  nameless?: boolean;
}

/** What a game has only while it is played: who is at the table, and what they are up to. */
export interface Live {
  connected: boolean;
  /** Whether anyone on this device has a name at the table, with a seat or without. */
  joined: boolean;
  /** The seats whose players use this device, and the `seq` and `version` of the state that it shows. */
  here: number[];
  seq: number;
  version: number;
  /** The languages in which the table is read. */
  readers: string[];
  progress: Progress;
  playAlong: boolean;
  /** The address of the replay, once the game is over. */
  replay: string;
  /** The table's code, link and QR code, for a board that people join while it is played. */
  invitation: ComponentChildren;
  house: House;
  /** Null but for the host. */
  setHouse: ((changes: House) => void) | null;
}

export interface BoardProps<V extends View = View, Hint extends HintMessage = HintMessage> {
  view: V;
  /** The table's options, less `custom`. */
  options: Record<string, unknown>;
  /** Null for a watcher and on a television. */
  seat: number | null;
  seats: SeatInfo[];
  waiting: number[];
  /** Empty while a move is on its way, and in a replay. */
  legal: Move[];
  /** `words` is what the move says in other languages. */
  move(move: Move, words?: MakeMove["words"]): void;
  /** How many events there have been, and the last few of them, oldest first. */
  count: number;
  recent: Told[];
  /** Clues in every language, and the clues that bots had to guess at, by their text. */
  translations: Partial<Record<string, Partial<Record<string, string>>>>;
  guessed: string[];
  /** By row, in place of `translations`, where a later row has the same clue in other words. */
  rowTranslations?: BoardProps["translations"];
  /** The best grade of the table's earlier games, in a game that has grades. */
  toBeat?: number | null;
  mode: "play" | "tv" | "replay";
  /** In a replay, the positions before this one. */
  past?: View[];
  /** The same on every visit to a game at a table, and unlike any other game's. */
  gameId?: string;
  /** A first game: the board explains each step as it comes. */
  guided: boolean;
  /** A suggested move, to be shown on the table, with whatever the game's own hints add. */
  hint: Omit<Hint, "type" | "seq"> | null;
  /** Null where the table allows no hints. */
  askHint: (() => void) | null;
  /** A message's answer, for this player or another seat on this device. Rejects with a `Refusal`. */
  ask<Reply extends ServerMessage>(message: ClientMessage, seat?: number): Promise<Reply>;
  /** A replay has none. */
  live?: Live;
}

export interface RulesProps {
  options: Record<string, unknown>;
  seats: number;
}

export interface ReviewProps {
  record: Blob;
  replay: Replay;
  names: string[];
  /** The reader's seat, if they have come from playing this game. */
  player: number | null;
  /** The same seat, if they gave no name and are called "you". */
  nameless?: number;
  /** How many events lead to the position on the table. */
  count: number;
  /** Grows each time that the page's own button asks for the review. */
  asked: number;
  /** Puts a position on the table. `exercise` takes the place of the replay until the next call. */
  onShow(count: number, exercise?: ComponentChildren): void;
}

/** The part of a game for which a player was away, as a watcher saw it. */
export interface Missed<V extends View = View>
  extends Pick<BoardProps, "seats" | "translations" | "rowTranslations"> {
  /** The position that they left, and then the one after each move, with the events that led to it. */
  frames: { view: V; count: number; events: Told[] }[];
}

/** The default export of a game's `index.ts`, whose messages have loaded by the time it has. */
export interface GameModule {
  Board: ComponentType<BoardProps>;
  /** The rules as they stand with these options. */
  Rules: ComponentType<RulesProps>;
  /** In sentences, for a player who comes back to a slow game. */
  retell?(missed: Missed): string[];
}
