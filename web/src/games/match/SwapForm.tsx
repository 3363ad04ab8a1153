import { useState } from "preact/hooks";
import { t } from "../../shared/i18n.ts";
import type { MasterView } from "../../shared/protocol.ts";
import { HintButton } from "./HintButton.tsx";
import { TeamMarker, teamOf } from "./Standings.tsx";
import { nameOf, namesOf, offers, type WordTable } from "./table.ts";

/** The asker picks two players, sees the teams that would follow, and then swaps or keeps. */
export function SwapForm({ table }: { table: WordTable<MasterView> }) {
  const { players, asker, scores } = table.view;
  const [picked, setPicked] = useState<number[]>([]);
  const swaps = offers(table, "swap");
  const swapOf = (seats: number[]) => swaps.find(({ between }) => seats.every((s) => between.includes(s)));
  const swap = picked.length === 2 ? swapOf(picked) : undefined;
  const markers = players.map((_, seat) => {
    const from = swap?.between.includes(seat) ? swap.between[0] + swap.between[1] - seat : seat;
    return players[from].marker;
  });
  const team = [...markers.keys()].filter((seat) => teamOf(markers[seat]) === teamOf(markers[asker]));
  const hint = table.hint?.move;

  /** A third pick begins a new pair. */
  function after(seat: number): number[] {
    if (picked.includes(seat)) return picked.filter((other) => other !== seat);
    return swap ? [seat] : [...picked, seat];
  }
  return (
    <div class="match-swap match-felt cloth">
      <p id="match-swap-rule" class="match-note">{t("master-swap-rule")}</p>
      <div
        class="match-pickers"
        role="group"
        aria-label={t("master-pick-two")}
        aria-describedby="match-swap-rule"
      >
        {markers.map((marker, seat) => (
          <button
            key={seat}
            type="button"
            class="button"
            aria-pressed={picked.includes(seat)}
            disabled={!swapOf(after(seat))}
            onClick={() => setPicked(after(seat))}
          >
            <TeamMarker key={marker} marker={marker} />
            <bdi>{nameOf(table, seat)}</bdi>{" "}
            <small>{t("master-tally", { points: scores[seat], cards: players[seat].front.length })}</small>
            {hint?.type === "swap" && hint.between.includes(seat) && (
              <span class="match-hinted">{t("match-hint")}</span>
            )}
          </button>
        ))}
      </div>
      <div class="match-preview" role="status">
        <p>{t("master-your-team", { names: namesOf(table, team), topic: Number(markers[asker].at(-1)) })}</p>
        {hint?.type === "keep" && <strong>{t("master-hint-keep")}</strong>}
        {hint?.type === "swap" && (
          <strong>{t("master-hint-swap", { pair: namesOf(table, hint.between) })}</strong>
        )}
      </div>
      <div class="match-actions">
        <button
          type="button"
          name="swap"
          class={swap ? "button primary" : "button"}
          aria-disabled={!swap}
          onClick={() => swap && table.move(swap)}
        >
          {t("master-swap")}
        </button>
        <button
          type="button"
          name="keep"
          class={swap ? "button" : "button primary"}
          onClick={() => table.move(offers(table, "keep")[0])}
        >
          {t("master-keep")}
        </button>
        <HintButton table={table} />
      </div>
    </div>
  );
}
