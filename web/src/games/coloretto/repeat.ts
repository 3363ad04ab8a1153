// Moves that a player can have the page make for them, turn after turn, until they say stop.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { BoardProps } from "../../board/board.ts";
import type { ColorettoView, Move } from "../../shared/protocol.ts";
import { deckSize, findMove, type Scene } from "./scene.ts";

/**
 * Whether a player can sort the deck: the others have taken, and a card that is not wanted has somewhere to go.
 * The deck's last card ends the round, so it is never drawn unasked.
 */
export function canSort(view: ColorettoView, seat: number): boolean {
  const lastIn = view.players.every(({ taken }, other) => taken === (other !== seat));
  const roomy = view.columns.filter(({ open, cards, limit }) => open && cards.length !== limit);
  return lastIn && roomy.length > 1 && deckSize(view) > 1;
}

/** What a standing order holds for. A joker that takes a column gives someone who sorts a new decision. */
function spanOf(type: "pass" | "draw", { round, columns }: ColorettoView): string {
  return type === "pass" ? `pass ${round}` : `draw ${round} ${columns.filter(({ open }) => open).length}`;
}

export interface StandingOrder {
  on: boolean;
  toggle(): void;
}

/**
 * One device may play several seats, and each has an order of its own. Given `ask`, the page hands the order
 * to the server after a move, and moves again only if the server has lost it.
 */
export function useRepeat(
  type: "pass" | "draw",
  scene: Scene,
  count: number,
  ask?: BoardProps["ask"],
): StandingOrder {
  const { view, me, legal } = scene;
  const [orders, setOrders] = useState<Record<number, string | null>>({});
  const madeAt = useRef(-1);
  const span = spanOf(type, view);
  const on = orders[me!] === span && (type === "pass" || canSort(view, me!));
  const move = findMove(legal, type);
  useLayoutEffect(() => {
    // Once a position: a refused move must not be sent again without end.
    if (!on || !move || madeAt.current === count) return;
    madeAt.current = count;
    scene.move(move);
    tellServer(move);
  });

  function tellServer(repeated: Move | null): void {
    ask?.({ type: "repeat", move: repeated }, me!).catch(() => {}); // An order goes with its connection.
  }
  function toggle(): void {
    setOrders({ ...orders, [me!]: on ? null : span });
    if (on) tellServer(null);
  }
  return { on, toggle };
}
