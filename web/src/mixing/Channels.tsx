import { useState } from "preact/hooks";
import { t } from "../shared/i18n.ts";
import { load, save } from "../shared/storage.ts";
import type { Nudge } from "./advice.ts";
import { CHANNELS, hex, mix, type Mode, SLIDER_MAX, ZERO, zeros } from "./color.ts";
import { fromHsb, HSB_MAX } from "./hsb.ts";
import { Slider } from "./Slider.tsx";
import { hsbOf, type Setting, type Sliders } from "./sliders.ts";

interface Props {
  mode: Mode;
  sliders: Sliders;
  /** Whether hue, saturation and brightness stand in for the mode's own sliders. */
  hsb?: boolean;
  wide?: boolean;
  /** The slider that gets an arrow. */
  advised?: Nudge;
  disabled?: boolean;
}

const HUES = [0, 60, 120, 180, 240, 300, 360].map((hue) => [hue, 100, 100]);

function ownSliders({ mode, sliders }: Props) {
  const max = SLIDER_MAX[mode];
  return CHANNELS[mode].map((channel, index) => ({
    name: t(`channel-${channel}`),
    unit: mode === "cmy" ? t("percent") : undefined,
    max,
    track: [
      mode === "paint" ? "var(--neutral)" : hex(mix(mode, ZERO)),
      hex(mix(mode, zeros(mode).with(index, max))),
    ],
    setting: sliders.settings[index],
    set: (setting: Setting) => sliders.set(index, setting),
  }));
}

function hsbSliders({ mode, sliders }: Props) {
  const settings = hsbOf(mode, sliders);
  const [hue, saturation] = settings.map(({ value }) => value);
  const tracks = [HUES, [[hue, 0, 100], [hue, 100, 100]], [ZERO, [hue, saturation, 100]]];
  return CHANNELS.hsb.map((channel, index) => ({
    name: t(`channel-${channel}`),
    unit: index ? t("percent") : "°",
    max: HSB_MAX[index],
    round: index === 0,
    track: tracks[index].map((stop) => hex(fromHsb(stop))),
    setting: settings[index],
    set: (setting: Setting) => sliders.setHsb(mode, index, setting),
  }));
}

/** The sliders of a mix. */
export function Channels(props: Props) {
  return (
    <div class={props.mode === "paint" ? "sliders narrow-rows" : props.wide ? "sliders wide" : "sliders"}>
      {(props.hsb ? hsbSliders : ownSliders)(props).map(({ set, ...slider }, index) => (
        <Slider
          key={index}
          {...slider}
          advised={props.advised?.slider === index ? props.advised.step : undefined}
          disabled={props.disabled}
          onChange={(setting) => {
            set(setting);
          }}
        />
      ))}
    </div>
  );
}

/** Whether the player prefers hue, saturation and brightness, and a way to choose. The mix stays as it is. */
export function useHsb(sliders: Sliders, atFirst?: boolean): [boolean, (hsb: boolean) => void] {
  const [hsb, setHsb] = useState(() => atFirst ?? load("mixer-hsb") === true);
  return [hsb, (chosen) => {
    save("mixer-hsb", chosen);
    setHsb(chosen);
    sliders.setAll(sliders.values);
  }];
}

export function SliderKind(
  { mode, hsb, onChange }: { mode: Mode; hsb: boolean; onChange(hsb: boolean): void },
) {
  return (
    <div class="slider-kind" role="group" aria-label={t("slider-kind")}>
      <button type="button" class="button" aria-pressed={!hsb} onClick={() => onChange(false)}>
        {mode.toUpperCase()}
      </button>
      <button
        type="button"
        class="button"
        aria-pressed={hsb}
        title={t("slider-hsb")}
        onClick={() => onChange(true)}
      >
        HSB
      </button>
    </div>
  );
}
