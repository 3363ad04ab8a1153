// The cards that only Coloretto has.

import { CardFace, Glyph } from "../../board/Card.tsx";
import { painted } from "../../board/palette.ts";
import { t } from "../../shared/i18n.ts";
import type { Card } from "../../shared/protocol.ts";
import "./art.css";
import { cardName, isColor } from "./cards.ts";
import { ColorCard, ColorSymbol } from "./pictures.tsx";
import { signed } from "./words.ts";

export const JESTER =
  "M5 17c0-3.5-.6-6-2.6-6.8C5.5 8 8 9.3 9.4 11.4 9.3 8.6 10 6 12 4.6c2 1.4 2.7 4 2.6 6.8" +
  "C16 9.3 18.5 8 21.6 10.2 19.6 11 19 13.5 19 17zm-.5 1.2h15v3.3h-15zM12 .8a1.7 1.7 0 1 0 .01 0z" +
  "M1.8 10.9a1.7 1.7 0 1 0 .01 0zm20.4 0a1.7 1.7 0 1 0 .01 0zM12 11.5l-1.4 2.2L12 16l1.4-2.3z";
const SPARKLES =
  "M4.5 1l.9 2.6L8 4.5l-2.6.9L4.5 8l-.9-2.6L1 4.5l2.6-.9zm15 0 .9 2.6 2.6.9-2.6.9-.9 2.6-.9-2.6L16 4.5l2.6-.9z";
const STAR = "M12 1l2.8 8.2L23 12l-8.2 2.8L12 23l-2.8-8.2L1 12l8.2-2.8z";
export const HOURGLASS =
  "M4 1h16v2.4h-1.5c0 4-1.8 6.8-4.5 8.6 2.7 1.8 4.5 4.6 4.5 8.6H20V23H4v-2.4h1.5c0-4 1.8-6.8 4.5-8.6" +
  "C7.3 10.2 5.5 7.4 5.5 3.4H4zM7.3 3.4c0 1.7.4 3 1.1 4.1h7.2c.7-1.1 1.1-2.4 1.1-4.1z" +
  "M12 13c-2.6 1.5-4.3 3.6-4.6 6.5L12 16.8l4.6 2.7c-.3-2.9-2-5-4.6-6.5z";

export function KindSymbol({ card }: { card: Card }) {
  if (isColor(card)) return <ColorSymbol color={card} />;
  return <Glyph path={{ plus2: STAR, joker: JESTER, golden: JESTER + SPARKLES }[card]} />;
}

/** The paint of any card, for an element that also has its `data-card`. */
export function paintOf(card: Card): Record<string, string> | undefined {
  return isColor(card) ? painted(card) : undefined;
}

export function AnyCard({ card }: { card: Card }) {
  if (isColor(card)) return <ColorCard color={card} />;
  return (
    <CardFace kind={card} name={t(`co-face-${card}`)}>
      {card === "plus2" ? <b class="co-two">{signed(2)}</b> : <KindSymbol card={card} />}
    </CardFace>
  );
}

export function LastRoundCard() {
  return (
    <CardFace kind="last" name={t("co-last-round")}>
      <Glyph path={HOURGLASS} />
    </CardFace>
  );
}

/** A kind of card in a line of text. */
export function KindChip({ card }: { card: Card }) {
  return (
    <span class="color-chip" data-card={card} style={paintOf(card)}>
      <KindSymbol card={card} />
      {cardName(card)}
    </span>
  );
}
