// A card is its topics: two cards with the same topics are the same card.

import { LIMITS } from "../shared/declared.ts";

export type Card = string[];

export const { cards: MAX_CARDS, cardBytes: MAX_BYTES, topics: MAX_TOPICS, topic: MAX_TOPIC_LENGTH } = LIMITS;

export function keyOf(card: Card): string {
  return JSON.stringify(card);
}

export function distinct(cards: Card[]): Card[] {
  return [...new Map(cards.map((card) => [keyOf(card), card])).values()];
}

export function without(cards: Card[], unwanted: Card[]): Card[] {
  const keys = new Set(unwanted.map(keyOf));
  return cards.filter((card) => !keys.has(keyOf(card)));
}

export function fitsTable(cards: Card[]): boolean {
  return cards.length <= MAX_CARDS && new Blob([cards.flat().join("")]).size <= MAX_BYTES;
}

/** CSV that a spreadsheet opens as UTF-8 and runs nothing of, and that reads back as the same cards. */
export function toCsv(cards: Card[]): string {
  const cell = (topic: string) => `"${topic.replace(/^(?='*[-=+@])/, "'").replaceAll('"', '""')}"`;
  const header = Array.from({ length: MAX_TOPICS }, (_, index) => `Topic ${index + 1}`);
  return "\ufeff" + [header, ...cards].map((card) => card.map(cell).join(",") + "\r\n").join("");
}
