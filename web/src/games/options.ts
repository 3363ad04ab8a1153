// A game's options as the lobby offers them. The server checks them all again.

import type { ComponentType } from "preact";

export type Value = string | number | boolean | null;
/** A table's options. One that is left out has its usual value. */
export type Chosen = Partial<Record<string, unknown>>;

export interface Field {
  key: string;
  values: readonly Value[];
  usual: Value;
}

/** What the host's editor of a table's own list is given. */
export interface OwnListProps<Item> {
  chosen: Chosen;
  count: number;
  /** Fetches the list as the table has it. */
  load(): Promise<Item[]>;
  /** The list as the host last set it here, if they have. */
  changed: Item[] | undefined;
  /** Sets the options, and with them the list if one is given. */
  choose(options: Chosen, list?: Item[]): void;
}

export interface OptionForm {
  /**
   * Its words are the messages `option-FAMILY-KEY` and `help-FAMILY-KEY`, with `-VALUE` after them for a
   * named value and `-usual` for null; and `preset-FAMILY-NAME`, with `-about`. Games may share a family.
   */
  family: string;
  /** The options that there are, which may depend on those chosen. */
  fields(chosen: Chosen): readonly Field[];
  presets: Record<string, Chosen>;
  /** A line under the presets. */
  note?(): string;
  /** A value's name, and its line of help, where the plain message will not do. */
  label?(key: string, value: Value, players: number): string | undefined;
  help?(key: string, value: Value, players: number): string | undefined;
  /** Why these options cannot be played, with so many items in the table's own list. */
  objection?(chosen: Chosen, ownCount: number): string | undefined;
  /** An option that is a list of the host's making. Only its length is in the table's state. */
  ownList?: {
    key: string;
    // deno-lint-ignore no-explicit-any
    Editor: ComponentType<OwnListProps<any>>;
    /** What a guest reads of it. */
    summary(count: number, chosen: Chosen): string;
    /** Those of the chosen options that say how the list is used. They outlast a preset, and go with the list. */
    use?(chosen: Chosen): Chosen;
  };
}

/** An event on the window when Start is pressed. Options that a listener chooses at once count for that game. */
export const STARTING = "huetable-starting";

export function valueOf({ key, usual }: Field, chosen: Chosen): Value {
  return chosen[key] as Value ?? usual;
}

/** The value of every field, whether it was chosen or not. */
export function filledIn(fields: readonly Field[], chosen: Chosen): Record<string, Value> {
  return Object.fromEntries(fields.map((field) => [field.key, valueOf(field, chosen)]));
}

/** Without usual values, and without the options of another rule set: equal games have equal options. */
export function tidy(form: OptionForm, chosen: Chosen): Chosen {
  const unusual = form.fields(chosen).filter((field) => valueOf(field, chosen) !== field.usual);
  return Object.fromEntries(unusual.map(({ key }) => [key, chosen[key]]));
}

/** A preset as it would apply now; undefined if it goes against how the table's own list is used. */
export function applied(form: OptionForm, preset: Chosen, chosen: Chosen): Chosen | undefined {
  const use = form.ownList?.use?.(chosen) ?? {};
  return Object.keys(use).some((key) => key in preset) ? undefined : { ...preset, ...use };
}

export function same(form: OptionForm, one: Chosen, other: Chosen): boolean {
  return JSON.stringify(tidy(form, one)) === JSON.stringify(tidy(form, other));
}
