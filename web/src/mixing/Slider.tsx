import { useId } from "preact/hooks";
import { language, t } from "../shared/i18n.ts";
import { isComposing } from "../shared/keyboard.ts";
import { isInteger } from "./color.ts";
import { type Setting, typed } from "./sliders.ts";
import "./sliders.css";

interface Props {
  name: string;
  unit?: string;
  max: number;
  /** The colors along the track. */
  track: string[];
  setting: Setting;
  /** Whether a step past one end comes to the other. */
  round?: boolean;
  /** The way in which it should be moved: 1 or -1. */
  advised?: number;
  disabled?: boolean;
  onChange(setting: Setting): void;
}

const STEPS: Record<string, number> = { ArrowUp: 1, ArrowDown: -1 };

/** A range, and since a finger cannot pick one value in 256, − and + buttons and a number field. */
export function Slider({ name, unit, max, track, setting, round, advised, disabled, onChange }: Props) {
  const id = useId();
  const { value, draft } = setting;
  const invalid = draft?.valid === false;
  const set = (next: number) => !disabled && isInteger(next, 0, max) && onChange({ value: next });
  const move = (step: number) => set(round ? (value + step + max) % max : value + step);
  const stepper = (label: string, sign: string, step: number) => (
    <button
      type="button"
      class={step === advised ? "button advised" : "button"}
      aria-label={label}
      disabled={disabled}
      onClick={() => move(step)}
    >
      {sign}
    </button>
  );

  return (
    <div class="slider">
      <div class="slider-name">
        <label for={id}>{name}</label>
        <span
          id={`${id}-note`}
          role={invalid ? "alert" : undefined}
          class={invalid ? "slider-problem" : "muted"}
        >
          {invalid ? t("slider-invalid", { min: 0, max }) : unit}
        </span>
      </div>
      <div class="slider-controls" dir="ltr">
        {stepper(t("slider-less", { name }), "−", -1)}
        <input
          id={id}
          type="range"
          min={0}
          max={max}
          step={1}
          value={value}
          disabled={disabled}
          style={{ "--track": track.join() }}
          onInput={(event) => set(event.currentTarget.valueAsNumber)}
        />
        {advised && <span class="slider-arrow" style={{ "--at": value / max, "--way": advised }} />}
        {stepper(t("slider-more", { name }), "+", 1)}
        {/* A field of type "number" would refuse Persian digits. */}
        <input
          type="text"
          role="spinbutton"
          inputMode="numeric"
          autocomplete="off"
          aria-label={t("slider-value", { name })}
          aria-valuemin={0}
          aria-valuemax={max}
          aria-valuenow={value}
          aria-invalid={invalid}
          aria-describedby={`${id}-note`}
          value={draft?.text ?? value.toLocaleString(language())}
          disabled={disabled}
          onFocus={(event) => event.currentTarget.select()}
          onInput={(event) => disabled || onChange(typed(setting, event.currentTarget.value, max))}
          onBlur={() => draft?.valid && set(value)}
          onKeyDown={(event) => {
            if (!STEPS[event.key] || isComposing(event)) return;
            event.preventDefault();
            move(STEPS[event.key]);
          }}
        />
      </div>
    </div>
  );
}
