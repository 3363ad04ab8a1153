// What the parts of the board share. They read the view and the legal moves, and know no rules.

import type { SeatInfo } from "../../board/board.ts";
import { t } from "../../shared/i18n.ts";
import type { Advice, ColorettoView, Draw, Joker, Move, Pass, Place, Take } from "../../shared/protocol.ts";
import type { Deed } from "./story.ts";

type ColorettoMove = Draw | Place | Take | Joker | Pass;
export type MoveType = ColorettoMove["type"];

export interface Players {
  names: string[];
  /** The reader's seat, if they gave no name: they are "you". */
  nameless?: number;
}

export interface Scene extends Players {
  view: ColorettoView;
  /** Each seat's own mark, for `Avatar`. */
  marks: number[];
  /** The seat that this screen plays; null for a watcher, on a television and in a replay. */
  me: number | null;
  legal: Move[];
  story: Deed[];
  hint: Move | null;
  /** What the coach makes of every move, with the hint. */
  advice: Advice | null;
  /** The column that the player has pointed at, before taking it. */
  picked: number | null;
  /** Every person has taken a column, and the bots are rushing through the rest of the round. */
  hurried: boolean;
  move(move: Move): void;
}

export function playersOf(seats: SeatInfo[]): Players {
  const names = seats.map(({ name, nameless }) => nameless ? t("co-you") : name);
  return { names, nameless: seats.findIndex(({ nameless }) => nameless) };
}

export function columnOf(move: Move | null): number | null {
  return move && "column" in move ? move.column : null;
}

export function findMove(legal: Move[], type: MoveType, column: number | null = null): Move | undefined {
  return legal.find((move) => move.type === type && columnOf(move) === column);
}

export function isMyTurn({ view, me }: Scene): boolean {
  return view.phase !== "over" && view.turn === me;
}

/** The rounds that have ended with a look at the score sheet. Under the classic rules none does. */
export function scoredRounds({ options, sheet }: ColorettoView): number {
  return options.rules === "classic" ? 0 : sheet.length;
}

export function sum(numbers: number[]): number {
  return numbers.reduce((total, next) => total + next, 0);
}

export function deckSize(view: ColorettoView): number {
  return sum(Object.values(view.deck));
}
