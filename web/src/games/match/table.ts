// What every part of the board is given, and the ways of reading it that they share.

import type { BoardProps } from "../../board/board.ts";
import { JOINT } from "../../shared/declared.ts";
import { language, listed, t } from "../../shared/i18n.ts";
import type { Color, CrowdView, MasterView, MatchView, Move, RowView } from "../../shared/protocol.ts";
import type { Words } from "./wording.ts";

export type WordView = MatchView | MasterView | CrowdView;

export interface WordTable<V extends WordView = WordView> extends BoardProps<V> {
  /** The prompt cards in the reader's language; null until they arrive. */
  deck: string[][] | null;
  /** The row being revealed, and those of its cards that have turned so far. */
  turning: { row: number; cards: Color[] } | null;
  /** Whether this device has a move to make. It stays true while that move is on its way. */
  mine: boolean;
}

/** As much of it as the game's sentences need. */
export type Telling = Pick<
  WordTable,
  "view" | "seats" | "translations" | "rowTranslations" | "guessed" | "deck"
>;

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

/** A row, or a clue that is not yet in one. */
export type Asked = Pick<RowView, "clue" | "asker">;

/** A clue in each language that has a word for it. */
export function wordsOf(table: Telling, row: Asked): Words {
  const index = table.view.rows.indexOf(row as RowView);
  return table.rowTranslations?.[index] ?? table.translations[row.clue ?? ""] ?? {};
}

/** Each player reads a clue in their own language, where it has a translation. */
export function inMyLanguage(table: Telling, row: Asked): string {
  return wordsOf(table, row)[language()] ?? row.clue ?? "…";
}

/** What a person typed, if the reader gets another word for it. A bot has no language of its own. */
export function originalOf(table: Telling, row: Asked): string | null {
  const same = inMyLanguage(table, row).toLowerCase() === row.clue?.trim().toLowerCase();
  return same || table.seats[row.asker].bot ? null : row.clue;
}

/** Both, for a sentence. */
export function inBoth(table: Telling, row: Asked): string {
  const [word, original] = [inMyLanguage(table, row), originalOf(table, row)];
  return original ? t("match-translated", { word, original }) : word;
}

/** What a reader should know of a clue's translation: that there is none, or that it goes word by word. */
export function caveat(table: Telling, row: Asked): string | null {
  if (row.clue === null) return null;
  const word = wordsOf(table, row)[language()];
  if (word === undefined) return t("match-untranslated");
  return word.includes(JOINT) && !row.clue.includes(JOINT) ? t("match-word-by-word") : null;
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
