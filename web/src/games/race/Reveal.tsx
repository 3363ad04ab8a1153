// A closed round. Its parts come on one after another, by the delays in show.css.

import type { ComponentChildren } from "preact";
import { cielab, type Goal, hex, mix, type Triple } from "../../mixing/color.ts";
import { nearest } from "../../mixing/reach.ts";
import { settingsInWords } from "../../mixing/settings.ts";
import { Why } from "../../mixing/Why.tsx";
import { number, t } from "../../shared/i18n.ts";
import { Leaders, Stage, Standing } from "../rounds/People.tsx";
import { closestFirst, goalOf, isPartial, labelOf, PASS, type Race, verdictOn } from "./room.ts";
import { type Area, tiles } from "./tiles.ts";

function painted(srgb: Triple, area: Area) {
  return { background: hex(srgb), color: cielab(srgb)[0] > 50 ? "#000" : "#fff", gridArea: area.join(" / ") };
}

function Mosaic({ view, names, seat }: Race) {
  const mixes = closestFirst(view);
  const { side, target, areas } = tiles(mixes.length);
  return (
    <ol class="race-mosaic plain" style={{ "--side": side }} aria-label={t("race-mosaic")}>
      <li class="race-middle" style={painted(view.target!.color, target)}>
        <bdi>{labelOf(view.target!, view.round)}</bdi>
      </li>
      {mixes.map((one, index) => (
        <li
          key={index}
          data-own={one.seat === seat}
          style={{ ...painted(one.srgb, areas[index]), "--turn": index / mixes.length }}
        >
          <b>
            {one.place === 1 && !isPartial(view) && "★ "}
            {number(one.points)}
            {one.delta_e <= PASS && " ✓"}
          </b>
          <bdi>{one.seat !== undefined && names[one.seat]}</bdi>
        </li>
      ))}
    </ol>
  );
}

function Lesson(race: Race) {
  const goal = goalOf(race.view.target!, race.options);
  return (
    <Stage>
      <Mosaic {...race} />
      <div class="rounds-lesson">
        <h3>{verdictOn(race.view)}</h3>
        <p class="race-answer">
          <small>{t("race-answer")}</small>
          {settingsInWords(goal.mode, nearest({ ...goal, threshold: 0 }))}
          <small>
            <bdi dir="ltr">{hex(goal.srgb)}</bdi>
          </small>
        </p>
        <Leaders {...race} />
      </div>
    </Stage>
  );
}

interface EarnedProps {
  goal: Goal;
  mixed?: { sliders: Triple; points: number };
  children?: ComponentChildren;
}

/** A racer's own result: the two colors edge to edge, the points, and then why. */
export function Earned({ goal, mixed, children }: EarnedProps) {
  return (
    <div class="race-own stack">
      <section
        class="race-earned"
        style={mixed && { "--target": hex(goal.srgb), "--mix": hex(mix(goal.mode, mixed.sliders)) }}
      >
        <strong>{mixed ? t("rounds-earned", { points: mixed.points }) : t("race-no-mix")}</strong>
        {children}
      </section>
      {mixed && <Why goal={goal} sliders={mixed.sliders} />}
      {mixed && (
        <p class="race-note muted">
          {t("race-yours", { settings: settingsInWords(goal.mode, mixed.sliders) })}
        </p>
      )}
    </div>
  );
}

function Own(race: Race) {
  const own = closestFirst(race.view).find(({ seat }) => seat === race.seat);
  return (
    <Earned goal={goalOf(race.view.target!, race.options)} mixed={own}>
      {own?.place === 1 && <p>★ {t("race-closest")}</p>}
      <Standing {...race} />
    </Earned>
  );
}

export default function Reveal({ race, races }: { race: Race; races: boolean }) {
  return (
    <div class="race-result">
      {races && <Own {...race} />}
      <Lesson {...race} />
    </div>
  );
}
