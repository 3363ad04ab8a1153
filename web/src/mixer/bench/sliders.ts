import { useState } from "preact/hooks";
import { asciiDigits } from "../../shared/i18n.ts";
import { isInteger } from "../color.ts";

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

export function useSliders(start: readonly number[]) {
  const [settings, setSettings] = useState<Setting[]>(start.map((value) => ({ value })));
  return {
    settings,
    values: settings.map(({ value }) => value),
    valid: settings.every(({ draft }) => draft?.valid !== false),
    set: (index: number, setting: Setting) =>
      setSettings((all) => all.map((old, at) => at === index ? setting : old)),
    setAll: (values: readonly number[]) => setSettings(values.map((value) => ({ value }))),
  };
}

export type Sliders = ReturnType<typeof useSliders>;
