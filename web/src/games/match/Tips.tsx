// The guided first game.

import { useState } from "preact/hooks";
import { Guide } from "../../board/Guide.tsx";
import { t } from "../../shared/i18n.ts";
import { faceUp, type WordTable } from "./table.ts";

/** How many questions this player has asked, and how many they have answered. */
function experience({ view, seat }: WordTable): { asked: number; answered: number } {
  return {
    asked: view.rows.filter((row) => row.asker === seat).length,
    answered: view.rows.filter((row) => row.played.includes(seat ?? -1)).length,
  };
}

// Bots move quickly, so a tip for a player who is waiting holds for the whole wait.

function matchTip(table: WordTable): string | null {
  const { view, mine } = table;
  const { asked, answered } = experience(table);
  if (view.phase === "reveal") return faceUp(view).length < 2 ? t("match-tip-reveal") : null;
  if (!mine) return answered === 1 ? t("match-tip-secret") : null;
  if (view.phase === "clue") return asked === 1 ? t("match-tip-clue") : null;
  return answered < 2 ? t(answered ? "match-tip-spent" : "match-tip-play") : null;
}

function masterTip(table: WordTable): string | null {
  const { view, mine, seat } = table;
  const { asked, answered } = experience(table);
  // Whoever starts has no swap before their first question.
  const swaps = asked - Number(seat === 0 && asked > 0);
  if (mine && view.phase === "swap") return swaps === 0 ? t("master-tip-swap") : null;
  if (mine && view.phase === "clue") return asked === 1 ? t("match-tip-clue") : null;
  if (mine) return answered < 2 ? t(answered ? "match-tip-spent" : "master-tip-play") : null;
  if (swaps > 0) return swaps === 1 ? t("master-tip-done") : null;
  const playing = view.rows.at(-1)?.players.includes(seat ?? -1);
  return t(playing || view.rows.length > 2 ? "master-tip-score" : "master-tip-watch");
}

/** The goal stays until it is waved away or the player moves. After that, each step is explained as it comes. */
export default function Tips({ table }: { table: WordTable }) {
  const [read, setRead] = useState(false);
  const { view, mine } = table;
  const moved = view.rows.some((row) => row.asker === table.seat && row.clue !== null) ||
    experience(table).answered > 0;
  const step = view.game === "master" ? masterTip(table) : matchTip(table);
  const atGoal = !read && !moved;
  return (
    <Guide
      tip={atGoal ? t(view.game === "master" ? "master-tip-goal" : "match-tip-goal") : step}
      points={mine && !atGoal ? "down" : "up"}
    >
      {atGoal && (
        <button type="button" name="got-it" class="button" onClick={() => setRead(true)}>
          {t("match-tip-read")}
        </button>
      )}
    </Guide>
  );
}
