// What the site knows of a game. A manifest comes with every page, so it loads all that is heavy on demand.

import type { ComponentType } from "preact";
import type { GameModule, ReviewProps } from "../board/board.ts";
import type { BotLevel, GameRecord, Move, PlayedGame, TableGame, View } from "../shared/protocol.ts";
import type { Chosen, OptionForm } from "./options.ts";

/** A module that is fetched when it is first needed. */
export type Lazy<T> = () => Promise<{ default: T }>;

/** A game against bots, which starts with no lobby. */
export interface BotGame {
  options: Chosen;
  seats: number;
  level: BotLevel;
}

export interface BotGameProps {
  game: BotGame;
  change(game: BotGame): void;
}

/** A game that the device's one player has finished. */
export interface OwnGame {
  code: string;
  /** Among its table's games, from 1. */
  number: number;
  /** Milliseconds since 1970. */
  ended: number;
  seat: number;
  names: string[];
  record(): Promise<GameRecord>;
}

export interface PageProps {
  /** The latest first. */
  ownGames(): Promise<OwnGame[]>;
}

export interface DailyStanding {
  done: boolean;
  /** Days in a row. */
  streak: number;
}

/** Something new each day. Its words are the messages `daily-NAME` and `daily-about-NAME`. */
export interface Daily {
  href: string;
  /** A key of the device's storage that only those who have played have. */
  key: string;
  standing: Lazy<(date: string) => DailyStanding>;
}

/** A tile of the home page. Its words are the messages `game-NAME`, `about-NAME` and `facts-NAME`. */
interface Tile {
  /** The tiles are sorted by this. */
  place: number;
  /** A small scene of the game. */
  Art: ComponentType;
  /** A sentence for the foot of the home page. */
  credit?(): string;
  daily?: Daily;
}

/** A game with a page of its own, and no table. */
export interface SoloManifest extends Tile {
  name: string;
  links: { play: string; learn: string };
}

export interface TableManifest extends Tile {
  name: TableGame;
  board: Lazy<GameModule>;
  /** What goes under a replay. */
  review?: Lazy<ComponentType<ReviewProps>>;
  /** Pages of the game's own, at `?page=NAME`. A title is the message `page-NAME`. */
  pages?: { name: string; load: Lazy<ComponentType<PageProps>> }[];
  /** Told of each game as the device collects it, whether or not its end was seen. The id is the board's. */
  finished?: Lazy<(gameId: string, game: PlayedGame) => void>;
  options: OptionForm;
  /** How many bots join one person. */
  bots: number;
  /** The game's own choices for "Play with bots", and the ones to start from. */
  botGame?: { last(): BotGame; form: Lazy<ComponentType<BotGameProps>> };
  /** A first game against bots, in which the board gives tips. */
  guide?: {
    /** What it adds to the chosen options, to be short. */
    shortened?(options: Chosen): Chosen;
    /** For a game too long to be a lesson: whether the lesson is over. */
    isLearned?(view: View): boolean;
  };
  /** The games in whose lobby it is suggested, when they have too few seats for everyone. */
  roomierThan?: TableGame[];
  /** Whether watchers can play along, unless the host turns that off. */
  playAlong?: boolean;
  /** Whether, with these options, each plays alone, and only the host waits for anyone. */
  isPlayedApart?(options: Chosen): boolean;
  /** For a host who is about to end a game under way, if there is a better way out. */
  endNote?(): string;
  /** The button that starts the next game, if "Rematch" is not the word. */
  againLabel?(): string;
  /** In a game with secrets: whether a shared device may offer this move to everyone's eyes. */
  isOpenMove?(move: Move): boolean;
}
