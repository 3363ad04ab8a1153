import { t } from "../shared/i18n.ts";
import { cielab, deltaE, mix, passes, type Triple, ZERO } from "./color.ts";
import { AXES, type Checked, errorsOf, inWords } from "./faults.ts";
import { fixed, shownDelta, signed } from "./format.ts";
import { Plot } from "./Plot.tsx";
import { Chip } from "./Swatch.tsx";
import "./why.css";

/** Errors along the three axes: in words, as numbers, and as bars that grow from the middle. */
export function Errors({ errors, target = ZERO }: { errors: Triple; target?: Triple }) {
  const scale = 50 / Math.max(5, ...errors.map(Math.abs));
  return (
    <table class="errors">
      <tbody>
        {AXES.map(({ id, symbol }, axis) => (
          <tr key={id}>
            <th scope="row">
              {t(`axis-${id}`)}
              <small>
                <bdi dir="ltr">{symbol} {signed(errors[axis])}</bdi>
              </small>
            </th>
            <td>
              {inWords(errors[axis], axis, target)}
              <div class="error-bar" dir="ltr">
                <span
                  style={{
                    left: `${50 + Math.min(0, errors[axis]) * scale}%`,
                    width: `${Math.abs(errors[axis]) * scale}%`,
                  }}
                />
              </div>
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function Why(checked: Checked) {
  const { goal, sliders } = checked;
  const mixed = mix(goal.mode, sliders);
  const passed = passes(goal, sliders);
  return (
    <section class="why panel stack">
      <div class="why-head">
        <h2>{t(passed ? "why-passed" : "why-missed")}</h2>
        <span class="pair">
          <Chip srgb={goal.srgb} />
          <Chip srgb={mixed} />
        </span>
      </div>
      <p class="delta">
        <bdi dir="ltr">
          <strong>{shownDelta(deltaE(goal, sliders), goal.threshold)}</strong> {passed ? "≤" : ">"}{" "}
          {fixed(goal.threshold, 1)}
        </bdi>{" "}
        <bdi class="muted">{goal.metric.name}</bdi>
      </p>
      <div class="why-parts">
        <Errors errors={errorsOf(checked)} target={cielab(goal.srgb)} />
        <Plot goal={goal} mixes={[mixed]} label={t("plot")} />
      </div>
      <p class="muted legend">{t("plot-legend")}</p>
    </section>
  );
}
