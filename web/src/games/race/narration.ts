// A race in words: for a screen reader, and for a first game.

import type { Missed } from "../../board/board.ts";
import { listed, t } from "../../shared/i18n.ts";
import type { RaceView } from "../../shared/protocol.ts";
import { labelOf, verdictOn } from "./room.ts";

export function tally({ done, racers }: RaceView): string {
  return t("race-tally", { count: done.length, all: racers.length });
}

/** Where the leader hides names, a tie may have more winners than are named. */
export function winnersInWords({ winners }: RaceView, names: string[]): string {
  const named = winners.map((seat) => names[seat]);
  return named.length > 3 || named.includes("")
    ? t("race-tie", { count: named.length })
    : t("race-wins", { names: listed(named), count: named.length });
}

/** Changes with each step of a round, but not with each of sixty hand-ins. */
export function announcement(view: RaceView, seat: number | null, names: string[]): string {
  const { round, rounds, target, mixes } = view;
  if (view.winners.length) return winnersInWords(view, names);
  if (mixes) {
    const own = seat !== null && mixes[seat];
    return [
      verdictOn(view),
      own ? t("race-earned", { points: own.points }) : "",
    ].join(" ").trim();
  }
  if (seat !== null && view.done.includes(seat)) return t(view.mine ? "race-handed-in" : "race-skipped");
  return `${t("race-round", { round, rounds })}: ${labelOf(target!, round)}. ${t(`mode-${target!.mode}`)}`;
}

/** Each round that has closed, and how far the open one has come. It names nobody, as the leader may wish. */
export function retell({ frames }: Missed<RaceView>): string[] {
  return frames.flatMap(({ view }, place) => {
    const round = t("race-round", { round: view.round, rounds: view.rounds });
    if (view.mixes && place > 0) return `${round}: ${verdictOn(view)}`;
    return place > 0 && place === frames.length - 1 ? `${round}: ${tally(view)}` : [];
  });
}

export function tip(view: RaceView, seat: number | null): string | null {
  if (seat === null || view.winners.length) return null;
  if (view.mixes) return t(view.round === 1 ? "race-tip-why" : "race-tip-last");
  if (view.done.includes(seat)) return t("race-tip-wait");
  return t(view.round === 1 ? "race-tip-mix" : "race-tip-order");
}
