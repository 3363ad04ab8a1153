// Which rows and columns of a list a person wants, and the cards that they make.

import type { CardList } from "../shared/protocol.ts";
import { type Card, MAX_TOPIC_LENGTH, MAX_TOPICS } from "./cards.ts";

type Sheet = Pick<CardList, "rows" | "columns" | "skipped">;

export interface Ticks {
  /** For each of the list's rows. */
  rows: boolean[];
  /** From 1, in the topics' order. */
  columns: number[];
}

/** The server's first reading. */
export function firstTicks({ rows, columns, skipped }: Sheet): Ticks {
  return { rows: rows.map((_, index) => index >= skipped.length), columns };
}

/** The columns that hold anything, from 1. Those that were read as topics come first, where a phone shows them. */
export function filledColumns({ rows, columns }: Sheet): number[] {
  const filled = rows.flatMap((cells) => cells.flatMap((cell, index) => cell ? [index + 1] : []));
  return [...new Set([...columns, ...filled.sort((one, other) => one - other)])];
}

export function toggleColumn(ticks: Ticks, column: number): Ticks {
  const others = ticks.columns.filter((each) => each !== column);
  if (others.length < ticks.columns.length) return { ...ticks, columns: others };
  const place = [...others, Infinity].findIndex((each) => each > column);
  return { ...ticks, columns: [...others.slice(0, place), column, ...others.slice(place)] };
}

export function tickedCards({ rows }: Sheet, ticks: Ticks): Card[] {
  return rows
    .filter((_, index) => ticks.rows[index])
    .map((cells) => ticks.columns.map((column) => cells[column - 1]).filter(Boolean))
    .filter((card) => card.length);
}

/** Ticking can bring in what the server had left out, and so did not check. */
export function fits(card: Card): boolean {
  return card.length <= MAX_TOPICS && card.every((topic) => [...topic].length <= MAX_TOPIC_LENGTH);
}
