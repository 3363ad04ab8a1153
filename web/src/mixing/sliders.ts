import { useState } from "preact/hooks";
import { asciiDigits } from "../shared/i18n.ts";
import { isInteger, mix, type Mode, slidersFor } from "./color.ts";
import { fromHsb, toHsb } from "./hsb.ts";

/** One slider and its number field. */
export interface Setting {
  value: number;
  /** What is being typed, and the value from before, which comes back if the text turns out to be invalid. */
  draft?: { text: string; before: number; valid: boolean };
}

export function typed(setting: Setting, text: string, max: number): Setting {
  const before = setting.draft?.before ?? setting.value;
  const digits = asciiDigits(text).match(/^\s*(\d+)\s*$/)?.[1];
  const valid = isInteger(Number(digits), 0, max);
  return { value: valid ? Number(digits) : before, draft: { text, before, valid } };
}

export const settled = (values: readonly number[]): Setting[] => values.map((value) => ({ value }));

interface Settings {
  settings: Setting[];
  /** There while hue, saturation and brightness are what set the others: black alone has no hue. */
  hsb?: Setting[];
}

export function hsbOf(mode: Mode, { settings, hsb }: Settings): Setting[] {
  return hsb ?? settled(toHsb(mix(mode, settings.map(({ value }) => value))));
}

export function useSliders(start: readonly number[]) {
  const [{ settings, hsb }, setState] = useState<Settings>({ settings: settled(start) });
  return {
    settings,
    hsb,
    values: settings.map(({ value }) => value),
    valid: (hsb ?? settings).every(({ draft }) => draft?.valid !== false),
    set: (index: number, setting: Setting) =>
      setState((old) => ({ settings: old.settings.with(index, setting) })),
    setAll: (values: readonly number[]) => setState({ settings: settled(values) }),
    setHsb: (mode: Mode, index: number, setting: Setting) =>
      setState((old) => {
        const hsb = hsbOf(mode, old).with(index, setting);
        return { settings: settled(slidersFor(mode, fromHsb(hsb.map(({ value }) => value)))), hsb };
      }),
  };
}

export type Sliders = ReturnType<typeof useSliders>;
