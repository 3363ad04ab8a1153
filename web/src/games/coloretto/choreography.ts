// The motion and the sound that explain each move.

import type { RefObject } from "preact";
import { useRef } from "preact/hooks";
import { useNewEvents } from "../../board/Announcer.tsx";
import { fly, flyAway, prefersStillness, pulse } from "../../board/motion.ts";
import { play, type Sound } from "../../board/sound.ts";
import { type Deed, isTaking } from "./story.ts";
import type { Scene } from "./scene.ts";

const STAGGER = 90;
const FLIGHT = 560;
const SOUNDS: Partial<Record<string, Sound>> = { drawn: "card", place: "place", take: "take", joker: "take" };

interface Placed {
  card: Element;
  box: DOMRect;
}

/** Where the cards lay before a move, which takes them out of the page. */
interface Before {
  drawn: Placed | undefined;
  columns: Placed[][];
}

function cardsIn(within: Element, selector: string): Placed[] {
  return [...within.querySelectorAll(selector)].map((card) => ({
    card: card.cloneNode(true) as Element,
    box: card.getBoundingClientRect(),
  }));
}

function look(board: Element): Before {
  return {
    drawn: cardsIn(board, ".co-drawn .card")[0],
    columns: [...board.querySelectorAll(".co-column")].map((column) => cardsIn(column, ".card")),
  };
}

function collect(board: Element, seat: number, cards: Placed[]): void {
  const player = board.querySelector(`.co-player[data-seat="${seat}"]`)!;
  const score = player.querySelector(".co-score")!;
  cards.forEach(({ card, box }, order) => {
    const pile = player.querySelector(`.co-pile-face[data-card="${card.getAttribute("data-card")}"]`) ??
      score;
    flyAway(card, box, pile.getBoundingClientRect(), { delay: order * STAGGER, duration: FLIGHT });
    if (pile !== score) pulse(pile, { delay: order * STAGGER + FLIGHT * 0.6 });
  });
  pulse(score, { delay: FLIGHT });
}

function perform(board: Element, deeds: Deed[], before: Before): void {
  const deck = board.querySelector(".co-deck")?.getBoundingClientRect();
  const bring = (selector: string, from: DOMRect | undefined, flip: boolean, delay = 0) => {
    const card = [...board.querySelectorAll(selector)].at(-1);
    if (card && from) fly(card, from, { flip, delay });
  };
  let dealt = 0;
  for (const { kind, seat, column, cards: [card] } of deeds) {
    if (kind === "drawn") bring(".co-drawn .card", deck, true);
    if (kind === "place") {
      bring(`[data-column="${column}"] [data-kind="${card}"]`, before.drawn?.box ?? deck, false);
    }
    if (kind === "take" || kind === "joker") collect(board, seat, before.columns[column] ?? []);
    if (kind === "bonus") {
      bring(`[data-seat="${seat}"] .co-pile-face[data-card="${card}"]`, deck, true, FLIGHT);
    }
    if (kind === "opening") {
      bring(`[data-column="${dealt}"] [data-kind]`, deck, true, FLIGHT + 2 * STAGGER * dealt++);
    }
  }
}

export function useChoreography(
  board: RefObject<HTMLElement | null>,
  count: number,
  { view, story, hurried }: Scene,
) {
  const shown = useRef(count);
  const before = useRef<Before | null>(null);
  // Cards that are drawn and placed in a rush would only blur and rattle.
  const deeds = story.filter((deed) => deed.index >= shown.current && (!hurried || isTaking(deed)));
  // While rendering, the page still shows the position before.
  if (shown.current !== count) {
    before.current = board.current && deeds.length && !prefersStillness() ? look(board.current) : null;
  }
  shown.current = count;

  useNewEvents(count, story.map(({ event }) => event), () => {
    const sound = view.phase === "over"
      ? "win"
      : deeds.map(({ kind }) => SOUNDS[kind ?? ""]).findLast(Boolean);
    if (sound) play(sound);
    if (board.current && before.current) perform(board.current, deeds, before.current);
  });
}
