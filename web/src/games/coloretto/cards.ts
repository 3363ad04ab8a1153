// The kinds of card, and their names.

import { colorName } from "../../board/palette.ts";
import { listed, t } from "../../shared/i18n.ts";
import type { Card } from "../../shared/protocol.ts";

export const COLORS = ["red", "blue", "yellow", "green", "purple", "orange", "brown"] as const;
export type CardColor = typeof COLORS[number];
export const KINDS: Card[] = [...COLORS, "plus2", "joker", "golden"];

/** What a played joker is worth by itself, under the Columns rules. */
export const JOKER_POINTS = 2;

export function isColor(card: Card): card is CardColor {
  return COLORS.includes(card as CardColor);
}

/** Each kind of card with how many there are, in the order in which they first come. */
export function grouped(cards: readonly Card[]): [Card, number][] {
  return [...new Set(cards)].map((kind) => [kind, cards.filter((card) => card === kind).length]);
}

export function cardName(card: Card): string {
  return isColor(card) ? colorName(card) : t(`co-card-${card}`);
}

export function cardsInWords(cards: readonly Card[]): string {
  return listed(grouped(cards).map(([card, count]) => t("co-some-cards", { count, card: cardName(card) })));
}
