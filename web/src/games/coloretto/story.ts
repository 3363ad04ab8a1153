// What just happened. An event says little by itself, so each is told with what the table held before it.

import { useRef } from "preact/hooks";
import { listed, number, t } from "../../shared/i18n.ts";
import type { Card, ColorettoView, PublicEvent } from "../../shared/protocol.ts";
import { cardName, cardsInWords } from "./cards.ts";

export interface Deed {
  /** The event's place in the game. */
  index: number;
  event: PublicEvent;
  kind: "opening" | "drawn" | "bonus" | "place" | "take" | "joker" | "pass" | null;
  seat: number;
  column: number;
  /** Empty when they went by unseen, as for a screen that has just joined. */
  cards: readonly Card[];
}

function deedOf(
  index: number,
  event: PublicEvent,
  cause: PublicEvent | undefined,
  view: ColorettoView,
): Deed {
  const deed: Deed = { index, event, kind: null, seat: 0, column: 0, cards: [] };
  switch (event.type) {
    case "card": {
      const cards = [event.card];
      if (cause?.type === "draw") return { ...deed, kind: "drawn", seat: cause.seat, cards };
      if (cause?.type === "take" && view.options.rules === "classic") {
        return { ...deed, kind: "bonus", seat: cause.seat, cards };
      }
      return cause || index === 0 ? { ...deed, kind: "opening", cards } : deed;
    }
    case "place":
      return cause?.type === "card" ? { ...deed, ...event, kind: "place", cards: [cause.card] } : deed;
    case "take":
    case "joker":
    case "pass":
      return { ...deed, ...event, kind: event.type };
    default:
      return deed;
  }
}

/** The latest events as deeds, oldest first: all that this screen has heard of without a gap. */
export function useStory(view: ColorettoView, count: number, recent: PublicEvent[]): Deed[] {
  const columnsAt = useRef(new Map<number, ColorettoView["columns"]>()).current;
  const eventAt = useRef(new Map<number, PublicEvent>()).current;
  columnsAt.set(count, view.columns);
  recent.forEach((event, offset) => eventAt.set(count - recent.length + offset, event));
  const story: Deed[] = [];
  for (let index = count - 1; eventAt.has(index); index--) {
    const deed = deedOf(index, eventAt.get(index)!, eventAt.get(index - 1), view);
    story.push(isTaking(deed) ? { ...deed, cards: columnsAt.get(index)?.[deed.column].cards ?? [] } : deed);
  }
  return story.reverse();
}

export function isTaking({ kind }: Deed): boolean {
  return kind === "take" || kind === "joker";
}

/** Without the cards that were taken, for a line that has little room. */
export function inBrief(deed: Deed): Deed {
  return isTaking(deed) ? { ...deed, cards: [] } : deed;
}

export function deedInWords({ kind, seat, column, cards }: Deed, names: string[]): string | null {
  if (!kind) return null;
  const card = cards.length ? cardName(cards[0]) : "";
  const details = { name: names[seat], column: column + 1, count: cards.length };
  return t(`co-deed-${kind}`, { ...details, card, cards: cardsInWords(cards) });
}

export function roundInWords({ sheet }: ColorettoView, names: string[]): string {
  const scores = sheet.at(-1)!.map((points, seat) => `\u2068${names[seat]}\u2069 ${number(points)}`);
  return t("co-round-over", { round: sheet.length, scores: listed(scores) });
}
