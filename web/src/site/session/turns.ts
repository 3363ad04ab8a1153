// Whose eyes the board is for, on a device that may hold several seats.

import type { Move, View } from "../../shared/protocol.ts";
import type { Viewpoint } from "./deviceLinks.ts";

export interface Secrecy {
  /** Hands are hidden, so a shared device must be handed over. */
  secrets: boolean;
  isOpenMove?(move: Move): boolean;
}

export interface Turn {
  /** Whose moves the board offers, or would. */
  viewpoint: Viewpoint;
  view: View;
  /** Null while a shared device shows only what everyone may see. */
  seat: number | null;
  /** The player who has the device now. */
  holder: number | null;
  /** Whether the device waits to be passed to the player of `viewpoint`. */
  handOver: boolean;
}

/** `holder` is the player who had the device until now, or who has just said that it is in their hands. */
export function turnOf(viewpoints: Viewpoint[], holder: number | null, game: Secrecy): Turn {
  const { progress, table } = viewpoints[0].state;
  const playing = viewpoints.filter(({ state }) =>
    state.you !== null && progress!.seating.includes(state.you)
  );
  if (playing.length < 2) {
    const viewpoint = playing[0] ?? viewpoints[0];
    const { view, seat } = viewpoint.state;
    return { viewpoint, view: view!, seat: playing.length ? seat : null, holder: null, handOver: false };
  }

  const isDue = ({ state }: Viewpoint) =>
    state.legal.length > 0 && (progress!.awaited?.includes(state.seat!) ?? true) &&
    !table.players.some(({ id, covered }) => covered && id === state.you);
  const holding = playing.find(({ state }) => state.you === holder);
  const due = holding && isDue(holding) ? holding : playing.find(isDue);
  const viewpoint = due ?? holding ?? playing[0];
  const { view, seat, legal, you, over } = viewpoint.state;
  const open = due !== undefined && legal.some((move) => game.isOpenMove?.(move));
  if (!game.secrets || (due && due === holding && !open)) {
    return { viewpoint, view: view!, seat: over ? null : seat, holder: you, handOver: false };
  }
  const publicView = viewpoints.map(({ state }) => state.public_view).find(Boolean)!;
  return {
    viewpoint,
    view: publicView,
    seat: open ? seat : null,
    holder: null,
    handOver: Boolean(due) && !open,
  };
}
