import { useState } from "preact/hooks";
import { asciiDigits } from "../shared/i18n.ts";
import { isInteger, mix, type Mode, slidersFor, type Values } from "./color.ts";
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

const settled = (values: readonly number[]): Setting[] => values.map((value) => ({ value }));

interface Settings {
  settings: Setting[];
  /** There while hue, saturation and brightness are what set the others: black alone has no hue. */
  hsb?: Setting[];
}

export function hsbOf(mode: Mode, { settings, hsb }: Settings): Setting[] {
  return hsb ?? settled(toHsb(mix(mode, settings.map(({ value }) => value))));
}

/** The sliders go back to `start` when `round` changes. */
export function useSliders(start: Values, round?: unknown) {
  const [moved, setMoved] = useState({ round, settings: settled(start) } as Settings & { round: unknown });
  const now = (last: typeof moved): Settings => last.round === round ? last : { settings: settled(start) };
  const change = (by: (old: Settings) => Settings) => setMoved((last) => ({ ...by(now(last)), round }));
  const { settings, hsb } = now(moved);
  return {
    settings,
    hsb,
    values: settings.map(({ value }) => value),
    valid: (hsb ?? settings).every(({ draft }) => draft?.valid !== false),
    set: (index: number, setting: Setting) =>
      change((old) => ({ settings: old.settings.with(index, setting) })),
    setAll: (values: Values) => change(() => ({ settings: settled(values) })),
    setHsb: (mode: Mode, index: number, setting: Setting) =>
      change((old) => {
        const hsb = hsbOf(mode, old).with(index, setting);
        return { settings: settled(slidersFor(mode, fromHsb(hsb.map(({ value }) => value)))), hsb };
      }),
  };
}

export type Sliders = ReturnType<typeof useSliders>;
