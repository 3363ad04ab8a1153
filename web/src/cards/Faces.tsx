import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { number, t } from "../shared/i18n.ts";
import { type Card, keyOf } from "./cards.ts";

const SHOWN_AT_FIRST = 4;

export function Topics({ card }: { card: string[] }) {
  return (
    <ol class="cards-topics">
      {card.map((topic, index) => (
        <li key={index}>
          <span aria-hidden="true">{number(index + 1)}</span>
          <bdi>{topic}</bdi>
        </li>
      ))}
    </ol>
  );
}

/** The first few cards, and the rest on request. */
export function Faces({ cards, face }: { cards: Card[]; face(card: Card): ComponentChildren }) {
  const [all, setAll] = useState(false);
  return (
    <>
      <ul class="cards-faces">
        {(all ? cards : cards.slice(0, SHOWN_AT_FIRST)).map((card) => <li key={keyOf(card)}>{face(card)}
        </li>)}
      </ul>
      {cards.length > SHOWN_AT_FIRST && (
        <button
          type="button"
          class="button quiet"
          aria-expanded={all}
          onClick={() => setAll(!all)}
        >
          {all ? t("cards-show-fewer") : t("cards-show-all", { count: cards.length })}
        </button>
      )}
    </>
  );
}
