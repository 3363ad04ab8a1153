// A card is its topics: two cards with the same topics are the same card.

export type Card = string[];

export const MAX_CARDS = 500;
export const MAX_BYTES = 256 * 1024;
export const MAX_TOPICS = 5;
export const MAX_TOPIC_LENGTH = 500;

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
