import { t } from "../shared/i18n.ts";
import { cielab, deltaE, difference, type Goal, mix, passes, type Triple, ZERO } from "./color.ts";
import { fixed, shownDelta, signed } from "./format.ts";
import { Plot } from "./Plot.tsx";
import { Chip } from "./Swatch.tsx";
import "./why.css";

export interface Checked {
  goal: Goal;
  sliders: Triple;
}

/** The three axes of CIELAB, each with its negative and its positive direction. */
export const AXES = [
  { id: "lightness", symbol: "ΔL*", ways: ["dark", "light"] },
  { id: "red-green", symbol: "Δa*", ways: ["green", "red"] },
  { id: "yellow-blue", symbol: "Δb*", ways: ["blue", "yellow"] },
];

export function errorsOf({ goal, sliders }: Checked): Triple {
  return difference(cielab(goal.srgb), cielab(mix(goal.mode, sliders)));
}

function inWords(error: number, axis: number, target: Triple): string {
  const size = Math.abs(error);
  if (size < 1) return t("off-none");
  // Nobody calls a dull green "too red": it is not green enough.
  const lacking = axis > 0 && error * target[axis] < 0 && size < 2 * Math.abs(target[axis]);
  const way = t(`way-${AXES[axis].ways[Number(lacking ? error < 0 : error > 0)]}`);
  return t(lacking ? "off-lack" : "off-excess", {
    way,
    size: size < 5 ? "little" : size < 20 ? "some" : "much",
  });
}

/** The largest of the three errors, in words. `target` is in CIELAB. */
export function mainError(errors: Triple, target = ZERO): string {
  const sizes = errors.map(Math.abs);
  const axis = sizes.indexOf(Math.max(...sizes));
  return inWords(errors[axis], axis, target);
}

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
        <Plot goal={goal} mixed={mixed} />
      </div>
      <p class="muted legend">{t("plot-legend")}</p>
    </section>
  );
}
