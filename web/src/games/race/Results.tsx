// Everyone by target. Only a leader fetches this, with the spreadsheet's library.

import { AddRaceToClass } from "../../mixing/classes/AddToClass.tsx";
import { decimals, mix } from "../../mixing/color.ts";
import { Gradebook } from "../../mixing/Gradebook.tsx";
import type { Grades, Mark } from "../../mixing/grades.ts";
import { needMessages, t } from "../../shared/i18n.ts";
import type { RaceView, SheetRound } from "../../shared/protocol.ts";
import { standings } from "../rounds/room.ts";
import { isPartial, labelOf, PASS, type Race } from "./room.ts";

needMessages(
  import.meta.glob<string>("../../mixing/classes/locales/*.ftl", { query: "?raw", import: "default" }),
);

function markOf({ target, marks, sliders }: SheetRound, seat: number): Mark | null {
  if (!marks[seat]) return null;
  const [delta, figure] = marks[seat];
  const first = sliders?.[seat] ? mix(target.mode, sliders[seat]) : undefined;
  return { delta, digits: decimals(delta, PASS), passed: delta <= PASS, figure, first };
}

/** To be small, a replay has each mix once: in its round's reveal, and not on the sheet. */
function sheetOf({ view, past = [] }: Race): SheetRound[] {
  return view.sheet!.map((row, index) => {
    const reveal = (past as RaceView[]).find(({ round, mixes }) => mixes && round === index + 1);
    return reveal ? { ...row, sliders: reveal.mixes!.map((one) => one && one.sliders) } : row;
  });
}

function gradesOf(race: Race): Grades {
  const { view, seats, gameId } = race;
  const sheet = sheetOf(race);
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

export default function Results(race: Race) {
  const { view, mode } = race;
  const grades = gradesOf(race);
  const isWhole = !isPartial(view) && (mode === "play" || view.winners.length > 0);
  return (
    <div class="stack">
      <Gradebook grades={grades} file="color-race" />
      {isWhole && <AddRaceToClass grades={grades} />}
    </div>
  );
}
