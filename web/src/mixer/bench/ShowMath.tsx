import { convertRgbToLrgb, convertRgbToXyz65 } from "culori/fn";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../shared/i18n.ts";
import { cielab, fractions, type Goal, mix, type Values } from "../../mixing/color.ts";
import { fixed } from "../../mixing/format.ts";

interface Props {
  goal: Goal;
  sliders: Values;
  secret?: boolean;
}

const WHITE = convertRgbToXyz65({ r: 1, g: 1, b: 1 });

interface StepProps {
  title: string;
  formulas?: string[];
  names: string;
  values: readonly number[];
  digits?: number;
}

function Step({ title, formulas = [], names, values, digits = 4 }: StepProps) {
  return (
    <li>
      {title}
      {formulas.map((formula) => <code key={formula} dir="ltr">{formula}</code>)}
      <p class="step-values" dir="ltr">
        {names.split(" ").map((name, index) => (
          <span key={name}>
            <small>{name}</small> {fixed(values[index], digits)}
            {" "}
          </span>
        ))}
      </p>
    </li>
  );
}

function Steps({ goal, sliders, secret }: Props) {
  const srgb = mix(goal.mode, sliders);
  const linear = convertRgbToLrgb(fractions(srgb));
  const { x, y, z } = convertRgbToXyz65(fractions(srgb));
  return (
    <ol class="steps">
      {goal.mode === "cmy" && <Step title={t("math-inks")} names="C M Y" values={sliders} digits={0} />}
      <Step
        title={t("math-srgb")}
        formulas={goal.mode === "cmy" ? ["R = ⌊(255 (100 − C) + 50) / 100⌋"] : []}
        names="R G B"
        values={srgb}
        digits={0}
      />
      <Step
        title={t("math-linear")}
        formulas={[
          "v = R / 255",
          "v ≤ 0.04045:  r = v / 12.92",
          "v > 0.04045:  r = ((v + 0.055) / 1.055)^2.4",
        ]}
        names="r g b"
        values={[linear.r, linear.g, linear.b]}
      />
      <Step
        title={t("math-xyz")}
        formulas={[
          "X = 0.4124 r + 0.3576 g + 0.1805 b",
          "Y = 0.2126 r + 0.7152 g + 0.0722 b",
          "Z = 0.0193 r + 0.1192 g + 0.9505 b",
        ]}
        names="X Y Z"
        values={[x, y, z]}
      />
      <Step
        title={t("math-white")}
        formulas={["x = X / 0.9505,  y = Y,  z = Z / 1.0891"]}
        names="x y z"
        values={[x / WHITE.x, y / WHITE.y, z / WHITE.z]}
      />
      <Step
        title={t("math-cielab")}
        formulas={[
          "t > 216/24389:  f(t) = ∛t",
          "t ≤ 216/24389:  f(t) = (24389/27 t + 16) / 116",
          "L* = 116 f(y) − 16",
          "a* = 500 (f(x) − f(y))",
          "b* = 200 (f(y) − f(z))",
        ]}
        names="L* a* b*"
        values={cielab(srgb)}
      />
      {!secret && (
        <Step
          title={t("math-target")}
          formulas={["Delta E 1976 = √(ΔL*² + Δa*² + Δb*²)"]}
          names="L* a* b*"
          values={cielab(goal.srgb)}
        />
      )}
    </ol>
  );
}

/** Follows the mix, as the sliders move, from sRGB through linear light and XYZ to CIELAB. */
export function ShowMath({ children, ...props }: Props & { children: ComponentChildren }) {
  const [open, setOpen] = useState(false);
  return (
    <details class="panel" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{t("math")}</summary>
      {open && (
        <div class="stack">
          {children}
          <Steps {...props} />
        </div>
      )}
    </details>
  );
}
