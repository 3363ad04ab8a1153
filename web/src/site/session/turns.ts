// Whose eyes the board is for, on a device that may hold several seats.

import type { Move, View } from "../../shared/protocol.ts";
import type { Viewpoint } from "./deviceLinks.ts";

export interface Secrecy {
  /** Hands are hidden, so a shared device must be handed over. */
  secrets: boolean;
  isOpenMove?(move: Move): boolean;
}

/** Who has the device: a player, null while it is everyone's, or undefined if it has never been shared. */
export type Holder = number | null | undefined;

export interface Turn {
  /** Whose moves the board offers, or would. */
  viewpoint: Viewpoint;
  /** Null if the device has no view that everyone may see. */
  view: View | null;
  /** Null while a shared device shows only what everyone may see. */
  seat: number | null;
  holder: Holder;
  /** Whether the device waits to be passed to the player of `viewpoint`. */
  handOver: boolean;
}

/** Whether another player on this device has yet to answer what one of them has put to the table. */
function isAskedOfAnother(playing: Viewpoint[]): boolean {
  const appeal = playing.map(({ state }) => state.progress!.appeal).find(Boolean);
  if (!appeal) return false;
  return playing.some((judge) =>
    !isCovered(judge) && ![appeal.move.seat, ...appeal.against].includes(judge.state.seat!)
  );
}

function isCovered({ state: { table, you } }: Viewpoint): boolean {
  return table.players.some(({ id, covered }) => covered && id === you);
}

/** `holder` is the player who had the device until now, or who has just said that it is in their hands. */
export function turnOf(viewpoints: Viewpoint[], holder: Holder, game: Secrecy): Turn {
  const { progress } = viewpoints[0].state;
  const playing = viewpoints.filter(({ state }) =>
    state.you !== null && progress!.seating.includes(state.you)
  ).sort((one, other) => one.state.seat! - other.state.seat!);
  const publicView = viewpoints.map(({ state }) => state.public_view).find(Boolean) ?? null;
  if (playing.length < 2) {
    const viewpoint = playing[0] ?? viewpoints[0];
    const { view, seat, you, over } = viewpoint.state;
    // It may be in the hands of someone who sits out, or who has just taken their own seat off it.
    const shared = playing.length > 0 && (viewpoints.length > 1 || holder !== undefined);
    if (shared && game.secrets && !over && holder !== you) {
      return { viewpoint, view: publicView, seat: null, holder: null, handOver: true };
    }
    return {
      viewpoint,
      view,
      seat: playing.length ? seat : null,
      holder: shared ? you : undefined,
      handOver: false,
    };
  }

  const asking = isAskedOfAnother(playing);
  const isDue = (viewpoint: Viewpoint) =>
    !asking && viewpoint.state.legal.length > 0 && !isCovered(viewpoint) &&
    (progress!.awaited?.includes(viewpoint.state.seat!) ?? true);
  const holding = playing.find(({ state }) => state.you === holder);
  const due = holding && isDue(holding) ? holding : playing.find(isDue);
  const viewpoint = due ?? holding ?? playing[0];
  const { view, seat, legal, you, over } = viewpoint.state;
  const open = due !== undefined && legal.some((move) => game.isOpenMove?.(move));
  if (!game.secrets || (due && due === holding && !open)) {
    return { viewpoint, view, seat: over ? null : seat, holder: you, handOver: false };
  }
  return {
    viewpoint,
    view: publicView,
    seat: open ? seat : null,
    holder: null,
    handOver: Boolean(due) && !open,
  };
}
