// The leader's controls.

import { t } from "../../shared/i18n.ts";
import type { RaceProps } from "./props.ts";
import { LEADERS } from "./room.ts";

/** One button closes the round and then goes on, so that a teacher can run the race from one key. */
export function Lead({ view, seat, legal, move, mode }: RaceProps) {
  if (mode !== "play" || seat !== view.leader || view.winners.length) return null;

  const order = legal.find(({ type }) => type === "close" || type === "next");
  return (
    <button
      type="button"
      class={view.mixes ? "button primary" : "button"}
      data-do={view.mixes ? "next" : "close-round"}
      data-once
      aria-disabled={!order}
      onClick={() => order && move(order)}
      onKeyDown={(event) => event.repeat && event.key === "Enter" && event.preventDefault()}
    >
      {t(!view.mixes ? "race-close" : view.round < view.rounds ? "race-next" : "race-finish")}
    </button>
  );
}

export function Discretion({ live, view, mode }: RaceProps) {
  const setHouse = mode === "play" && live?.setHouse;
  if (!setHouse || view.racers.length <= LEADERS) return null;
  return (
    <label class="race-discretion">
      <input
        type="checkbox"
        checked={Boolean(live?.house.discreet)}
        onChange={(event) => setHouse({ discreet: event.currentTarget.checked })}
      />
      {t("race-discreet")}
    </label>
  );
}
