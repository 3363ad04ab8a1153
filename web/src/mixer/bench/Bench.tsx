import type { ComponentChildren } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import { language, t } from "../../shared/i18n.ts";
import { isComposing } from "../../shared/keyboard.ts";
import { Channels, SliderKind, useHsb } from "../../mixing/Channels.tsx";
import { adviceInWords, advise } from "../../mixing/advice.ts";
import { type Checked, type Goal, mix, passes, same, type Values } from "../../mixing/color.ts";
import { toHsb } from "../../mixing/hsb.ts";
import { hsbOf, type Sliders } from "../../mixing/sliders.ts";
import { Swatch } from "../../mixing/Swatch.tsx";
import { Faults, Figures } from "../../mixing/Why.tsx";
import { ShowMath } from "./ShowMath.tsx";
import { verdict } from "./verdict.ts";

interface Props {
  title: string;
  name: string;
  goal: Goal;
  /** The classic game shows all its numbers. Elsewhere they wait behind Show the math. */
  classic?: boolean;
  /** Whether the target's numbers are hidden. */
  secret?: boolean;
  /** Whether hue, saturation and brightness may be chosen, or are there to begin with. */
  hsb?: "offered" | "first";
  /** Label and value, by an id. */
  counters: Record<string, [string, string]>;
  sliders: Sliders;
  disabled: boolean;
  onCheck(sliders: Values): void;
  /** The button beside Check mix. */
  action: ComponentChildren;
  /** What follows from the check. It is announced after the verdict. */
  outcome?: ComponentChildren;
  /** Whether it is for screen readers alone, since the page shows as much. */
  quiet?: boolean;
  checked?: Checked;
  /** Goes right above the swatches. */
  tip?: ComponentChildren;
  /** What counts as a match, for Show the math. */
  terms?: string;
  children?: ComponentChildren;
}

/** Where every mode with a target is played. All that changes size is below the buttons, so none moves. */
export function Bench(props: Props) {
  const { goal, sliders, disabled, checked, classic } = props;
  const { values } = sliders;
  const roomy = !classic && !props.tip;
  const [prefersHsb, chooseHsb] = useHsb(sliders, props.hsb === "first" || undefined);
  const hsb = prefersHsb && props.hsb !== undefined;
  // It is about the mix that was checked. If it followed the sliders, it would give the target away.
  const advice = useMemo(() => {
    if (disabled || checked?.goal !== goal || passes(goal, checked.sliders)) return undefined;
    if (!hsb) return advise(goal, checked.sliders);
    const shown = hsbOf(goal.mode, sliders).map(({ value }) => value);
    return advise(goal, same(values, checked.sliders) ? shown : toHsb(mix(goal.mode, checked.sliders)), true);
  }, [checked?.goal, String(checked?.sliders), goal, hsb, disabled]);
  const status = useRef<HTMLDivElement>(null);
  const button = useRef<HTMLButtonElement>(null);
  const justChecked = useRef<"passed" | "missed">(undefined);
  // Not drawn again at each step of a slider.
  const [faults, figures] = useMemo(
    () => checked ? [<Faults key="faults" {...checked} />, <Figures key="figures" {...checked} />] : [],
    [checked?.goal, String(checked?.sliders), language()],
  );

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
      <section class="bench panel cloth">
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
          {props.hsb && <SliderKind mode={goal.mode} hsb={hsb} onChange={chooseHsb} />}
        </div>
        {props.tip}
        <div class={roomy ? "swatches large" : "swatches"}>
          <Swatch
            class="target"
            name={props.name}
            srgb={goal.srgb}
            shows={props.secret ? "nothing" : classic ? "cielab" : "hex"}
          />
          <Swatch
            class="mix"
            name={t("your-mix")}
            srgb={mix(goal.mode, values)}
            shows={classic ? "all" : props.secret ? "nothing" : "hex"}
          />
        </div>
        <div onKeyDown={checkOnEnter}>
          <Channels
            mode={goal.mode}
            sliders={sliders}
            hsb={hsb}
            wide={roomy}
            advised={advice?.nudge ?? advice?.leap}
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
        <div id="status" ref={status} role="status" tabIndex={-1}>
          {(checked || props.outcome) && (
            <p class={props.quiet ? "visually-hidden" : classic && disabled ? "ending" : undefined}>
              {checked && verdict(checked, classic)} <strong>{advice && adviceInWords(advice)}</strong>{" "}
              {props.outcome}
            </p>
          )}
        </div>
        {goal.mode === "cmy" && <p class="note">{t("cmy-note")}</p>}
      </section>
      <div class="stack">
        {faults && <section class="why panel stack">{faults}{classic && figures}</section>}
        {props.children}
        <ShowMath goal={goal} sliders={values} secret={props.secret}>
          {!classic && figures}
          {props.terms && <p class="note">{props.terms}</p>}
        </ShowMath>
      </div>
    </div>
  );
}
