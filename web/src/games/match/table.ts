// What every part of the board is given, and the ways of reading it that they share.

import type { BoardProps } from "../../board/board.ts";
import { language, listed, t } from "../../shared/i18n.ts";
import type { Color, MasterView, MatchView, Move, RowView } from "../../shared/protocol.ts";

export type WordView = MatchView | MasterView;

export interface WordTable<V extends WordView = WordView> extends BoardProps<V> {
  /** The prompt cards in the reader's language; null until they arrive. */
  deck: string[][] | null;
  /** The row being revealed, and those of its cards that have turned so far. */
  turning: { row: number; cards: Color[] } | null;
  /** Whether this device has a move to make. It stays true while that move is on its way. */
  mine: boolean;
}

/** As much of it as the game's sentences need. */
export type Telling = Pick<WordTable, "view" | "seats" | "translations" | "guessed" | "deck">;

export function offers<T extends Move["type"]>(table: WordTable, type: T): Extract<Move, { type: T }>[] {
  return table.legal.filter((move): move is Extract<Move, { type: T }> => move.type === type);
}

export function nameOf(table: Telling, seat: number): string {
  return table.seats[seat].name;
}

/** Players in a phrase, each name isolated from the direction of its neighbors. */
export function namesOf(table: Telling, seats: number[]): string {
  return listed(seats.map((seat) => nameOf(table, seat)));
}

export function topicOf(table: Telling, row: RowView): string {
  if (row.blank) return t("match-blank");
  return row.written ?? table.deck?.[row.card]?.[row.topic - 1] ??
    t("match-topic-missing", { topic: row.topic });
}

/** Each player reads a clue in their own language, where it has a translation. */
export function inMyLanguage(table: Telling, clue: string): string {
  return table.translations[clue]?.[language()] ?? clue;
}

/** What a person typed, if the reader gets another word for it. A bot has no language of its own. */
export function originalOf(table: Telling, clue: string): string | null {
  const askers = table.view.rows.filter((row) => row.clue === clue).map((row) => table.seats[row.asker]);
  const byBot = askers.length > 0 && askers.every(({ bot }) => bot);
  return byBot || inMyLanguage(table, clue).toLowerCase() === clue.trim().toLowerCase() ? null : clue;
}

/** Both, for a sentence. */
export function inBoth(table: Telling, clue: string): string {
  const [word, original] = [inMyLanguage(table, clue), originalOf(table, clue)];
  return original ? t("match-translated", { word, original }) : word;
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
