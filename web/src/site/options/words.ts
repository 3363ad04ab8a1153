// A game's options in the reader's words.

import {
  applied,
  type Chosen,
  type Field,
  type OptionForm,
  same,
  type Value,
  valueOf,
} from "../../games/options.ts";
import { number, separator, t } from "../../shared/i18n.ts";

export interface Setting {
  form: OptionForm;
  field: Field;
  chosen: Chosen;
  players: number;
}

export function titleOf({ form: { family }, field: { key } }: Setting): string {
  return t(`option-${family}-${key}`);
}

export function labelOf({ form: { family, label }, field: { key }, players }: Setting, value: Value): string {
  const special = label?.(key, value, players);
  if (special) return special;
  if (typeof value === "boolean") return t(value ? "options-yes" : "options-no");
  return typeof value === "number" ? number(value) : t(`option-${family}-${key}-${value ?? "usual"}`);
}

/** Undefined for house rules. */
export function presetOf(form: OptionForm, chosen: Chosen): string | undefined {
  return Object.keys(form.presets).find((name) => {
    const preset = applied(form, form.presets[name], chosen);
    return preset && same(form, preset, chosen);
  });
}

/** The one line that stands for the form: a preset and what it is, or whatever is not as usual. */
export function summary(form: OptionForm, chosen: Chosen, players: number, ownCount: number) {
  const preset = presetOf(form, chosen);
  const unusual = form.fields(chosen).filter((field) => valueOf(field, chosen) !== field.usual).map(
    (field) => {
      const setting = { form, field, chosen, players };
      return t("options-value", {
        option: titleOf(setting),
        value: labelOf(setting, valueOf(field, chosen)),
      });
    },
  );
  const facts = [
    ...preset ? [t(`preset-${form.family}-${preset}-about`)] : unusual,
    ownCount > 0 && form.ownList?.summary(ownCount, chosen),
  ];
  return {
    title: t(preset ? `preset-${form.family}-${preset}` : "preset-house"),
    gist: facts.filter(Boolean).join(separator()),
  };
}
