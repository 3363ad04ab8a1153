// The leader's controls.

import { useLayoutEffect, useState } from "preact/hooks";
import { t } from "../../shared/i18n.ts";
import type { RaceProps } from "./props.ts";
import { LEADERS } from "./room.ts";

const DOUBLE_TAP_MS = 600;

/** One button closes the round and then goes on, so that a teacher can run the race from one key. */
export function Lead({ view, seat, legal, move, mode }: RaceProps) {
  const step = `${view.round} ${view.mixes !== null}`;
  const [settled, settle] = useState<string>();
  // Or else the second half of a double tap would skip the reveal, or close a round that has just begun.
  useLayoutEffect(() => {
    const timer = setTimeout(() => settle(step), DOUBLE_TAP_MS);
    return () => clearTimeout(timer);
  }, [step]);
  if (mode !== "play" || seat !== view.leader || view.winners.length) return null;

  const order = settled === step && legal.find(({ type }) => type === "close" || type === "next");
  return (
    <button
      type="button"
      class={view.mixes ? "button primary" : "button"}
      data-do={view.mixes ? "next" : "close-round"}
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
