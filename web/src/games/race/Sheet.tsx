// What only the leader has: everyone's results, and the choice of whom to name.

import { t } from "../../shared/i18n.ts";
import { lazy } from "../../site/parts/loading.tsx";
import { leads } from "../rounds/Frame.tsx";
import { LEADERS } from "../rounds/room.ts";
import type { Race } from "./room.ts";

const Results = lazy(() => import("./Results.tsx"));

/** Everyone by target. In a race it is folded away, since the leader's screen may be the projector. */
export function Sheet(race: Race) {
  const { view, mode, live } = race;
  const mayOpen = mode === "replay" || leads(race) || mode === "play" && live?.setHouse;
  if (!view.sheet?.length || !mayOpen) return null;
  return (
    <details class="race-sheet panel" open={view.own_pace ? true : undefined}>
      <summary>{t("race-sheet")}</summary>
      <Results {...race} />
    </details>
  );
}

export function Discretion({ live, view, mode }: Race) {
  const setHouse = mode === "play" && live?.setHouse;
  if (!setHouse || view.racers.length <= LEADERS && !live.house.discreet) return null;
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
