import { number, t } from "../shared/i18n.ts";
import { CHANNELS, type Mode, type Triple } from "./color.ts";

/** Slider settings in words: "Red 255, Green 128, Blue 0". */
export function settingsInWords(mode: Mode, sliders: Triple): string {
  return CHANNELS[mode].map((channel, index) => {
    const value = mode === "cmy"
      ? number(sliders[index] / 100, { style: "percent" })
      : number(sliders[index]);
    return `${t(`channel-${channel}`)}\u00a0${value}`;
  }).join(t("separator") + " ");
}
