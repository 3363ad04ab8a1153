// What only the leader has: everyone's results, and the choice of whom to name.

import { AddRaceToClass } from "../../mixing/classes/AddToClass.tsx";
import { decimals, mix } from "../../mixing/color.ts";
import { Gradebook } from "../../mixing/Gradebook.tsx";
import type { Grades, Mark } from "../../mixing/grades.ts";
import { t } from "../../shared/i18n.ts";
import type { SheetRound } from "../../shared/protocol.ts";
import { leads } from "../rounds/Frame.tsx";
import { LEADERS, standings } from "../rounds/room.ts";
import { isPartial, labelOf, PASS, type Race } from "./room.ts";

function markOf({ target, marks, sliders }: SheetRound, seat: number): Mark | null {
  if (!marks[seat]) return null;
  const [delta, figure] = marks[seat];
  const first = sliders?.[seat] ? mix(target.mode, sliders[seat]) : undefined;
  return { delta, digits: decimals(delta, PASS), passed: delta <= PASS, figure, first };
}

function gradesOf({ view, seats, gameId }: Race): Grades {
  const sheet = view.sheet!;
  return {
    // A replay is of no table, and is known by its marks.
    id: gameId ?? `replay/${view.scores}/${sheet[0].target.color}`,
    title: t(view.own_pace ? "race-homework" : "game-race"),
    total: t("race-points"),
    figure: t("race-points"),
    targets: sheet.map(({ target }, index) => ({ name: labelOf(target, index + 1), srgb: target.color })),
    people: standings(view.racers, view.scores).map(({ seat, score }) => ({
      name: seats[seat].name,
      total: score,
      marks: sheet.map((round) => markOf(round, seat)),
    })),
  };
}

/** Everyone by target. In a race it is folded away, since the leader's screen may be the projector. */
export function Sheet(race: Race) {
  const { view, mode, live } = race;
  const mayOpen = mode === "replay" || leads(race) || mode === "play" && live?.setHouse;
  if (!view.sheet?.length || !mayOpen) return null;
  const grades = gradesOf(race);
  const isWhole = !isPartial(view) && (mode === "play" || view.winners.length > 0);
  return (
    <details class="race-sheet panel" open={view.own_pace ? true : undefined}>
      <summary>{t("race-sheet")}</summary>
      <div class="stack">
        <Gradebook grades={grades} file="color-race" />
        {isWhole && <AddRaceToClass grades={grades} />}
      </div>
    </details>
  );
}

export function Discretion({ live, view, mode }: Race) {
  const setHouse = mode === "play" && live?.setHouse;
  if (!setHouse || view.racers.length <= LEADERS) return null;
  return (
    <label class="race-discretion">
      <input
        type="checkbox"
        checked={Boolean(live.house.discreet)}
        onChange={(event) => setHouse({ discreet: event.currentTarget.checked })}
      />
      {t("race-discreet")}
    </label>
  );
}
