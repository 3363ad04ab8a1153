// A closed round. Its parts come on one after another, by the delays in show.css.

import { cielab, hex, type Triple } from "../../mixing/color.ts";
import { Plot } from "../../mixing/Plot.tsx";
import { nearest } from "../../mixing/reach.ts";
import { settingsInWords } from "../../mixing/settings.ts";
import { Why } from "../../mixing/Why.tsx";
import { number, t } from "../../shared/i18n.ts";
import type { RaceProps } from "./props.ts";
import { closestFirst, isPartial, LEADERS, PASS, type Shown, standings, verdictOn } from "./room.ts";
import { type Area, tiles } from "./tiles.ts";
import "./show.css";

function painted(srgb: Triple, area: Area) {
  return { background: hex(srgb), color: cielab(srgb)[0] > 50 ? "#000" : "#fff", gridArea: area.join(" / ") };
}

function Mosaic({ view, goal, label, names, seat, mixes }: RaceProps & { mixes: Shown[] }) {
  const { side, target, areas } = tiles(mixes.length);
  return (
    <ol class="race-mosaic plain" style={{ "--side": side }} aria-label={t("race-mosaic")}>
      <li class="race-middle" style={painted(goal.srgb, target)}>
        <bdi>{label}</bdi>
        <bdi dir="ltr">{hex(goal.srgb)}</bdi>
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

export function Leaders({ view, names, seat: reader, from = 0 }: RaceProps & { from?: number }) {
  const all = standings(view);
  return (
    <ol class="race-leaders plain" aria-label={t("race-leaders")}>
      {all.slice(from, LEADERS).map(({ seat, score, place }, index) => (
        <li
          key={seat}
          data-own={seat === reader}
          style={{ "--row": index, "--share": score / (all[0].score || 1) }}
        >
          <span>{(view.winners.length > 0 || !isPartial(view)) && number(place)}</span>
          <bdi>{names[seat] || "…"}</bdi>
          {!view.winners.length && (
            <small>{number(view.mixes?.[seat]?.points ?? 0, { signDisplay: "always" })}</small>
          )}
          <b>{number(score)}</b>
        </li>
      ))}
    </ol>
  );
}

export function Reveal(props: RaceProps) {
  const { goal } = props;
  const mixes = closestFirst(props.view);
  return (
    <div class="race-stage">
      <section class="race-show">
        <Mosaic {...props} mixes={mixes} />
        <div class="race-lesson">
          <h3>{verdictOn(props.view)}</h3>
          <div class="race-plane">
            <Plot goal={goal} mixes={mixes.map(({ srgb }) => srgb)} label={t("race-plane")} />
            <p>
              <small>{t("race-answer")}</small>
              {settingsInWords(goal.mode, nearest({ ...goal, threshold: 0 }))}
            </p>
          </div>
          <Leaders {...props} />
        </div>
      </section>
    </div>
  );
}

export function Standing({ view, seat }: RaceProps) {
  const own = standings(view).find((one) => one.seat === seat);
  return own && !isPartial(view)
    ? (
      <p class="race-standing">
        {t("race-standing", { place: view.place ?? own.place, all: view.racers.length, score: own.score })}
      </p>
    )
    : null;
}

/** A racer's own result, on their phone. */
export function Own(props: RaceProps) {
  const { view, goal, seat } = props;
  const own = closestFirst(view).find((one) => one.seat === seat);
  return (
    <div class="race-own stack">
      <section class="race-earned" style={own && { "--target": hex(goal.srgb), "--mix": hex(own.srgb) }}>
        <strong>{own ? t("race-earned", { points: own.points }) : t("race-no-mix")}</strong>
        {own?.place === 1 && <p>★ {t("race-closest")}</p>}
        <Standing {...props} />
      </section>
      {own && <Why goal={goal} sliders={own.sliders} />}
      {own && (
        <p class="race-note muted">
          {t("race-yours", { settings: settingsInWords(goal.mode, own.sliders) })}
        </p>
      )}
    </div>
  );
}
