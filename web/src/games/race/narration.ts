// A race in words: for a screen reader, and for a first game.

import type { Missed } from "../../board/board.ts";
import { t } from "../../shared/i18n.ts";
import type { RaceView } from "../../shared/protocol.ts";
import { roundInWords } from "../rounds/room.ts";
import { labelOf, verdictOn } from "./room.ts";

export function tally({ done, racers }: RaceView): string {
  return t("race-tally", { count: done.length, all: racers.length });
}

export function announcement(view: RaceView, seat: number | null): string {
  const { round, target, mixes } = view;
  if (mixes) {
    const own = seat !== null && mixes[seat];
    return [verdictOn(view), own ? t("rounds-earned", { points: own.points }) : ""].join(" ").trim();
  }
  if (seat !== null && view.done.includes(seat)) return t(view.mine ? "race-handed-in" : "rounds-skipped");
  return `${roundInWords(view)}: ${labelOf(target!, round)}. ${t(`mode-${target!.mode}`)}`;
}

/** Each round that has closed, and how far the open one has come. It names nobody, as the leader may wish. */
export function retell({ frames }: Missed<RaceView>): string[] {
  return frames.flatMap(({ view }, place) => {
    if (place === 0 || view.own_pace) return [];
    if (view.mixes) return `${roundInWords(view)}: ${verdictOn(view)}`;
    return place === frames.length - 1 ? `${roundInWords(view)}: ${tally(view)}` : [];
  });
}

export function tip(view: RaceView, seat: number | null): string {
  if (view.mixes) return t(view.round === 1 ? "race-tip-why" : "rounds-tip-last");
  if (view.done.includes(seat!)) return t("race-tip-wait");
  return t(view.round === 1 ? "race-tip-mix" : "race-tip-order");
}
