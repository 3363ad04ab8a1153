import { useState } from "preact/hooks";
import { Card, colorName } from "../board/Card.tsx";
import { t } from "../shared/i18n.ts";
import type { Color } from "../shared/protocol.ts";
import { HintButton } from "./HintButton.tsx";
import { offers, type Table } from "./table.ts";

/** A card is played for good, so it takes two steps: lift it, then press a button that lies apart from it. */
function Choice({ table }: { table: Table }) {
  const [lifted, lift] = useState<Color | null>(null);
  const plays = offers(table, "play");
  const hinted = table.hint?.move.type === "play" ? table.hint.move.color : null;

  function submit(event: Event) {
    event.preventDefault();
    const play = plays.find(({ color }) => color === lifted);
    if (play) table.move(play);
  }
  return (
    <form class="match-choice" onSubmit={submit}>
      <div
        class="match-hand"
        role="radiogroup"
        aria-label={t("match-hand")}
        style={{ "--held": plays.length }}
      >
        {plays.map(({ color }) => (
          <label key={color}>
            <input
              type="radio"
              name="card"
              value={color}
              checked={color === lifted}
              onChange={() => lift(color)}
            />
            <Card color={color} />
            {color === hinted && <span class="match-hinted">{t("match-hint")}</span>}
          </label>
        ))}
      </div>
      <div class="match-actions" data-sticky>
        <button type="submit" class="button primary" aria-disabled={!lifted}>
          {lifted ? t("match-play", { color: colorName(lifted) }) : t("match-pick")}
        </button>
        <HintButton table={table} />
      </div>
      <p class="visually-hidden" role="status">
        {hinted && t("match-hint-play", { color: colorName(hinted) })}
      </p>
    </form>
  );
}

export function Hand({ table }: { table: Table }) {
  const { hand, phase } = table.view;
  if (table.mine && phase === "play") return <Choice table={table} />;
  return (
    <ul class="match-hand" aria-label={t("match-hand")} style={{ "--held": hand.length }}>
      {hand.map((color) => (
        <li key={color}>
          <Card color={color} />
        </li>
      ))}
    </ul>
  );
}
