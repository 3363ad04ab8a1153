// What just happened. An event says little by itself, so each is told with what the table held before it.

import { moverName, type Told } from "../../board/subjects.ts";
import { listed, number, t } from "../../shared/i18n.ts";
import type { Card, ColorettoView } from "../../shared/protocol.ts";
import { cardName, cardsInWords } from "./cards.ts";
import type { Players } from "./scene.ts";

export interface Deed {
  /** The event's place in the game. */
  index: number;
  event: Told;
  kind: "opening" | "drawn" | "bonus" | "place" | "take" | "joker" | "pass" | null;
  seat: number;
  column: number;
  /** Empty when they went by unseen, as for a screen that has just joined. */
  cards: readonly Card[];
  /** What taking those cards was worth, the joker's own points aside. */
  gain: number;
  standIn?: boolean;
}

function deedOf(
  index: number,
  event: Told,
  cause: Told | undefined,
  view: ColorettoView,
): Deed {
  const deed: Deed = { index, event, kind: null, seat: 0, column: 0, cards: [], gain: 0 };
  switch (event.type) {
    case "card": {
      const cards = [event.card];
      if (cause?.type === "draw") return { ...deed, ...cause, kind: "drawn", cards };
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

/** All that a screen has seen of a game. */
export class Memory {
  /** By how many events had led to them. */
  private views = new Map<number, ColorettoView>();
  private events = new Map<number, Told>();

  /** Takes in a position, and gives the deeds that led to it, oldest first, as far back as there is no gap. */
  storyUpTo(view: ColorettoView, count: number, recent: Told[]): Deed[] {
    const { views, events } = this;
    views.set(count, view);
    recent.forEach((event, offset) => events.set(count - recent.length + offset, event));
    let first = count;
    while (events.has(first - 1)) first--;
    return Array.from({ length: count - first }, (_, offset) => {
      const index = first + offset;
      const deed = deedOf(index, events.get(index)!, events.get(index - 1), view);
      const taken = isTaking(deed) && views.get(index)?.columns[deed.column];
      return taken ? { ...deed, cards: taken.cards, gain: taken.gains[deed.seat] } : deed;
    });
  }
}

export function isTaking({ kind }: Deed): boolean {
  return kind === "take" || kind === "joker";
}

/** Without the cards that were taken, for a line that has little room. */
export function inBrief(deed: Deed): Deed {
  return isTaking(deed) ? { ...deed, cards: [] } : deed;
}

export function deedInWords(
  { kind, seat, column, cards, standIn }: Deed,
  { names, nameless }: Players,
): string | null {
  if (!kind) return null;
  const card = cards.length ? cardName(cards[0]) : "";
  const name = seat === nameless && standIn ? t("co-your-stand-in") : moverName(names[seat], standIn);
  const yours = seat === nameless && !standIn && kind !== "opening";
  const details = { name, column: column + 1, count: cards.length };
  return t(yours ? `co-you-${kind}` : `co-deed-${kind}`, { ...details, card, cards: cardsInWords(cards) });
}

export function roundInWords({ sheet }: ColorettoView, names: string[]): string {
  const scores = sheet.at(-1)!.map((points, seat) => `\u2068${names[seat]}\u2069 ${number(points)}`);
  return t("co-round-over", { round: sheet.length, scores: listed(scores) });
}
