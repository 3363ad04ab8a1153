// While a round is open: a racer's sliders, and what everyone else looks at.

import { useEffect, useMemo } from "preact/hooks";
import { Channels } from "../../mixing/Channels.tsx";
import { hex, isSliders, mix, type Mode, type Triple, triple, ZERO } from "../../mixing/color.ts";
import { useSliders } from "../../mixing/sliders.ts";
import { Swatch } from "../../mixing/Swatch.tsx";
import { t } from "../../shared/i18n.ts";
import { load, save } from "../../shared/storage.ts";
import { tally } from "./narration.ts";
import type { RaceProps } from "./props.ts";

/** The sliders as they stood before a reload, if that was in this very round. */
function draftFor(round: string, mode: Mode): Triple {
  const draft = load("race-mix") as { round?: unknown; sliders?: unknown } | undefined;
  return draft?.round === round && isSliders(mode, draft.sliders) ? draft.sliders : ZERO;
}

function Roll({ view: { racers, done }, names, seats }: RaceProps) {
  return (
    <ul class="race-roll plain" style={{ "--count": racers.length }}>
      {racers.map((seat) => (
        <li key={seat} data-done={done.includes(seat)} data-online={seats[seat].online}>
          {done.includes(seat) ? "✓ " : !names[seat] && "…"}
          <bdi>{names[seat]}</bdi>
        </li>
      ))}
    </ul>
  );
}

export function Mixing(props: RaceProps) {
  const { view, goal, legal, move } = props;
  const seat = props.seat!;
  const round = [location.pathname, view.round, seat, goal.srgb].join();
  const sliders = useSliders(useMemo(() => draftFor(round, goal.mode), []));
  const values = triple((index) => sliders.values[index]);
  useEffect(() => void save("race-mix", { round, sliders: values }), [String(values)]);
  const done = view.done.includes(seat);
  const open = legal.some(({ type }) => type === "mix");

  return (
    <section class="race-bench panel">
      <div class="swatches large">
        <Swatch class="target" name={props.label} srgb={goal.srgb} shows="nothing" />
        <Swatch class="mix" name={t("your-mix")} srgb={mix(goal.mode, view.mine ?? values)} shows="nothing" />
      </div>
      {done
        ? (
          <div class="stack">
            <p class="race-done">{t(view.mine ? "race-handed-in" : "race-skipped")}</p>
            <Roll {...props} />
          </div>
        )
        : (
          <>
            <Channels mode={goal.mode} sliders={sliders} wide />
            <div class="race-actions">
              <button
                type="button"
                class="button primary"
                data-do="mix"
                disabled={!open || !sliders.valid}
                onClick={() => move({ type: "mix", seat, sliders: [...values] })}
              >
                {t("race-hand-in")}
              </button>
              <button
                type="button"
                class="button quiet"
                data-do="skip"
                disabled={!open}
                onClick={() => move({ type: "skip", seat })}
              >
                {t("race-skip")}
              </button>
            </div>
          </>
        )}
      {goal.mode === "cmy" && <p class="race-note muted">{t("cmy-note")}</p>}
    </section>
  );
}

export function Waiting(props: RaceProps) {
  const { view, goal, label } = props;
  return (
    <div class="race-stage">
      <section class="race-show">
        <figure key={view.round} class="race-target">
          <div style={{ background: hex(goal.srgb) }} />
          <figcaption>
            <bdi>{label}</bdi>
          </figcaption>
        </figure>
        <div class="race-room">
          <p class="race-tally">{tally(view)}</p>
          <div class="race-meter">
            <span style={{ inlineSize: `${100 * view.done.length / view.racers.length}%` }} />
          </div>
          <Roll {...props} />
        </div>
      </section>
    </div>
  );
}
