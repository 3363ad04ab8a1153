// What only the leader has: everyone's results, and the choice of whom to name.

import { decimals } from "../../mixing/color.ts";
import { Gradebook } from "../../mixing/Gradebook.tsx";
import type { Grades } from "../../mixing/grades.ts";
import { t } from "../../shared/i18n.ts";
import { leads } from "../rounds/Frame.tsx";
import { LEADERS, standings } from "../rounds/room.ts";
import { labelOf, PASS, type Race } from "./room.ts";

function gradesOf({ view, seats }: Race): Grades {
  const sheet = view.sheet!;
  const markOf = ([delta, figure]: [number, number]) => ({
    delta,
    digits: decimals(delta, PASS),
    passed: delta <= PASS,
    figure,
  });
  return {
    total: t("race-points"),
    figure: t("race-points"),
    targets: sheet.map(({ target }, index) => ({ name: labelOf(target, index + 1), srgb: target.color })),
    people: standings(view.racers, view.scores).map(({ seat, score }) => ({
      name: seats[seat].name,
      total: score,
      marks: sheet.map(({ marks }) => marks[seat] ? markOf(marks[seat]) : undefined),
    })),
  };
}

/** Everyone by target. In a race it is folded away, since the leader's screen may be the projector. */
export function Sheet(race: Race) {
  const { view, mode, live } = race;
  const mayOpen = mode === "replay" || leads(race) || mode === "play" && live?.setHouse;
  if (!view.sheet?.length || !mayOpen) return null;
  return (
    <details class="race-sheet panel" open={view.own_pace ? true : undefined}>
      <summary>{t("race-sheet")}</summary>
      <div class="stack">
        <Gradebook grades={gradesOf(race)} file="color-race" />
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
