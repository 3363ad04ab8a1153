// While a round is open: a racer's sliders.

import { useEffect, useMemo } from "preact/hooks";
import { Channels } from "../../mixing/Channels.tsx";
import { isSliders, mix, type Mode, triple, type Values, ZERO } from "../../mixing/color.ts";
import { useSliders } from "../../mixing/sliders.ts";
import { Swatch } from "../../mixing/Swatch.tsx";
import { t } from "../../shared/i18n.ts";
import { load, save } from "../../shared/storage.ts";
import { Roll } from "../rounds/People.tsx";
import { goalOf, labelOf, type Race } from "./room.ts";

/** The sliders as they stood before a reload, if that was in this very round. */
function draftFor(round: string, mode: Mode): Values {
  const draft = load("race-mix") as { round?: unknown; sliders?: unknown } | undefined;
  return draft?.round === round && isSliders(mode, draft.sliders) ? draft.sliders : ZERO;
}

export function Mixing(props: Race) {
  const { view, legal, move } = props;
  const goal = goalOf(view.target!, props.options);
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
        <Swatch class="target" name={labelOf(view.target!, view.round)} srgb={goal.srgb} shows="nothing" />
        <Swatch class="mix" name={t("your-mix")} srgb={mix(goal.mode, view.mine ?? values)} shows="nothing" />
      </div>
      {done
        ? (
          <div class="stack">
            <p class="race-done">{t(view.mine ? "race-handed-in" : "rounds-skipped")}</p>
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
                {t("rounds-skip")}
              </button>
            </div>
          </>
        )}
      {goal.mode === "cmy" && <p class="race-note muted">{t("cmy-note")}</p>}
    </section>
  );
}
