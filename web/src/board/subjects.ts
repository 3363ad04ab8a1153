// Who a sentence is about: a player, their stand-in, or the reader.

import { t } from "../shared/i18n.ts";
import type { Progress, PublicEvent } from "../shared/protocol.ts";

/** An event as a board is given it. */
export type Told = PublicEvent & { standIn?: boolean };

/** `events` are the last of `count`. */
export function withStandIns(events: PublicEvent[], count: number, standIns: Progress["stand_ins"]): Told[] {
  const first = count - events.length;
  return events.map((event, offset) => standIns?.[first + offset] ? { ...event, standIn: true } : event);
}

/** The subject of a sentence about a move. */
export function moverName(name: string, standIn?: boolean): string {
  return standIn ? t("stand-in", { name }) : name;
}

/** "You won", if the reader is among the winners and has no name to be called by. */
export function youWon(winners: number[], seats: { nameless?: boolean }[]): string | null {
  return winners.some((seat) => seats[seat].nameless) ? t("you-won", { count: winners.length }) : null;
}
