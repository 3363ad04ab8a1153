// What every part of the board is given, and the ways of reading it that they share.

import type { BoardProps } from "../../board/board.ts";
import { language, listed, t } from "../../shared/i18n.ts";
import type { Color, MasterView, MatchView, Move, RowView } from "../../shared/protocol.ts";

export type WordView = MatchView | MasterView;

export interface Table<V extends WordView = WordView> extends BoardProps<V> {
  /** The prompt cards in the reader's language; null until they arrive. */
  deck: string[][] | null;
  /** The row being revealed, and those of its cards that have turned so far. */
  turning: { row: number; cards: Color[] } | null;
  /** Whether this device has a move to make. It stays true while that move is on its way. */
  mine: boolean;
}

export function offers<T extends Move["type"]>(table: Table, type: T): Extract<Move, { type: T }>[] {
  return table.legal.filter((move): move is Extract<Move, { type: T }> => move.type === type);
}

export function nameOf(table: Table, seat: number): string {
  return table.seats[seat].name;
}

/** Players in a phrase, each name isolated from the direction of its neighbors. */
export function namesOf(table: Table, seats: number[]): string {
  return listed(seats.map((seat) => nameOf(table, seat)));
}

export function topicOf(table: Table, row: RowView): string {
  if (row.blank) return t("match-blank");
  return row.written ?? table.deck?.[row.card]?.[row.topic - 1] ??
    t("match-topic-missing", { topic: row.topic });
}

/** A bot's clue is read in each player's own language. */
export function inMyLanguage(table: Table, clue: string): string {
  return table.translations[clue]?.[language()] ?? clue;
}

export function faceUp(view: WordView): RowView[] {
  return view.rows.filter((row) => row.cards);
}

export function isFull(row: RowView): boolean {
  return row.played.length === row.players.length;
}

/** The colors of a face-up row, each with the seats that played it, the commonest first. */
export function camps(row: RowView): { color: Color; seats: number[] }[] {
  const cards = row.cards ?? [];
  return [...new Set(cards)]
    .map((color) => ({ color, seats: row.players.filter((_, index) => cards[index] === color) }))
    .sort((one, other) => other.seats.length - one.seats.length);
}

/** How many cards of a face-up row would have had to be different for it to match. */
export function strays(row: RowView): number {
  return row.players.length - camps(row)[0].seats.length;
}

/** Whether a card stands against a color that more of its row played. */
export function isStray(row: RowView, color: Color | undefined): boolean {
  const [most, next] = camps(row);
  return next !== undefined && most.seats.length > next.seats.length && color !== most.color;
}

/** More rows than a television has room for at full size. */
export function isLong(view: WordView): boolean {
  return view.game === "match" && view.questions > 5;
}
