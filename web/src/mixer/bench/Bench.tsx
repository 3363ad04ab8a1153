import type { ComponentChildren } from "preact";
import { useMemo, useRef } from "preact/hooks";
import { language, t } from "../../shared/i18n.ts";
import { CHANNELS, type Goal, hex, mix, passes, SLIDER_MAX, type Triple, triple, ZERO } from "../color.ts";
import { ShowMath } from "./ShowMath.tsx";
import { Slider } from "./Slider.tsx";
import type { Sliders } from "./sliders.ts";
import { Swatch } from "./Swatch.tsx";
import { type Checked, Why } from "./Why.tsx";

/** A little over the half second that operating systems allow between the halves of a double tap. */
const DOUBLE_TAP_MS = 600;

interface Props {
  title: string;
  name: string;
  goal: Goal;
  secret?: boolean;
  /** Label and value, by an id. */
  counters: Record<string, [string, string]>;
  sliders: Sliders;
  disabled: boolean;
  onCheck(sliders: Triple): void;
  /** The button beside Check mix. */
  action: ComponentChildren;
  /** What just happened. It is announced. */
  status: ComponentChildren;
  checked?: Checked;
  /** Goes right above the swatches. */
  tip?: ComponentChildren;
  children?: ComponentChildren;
}

/** Where every mode with a target is played. All that changes size is below the buttons, so none moves. */
export function Bench(props: Props) {
  const { goal, sliders, disabled, checked } = props;
  const values = triple((index) => sliders.values[index]);
  const mixed = mix(goal.mode, values);
  const max = SLIDER_MAX[goal.mode];
  // Not drawn again at each step of a slider.
  const why = useMemo(() => checked && <Why {...checked} />, [checked?.goal, checked?.sliders, language()]);
  // When the last check passed, unless the player has done something else since.
  const passedAt = useRef<number>(undefined);
  const forgetPass = () => passedAt.current = undefined;

  function check(event: MouseEvent): void {
    const secondTap = passedAt.current !== undefined &&
      (event.detail > 1 || event.timeStamp - passedAt.current < DOUBLE_TAP_MS);
    if (secondTap || !sliders.valid) return;
    passedAt.current = passes(goal, values) ? event.timeStamp : undefined;
    props.onCheck(values);
  }

  return (
    <div class="columns">
      <section class="bench panel">
        <div class="bench-head">
          <div>
            <h2>{props.title}</h2>
            <p class="mode muted">{t(`mode-${goal.mode}`)}</p>
          </div>
          <dl class="counters">
            {Object.entries(props.counters).map(([id, [label, value]]) => (
              <div key={id}>
                <dt>{label}</dt> <dd id={id}>{value}</dd>
                {" "}
              </div>
            ))}
          </dl>
        </div>
        {props.tip}
        <div class="swatches">
          <Swatch
            class="target"
            name={props.name}
            srgb={goal.srgb}
            shows={props.secret ? "nothing" : "cielab"}
          />
          <Swatch class="mix" name={t("your-mix")} srgb={mixed} shows="all" />
        </div>
        <div class="sliders">
          {CHANNELS[goal.mode].map((channel, index) => (
            <Slider
              key={index}
              name={t(`channel-${channel}`)}
              unit={goal.mode === "cmy" ? t("percent") : undefined}
              max={max}
              ends={[hex(mix(goal.mode, ZERO)), hex(mix(goal.mode, triple((at) => at === index ? max : 0)))]}
              setting={sliders.settings[index]}
              disabled={disabled}
              onChange={(setting) => {
                forgetPass();
                sliders.set(index, setting);
              }}
            />
          ))}
        </div>
        {/* A held Enter would press a button again and again. */}
        <div
          class="actions"
          onClick={(event) => (event.target as Element).id === "check" || forgetPass()}
          onKeyDown={(event) => event.repeat && event.key === "Enter" && event.preventDefault()}
        >
          <button type="button" id="check" class="button primary" disabled={disabled} onClick={check}>
            {t("check")}
          </button>
          {props.action}
        </div>
        <div id="status" role="status" tabIndex={-1}>{props.status}</div>
        {goal.mode === "cmy" && <p class="note">{t("cmy-note")}</p>}
      </section>
      <div class="stack">
        {why}
        {props.children}
        <ShowMath goal={goal} sliders={values} secret={props.secret} />
      </div>
    </div>
  );
}
