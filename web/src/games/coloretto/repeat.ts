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

export interface StandingOrder {
  on: boolean;
  toggle(): void;
}

/** Once a position: a refused move must not be sent again without end. */
function useOnce(count: number, act: () => void): () => void {
  const actedAt = useRef(-1);
  return () => {
    if (actedAt.current !== count) act();
    actedAt.current = count;
  };
}

/**
 * One device may play several seats, and each has an order of its own. It holds until a column closes, since a
 * joker gives someone who sorts a new decision.
 */
export function useKeepDrawing({ view, me, legal, move }: Scene, count: number): StandingOrder {
  const [orders, setOrders] = useState<Record<number, string | null>>({});
  const span = `${view.round} ${view.columns.filter(({ open }) => open).length}`;
  const on = orders[me!] === span && canSort(view, me!);
  const draw = findMove(legal, "draw");
  const drawOnce = useOnce(count, () => move(draw!));
  useLayoutEffect(() => void (on && draw && drawOnce()));
  return { on, toggle: () => setOrders({ ...orders, [me!]: on ? null : span }) };
}

/** The table keeps the order. It leaves a turn that is already there to the page, whose move ends the order. */
export function useKeepPassing({ me, legal, move }: Scene, { count, ask, live }: BoardProps): StandingOrder {
  const on = live?.progress.passing?.includes(me!) ?? false;
  const pass = findMove(legal, "pass");
  const order = (move: Move | null) => void ask({ type: "repeat", move }, me!).catch(() => {}); // It stays as it was.
  const passNow = useOnce(count, () => (move(pass!), order(pass!)));
  useLayoutEffect(() => void (on && pass && passNow()));
  return { on, toggle: () => on ? order(null) : pass ? passNow() : order({ type: "pass", seat: me! }) };
}
