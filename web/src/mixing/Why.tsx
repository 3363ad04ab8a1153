// What a check shows: words first, and figures for whoever wants them.

import { t } from "../shared/i18n.ts";
import { type Advice, adviceInWords, advise } from "./advice.ts";
import { type Checked, cielab, deltaE, difference, mix, passes } from "./color.ts";
import { faultInWords, faultsOf } from "./faults.ts";
import { fixed, shownDelta, signed } from "./format.ts";
import { Plot } from "./Plot.tsx";
import { Beside } from "./Swatch.tsx";
import "./why.css";

const QUALITIES = ["lightness", "strength", "hue"];
const AXES = ["ΔL*", "Δa*", "Δb*"];
/** The fault that fills its bar. */
const GLARING = 30;

export function Faults({ goal, sliders, advice }: Checked & { advice?: Advice }) {
  const pair = { target: goal.srgb, mixed: mix(goal.mode, sliders) };
  const faults = faultsOf(pair);
  const scale = 100 / Math.max(GLARING, ...faults.map(({ size }) => size));
  return (
    <>
      <div class="why-head">
        <h2>{t(passes(goal, sliders) ? "why-passed" : "why-missed")}</h2>
        <Beside {...pair} />
      </div>
      <dl class="errors">
        {faults.map((fault, index) => (
          <div key={index} style={{ "--size": `${fault.size * scale}%` }}>
            <dt>{t(`quality-${QUALITIES[index]}`)}</dt> <dd>{faultInWords(fault)}</dd>
            {" "}
          </div>
        ))}
      </dl>
      {advice && <p class="advice">{adviceInWords(advice)}</p>}
    </>
  );
}

export function Figures({ goal, sliders }: Checked) {
  const mixed = mix(goal.mode, sliders);
  const errors = difference(cielab(goal.srgb), cielab(mixed));
  return (
    <div class="why-figures">
      <div>
        <p class="delta">
          <bdi dir="ltr">
            <strong>{shownDelta(deltaE(goal, sliders), goal.threshold)}</strong>{" "}
            {passes(goal, sliders) ? "≤" : ">"} {fixed(goal.threshold, 1)}
          </bdi>{" "}
          <bdi class="muted">{goal.metric.name}</bdi>
        </p>
        {AXES.map((symbol, axis) => (
          <p key={symbol} class="axis">
            <bdi dir="ltr">{symbol} {signed(errors[axis])}</bdi>
          </p>
        ))}
      </div>
      <Plot goal={goal} mixed={mixed} />
      <p class="muted legend">{t("plot-legend")}</p>
    </div>
  );
}

export function Why(checked: Checked) {
  const { goal, sliders } = checked;
  return (
    <section class="why panel stack">
      <Faults {...checked} advice={passes(goal, sliders) ? undefined : advise(goal, sliders)} />
      <details>
        <summary>{t("math")}</summary>
        <Figures {...checked} />
      </details>
    </section>
  );
}
