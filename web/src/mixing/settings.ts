import { number, t } from "../shared/i18n.ts";
import { CHANNELS, type Values } from "./color.ts";

/** Slider settings in words: "Red 255, Green 128, Blue 0". Paint that is not used is not named. */
export function settingsInWords(kind: keyof typeof CHANNELS, sliders: Values): string {
  return CHANNELS[kind].flatMap((channel, index) => {
    if (kind === "paint" && !sliders[index]) return [];
    const value = kind === "cmy"
      ? number(sliders[index] / 100, { style: "percent" })
      : number(sliders[index]);
    return `${t(`channel-${channel}`)}\u00a0${value}`;
  }).join(t("separator") + " ");
}
