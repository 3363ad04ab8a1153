// Whose eyes the board is for, on a device that may hold several seats.

import { useReducer, useRef } from "preact/hooks";
import { GAMES } from "../../shared/declared.ts";
import type { View } from "../../shared/protocol.ts";
import { manifestOf } from "../games.ts";
import type { Local, Session } from "./session.ts";

interface Turn {
  /** Whose moves the board offers, or would. */
  local: Local;
  view: View;
  /** Null while a shared device shows only what everyone may see. */
  seat: number | null;
  /** Set while the device waits to be passed to `local`. Calling it shows their hand. */
  takeOver?: () => void;
}

export function useTurn(session: Session): Turn {
  const holder = useRef<{ player: number | null; deal: number } | null>(null);
  const [, redraw] = useReducer((count: number, _: void) => count + 1, 0);
  const { deal, seating } = session.state.progress!;
  const playing = session.locals.filter(({ state }) => state.you !== null && seating.includes(state.you));
  if (playing.length < 2) {
    const local = playing[0] ?? session.locals[0];
    return { local, view: local.state.view!, seat: playing.length ? local.state.seat : null };
  }

  const holding = playing.find(({ state }) =>
    state.you === holder.current?.player && deal === holder.current.deal
  );
  const covered = (local: Local) => session.mine.some(({ id, covered }) => covered && id === local.state.you);
  const due = [holding, ...playing].find((local) => local?.state.legal.length && !covered(local));
  const local = due ?? holding ?? playing[0];
  const { view, seat, legal, you, over } = local.state;
  const hold = () => void (holder.current = { player: you, deal });
  if (!GAMES[session.state.table.game].secrets) {
    hold();
    return { local, view: view!, seat: over ? null : seat };
  }
  const revealing = legal.some((move) => manifestOf(session.state.table.game).isOpenMove?.(move));
  if (due && due === holding && !revealing) return { local, view: view!, seat };

  holder.current = null;
  const open = { ...view, hand: [], seat: revealing ? seat : null } as View;
  if (!due || revealing) return { local, view: open, seat: revealing ? seat : null };
  return { local, view: open, seat: null, takeOver: () => (hold(), redraw()) };
}
