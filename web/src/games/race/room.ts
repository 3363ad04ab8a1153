// What a view says about the room: who may be named, and what most got wrong.

import type { BoardProps } from "../../board/board.ts";
import { type Goal, mix, type Triple } from "../../mixing/color.ts";
import { commonFault, isHue } from "../../mixing/faults.ts";
import { median } from "../../mixing/median.ts";
import { type MetricId, METRICS } from "../../mixing/metrics.ts";
import { t } from "../../shared/i18n.ts";
import type { Marked, RaceView, Swatch } from "../../shared/protocol.ts";
import { LEADERS, placed, placeOf, type Room, standings } from "../rounds/room.ts";

/** A mix this close earns all the points. */
export const PASS = 3;

export type Race = Room<RaceView>;

export function goalOf({ color, mode }: Swatch, options: Record<string, unknown>): Goal {
  return { srgb: color, mode, threshold: PASS, metric: METRICS[options.formula as MetricId ?? "de76"] };
}

export function labelOf({ label }: Swatch, round: number): string {
  return label || t("target-number", { number: round });
}

/** Whether some mixes are missing, as in a pupil's replay, so that nothing can be said of the room. */
export function isPartial({ racers, scores, unnamed }: RaceView): boolean {
  return !unnamed && racers.some((seat) => scores[seat] === null);
}

export type Shown = Marked & { seat?: number; srgb: Triple; place: number };

/** The closed round's mixes, closest first. */
export function closestFirst({ mixes, unnamed, target }: RaceView): Shown[] {
  const named = (mixes ?? []).flatMap((one, seat) => one ? { ...one, seat } : []);
  const made = [...named, ...unnamed ?? []].map((one) => ({ ...one, srgb: mix(target!.mode, one.sliders) }));
  return placed(made, ({ delta_e }) => delta_e);
}

/** Names by seat. Where the leader asks for it, only the top five and the reader's own are given, on the projector too. */
export function namesShown(
  view: RaceView,
  names: string[],
  discreet: boolean,
  reader: number | null,
): string[] {
  const top = standings(view.racers, view.scores).slice(0, LEADERS).filter(({ score }) => score > 0).map((
    { seat },
  ) => seat);
  return names.map((name, seat) => !discreet || seat === reader || top.includes(seat) ? name : "");
}

export function raceOf(props: BoardProps<RaceView>): Race {
  const { view, seat, seats, live, mode } = props;
  const discreet = Boolean(live?.house.discreet) && !view.own_pace;
  return {
    ...props,
    players: view.racers,
    names: namesShown(view, seats.map(({ name }) => name), discreet, mode === "play" ? seat : null),
    earned: view.mixes && view.mixes.map((one) => one?.points ?? 0),
    place: isPartial(view) ? undefined : view.place ?? placeOf(seat, view.racers, view.scores),
    unranked: isPartial(view) && !view.winners.length,
  };
}

export function verdictOn(view: RaceView): string {
  return isPartial(view) ? t("race-partial") : verdictOnRoom(view.target!.color, closestFirst(view));
}

/** What the room got wrong, in a sentence: the largest of the errors that more than half of it made. */
export function verdictOnRoom(target: Triple, mixes: Pick<Shown, "srgb" | "delta_e">[]): string {
  if (!mixes.length) return t("race-room-none");
  const who = (count: number) => count < mixes.length ? "most" : count > 1 ? "all" : "one";
  const passed = mixes.filter(({ delta_e }) => delta_e <= PASS).length;
  if (2 * passed > mixes.length) return t("race-room-matched", { who: who(passed) });
  const worst = commonFault(mixes.map(({ srgb }) => ({ target, mixed: srgb })), PASS);
  if (!worst) {
    return t(
      median(mixes.map(({ delta_e }) => delta_e)) < 3 * PASS ? "race-room-close" : "race-room-scattered",
    );
  }
  return t(isHue(worst.way) ? "race-room-hue" : "race-room-excess", {
    who: who(worst.count),
    way: t(`way-${worst.way}`),
  });
}
