// A race at each pupil's own pace: their targets one by one, and the teacher's sheet.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Announcer } from "../../board/Announcer.tsx";
import { mix } from "../../mixing/color.ts";
import { Chip } from "../../mixing/Swatch.tsx";
import { number, t } from "../../shared/i18n.ts";
import { Finish, leads } from "../rounds/Frame.tsx";
import { Tally } from "../rounds/People.tsx";
import { winnersInWords } from "../rounds/room.ts";
import { Mixing } from "./Mixing.tsx";
import { Earned } from "./Reveal.tsx";
import { goalOf, labelOf, type Race } from "./room.ts";
import { Sheet } from "./Sheet.tsx";

/** What a pupil has handed in, by target. */
function ownWork({ view, seat }: Race) {
  return view.sheet!.slice(0, view.own_pace!.progress[seat!]).map(({ target, marks, sliders }, index) => ({
    target,
    label: labelOf(target, index + 1),
    mixed: marks[seat!] && { sliders: sliders![seat!]!, points: marks[seat!]![1] },
  }));
}

function Summary(race: Race) {
  const { view, seat } = race;
  const work = ownWork(race);
  return (
    <section class="race-summary panel stack">
      <p class="race-done">{t("race-total", { score: view.scores[seat!] ?? 0, most: 200 * view.rounds })}</p>
      <p class="race-note muted">{t(view.own_pace!.over ? "race-collected" : "race-all-done")}</p>
      <ol class="plain">
        {work.map(({ target, label, mixed }, index) => (
          <li key={index}>
            <span class="pair">
              <Chip srgb={target.color} />
              {mixed && <Chip srgb={mix(target.mode, mixed.sliders)} />}
            </span>
            <span>
              <bdi>{label}</bdi>
            </span>
            <b>{mixed ? number(mixed.points) : "–"}</b>
          </li>
        ))}
      </ol>
    </section>
  );
}

/** The next target is theirs at once, but the page stays on a mix's result until they go on. */
function Pupil(race: Race) {
  const { view } = race;
  const work = ownWork(race);
  const [seen, setSeen] = useState(work.length);
  const { target, mixed } = work.length > seen && work.at(-1) || {};
  const heading = useRef<HTMLHeadingElement>(null);
  const title = mixed || view.target
    ? t("race-target-of", { number: mixed ? work.length : view.round, all: view.rounds })
    : t("race-homework");
  useLayoutEffect(() => {
    scrollTo(0, 0);
    heading.current!.focus({ preventScroll: true });
  }, [title, !mixed]);
  return (
    <>
      <div class="rounds-head">
        <h2 ref={heading} tabIndex={-1}>
          {title}
          {!mixed && view.target && <small>{t(`mode-${view.target.mode}`)}</small>}
        </h2>
        {mixed && (
          <button
            type="button"
            class="button primary"
            data-do="go-on"
            onClick={() => setSeen(work.length)}
          >
            {t(view.target ? "race-next-target" : "race-see-all")}
          </button>
        )}
      </div>
      {mixed
        ? <Earned goal={goalOf(target!, race.options)} mixed={mixed} />
        : view.target
        ? <Mixing key={view.round} {...race} />
        : <Summary {...race} />}
      <Announcer
        count={race.count}
        recent={race.recent}
        describe={() => null}
        status={mixed ? t("rounds-earned", { points: mixed.points }) : undefined}
      />
    </>
  );
}

export default function Homework(race: Race) {
  const { view, seat, mode, players } = race;
  const { over } = view.own_pace!;
  const pupil = mode === "play" && players.includes(seat!);
  return (
    <div class="board rounds race" data-cloth="race" data-phase="open" data-plays={pupil} data-mode={mode}>
      {pupil && <Pupil {...race} />}
      {(!pupil || leads(race)) && (
        <>
          <div class="rounds-head">
            <h2>
              {t("race-homework")}
              {leads(race) && !over && <small>{t("race-homework-open", { count: view.rounds })}</small>}
            </h2>
            <Finish room={race} warning={t("race-finish-homework")} />
          </div>
          <div class="race-desk">
            <section class="panel">
              <Tally
                room={race}
                words={t("race-finished", { count: view.done.length, all: players.length })}
              />
            </section>
            {leads(race) && !over && <section class="panel">{race.live!.invitation}</section>}
          </div>
          {players.length > 0 && <Sheet {...race} />}
        </>
      )}
      {view.winners.length > 0 && <p class="race-done">{winnersInWords(race)}</p>}
    </div>
  );
}
