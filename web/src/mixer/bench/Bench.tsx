import type { ComponentChildren } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import { language, t } from "../../shared/i18n.ts";
import { isComposing } from "../../shared/keyboard.ts";
import { Channels, SliderKind, useHsb } from "../../mixing/Channels.tsx";
import { type Goal, mix, passes, type Triple, triple } from "../../mixing/color.ts";
import type { Sliders } from "../../mixing/sliders.ts";
import { Swatch } from "../../mixing/Swatch.tsx";
import type { Checked } from "../../mixing/faults.ts";
import { Why } from "../../mixing/Why.tsx";
import { ShowMath } from "./ShowMath.tsx";

interface Props {
  title: string;
  name: string;
  goal: Goal;
  /** Played by eye: large swatches and wide sliders in place of the numbers. */
  byEye?: boolean;
  /** Whether the target's numbers are hidden. */
  secret?: boolean;
  offersHsb?: boolean;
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
  const { goal, sliders, disabled, checked, byEye } = props;
  const values = triple((index) => sliders.values[index]);
  const mixed = mix(goal.mode, values);
  const [hsb, chooseHsb] = useHsb(sliders);
  const status = useRef<HTMLDivElement>(null);
  const button = useRef<HTMLButtonElement>(null);
  const justChecked = useRef<"passed" | "missed">(undefined);
  // Not drawn again at each step of a slider.
  const why = useMemo(() => checked && <Why {...checked} />, [checked?.goal, checked?.sliders, language()]);

  // On a very short screen, the outcome is brought into view. A pass that loads a target moves nothing.
  useEffect(() => {
    if (justChecked.current && (disabled || justChecked.current === "missed")) {
      status.current?.scrollIntoView({ block: "nearest" });
    }
    justChecked.current = undefined;
  });

  function checkOnEnter(event: KeyboardEvent): void {
    if (
      event.key !== "Enter" || isComposing(event) || !(event.target as Element).matches("[role=spinbutton]")
    ) return;
    // Or else the key would go on to press the button that gets the focus.
    event.preventDefault();
    if (!event.repeat) button.current!.click();
  }

  function check(): void {
    if (!sliders.valid) return;
    justChecked.current = passes(goal, values) ? "passed" : "missed";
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
          {props.offersHsb && <SliderKind mode={goal.mode} hsb={hsb} onChange={chooseHsb} />}
        </div>
        {props.tip}
        <div class={byEye ? "swatches large" : "swatches"}>
          <Swatch
            class="target"
            name={props.name}
            srgb={goal.srgb}
            shows={props.secret ? "nothing" : byEye ? "hex" : "cielab"}
          />
          <Swatch class="mix" name={t("your-mix")} srgb={mixed} shows={byEye ? "hex" : "all"} />
        </div>
        <div onKeyDown={checkOnEnter}>
          <Channels
            mode={goal.mode}
            sliders={sliders}
            hsb={hsb && props.offersHsb}
            wide={byEye}
            disabled={disabled}
          />
        </div>
        {/* A held Enter would press a button again and again. */}
        <div
          class="actions"
          onKeyDown={(event) => event.repeat && event.key === "Enter" && event.preventDefault()}
        >
          <button
            ref={button}
            type="button"
            id="check"
            data-once
            class="button primary"
            disabled={disabled}
            onClick={check}
          >
            {t("check")}
          </button>
          {props.action}
        </div>
        <div id="status" ref={status} role="status" tabIndex={-1}>{props.status}</div>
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
