// Every option that a lobby offers, the presets made of them, and the combinations that cannot be played.
// The server checks them all again.

import { t } from "../../shared/i18n.ts";
import type { TableGame } from "../../shared/protocol.ts";

export type Value = string | number | boolean | null;
/** A table's options. One that is left out has its default. */
export type Chosen = Partial<Record<string, unknown>>;

export interface Field {
  key: string;
  values: Value[];
  usual: Value;
}

function span(from: number, to: number): number[] {
  return Array.from({ length: to - from + 1 }, (_, index) => from + index);
}

function field(key: string, values: Value[], usual = values[0]): Field {
  return { key, values, usual };
}

const RULES = field("rules", ["columns", "classic"]);
const WORDS = [
  field("referee", ["strict", "names", "off"]),
  field("deck", ["standard", "anniversary", "none"]),
  field("blanks", span(0, 2)),
];
const FIELDS = {
  columns: [
    RULES,
    field("rounds", [null, ...span(1, 5)]),
    field("scoring", ["final", "cumulative", "fresh"]),
    field("column_limit", [null, ...span(3, 6)]),
  ],
  classic: [RULES, field("side", ["brown", "gray"]), field("golden_joker", [false, true])],
  match: [
    field("edition", ["chinese", "international"]),
    field("level", [null, ...span(1, 5)]),
    field("hand", span(5, 15), 10),
    field("questions", span(1, 15), 5),
    field("redraw", [false, true]),
    ...WORDS,
  ],
  master: WORDS,
};

export const PRESETS: Record<TableGame, Record<string, Chosen>> = {
  coloretto: {
    columns: {},
    quick: { column_limit: 3 },
    classic: { rules: "classic" },
    gray: { rules: "classic", side: "gray", golden_joker: true },
  },
  match: {
    standard: {},
    gentle: { level: 1, hand: 15, questions: 3, redraw: true, referee: "names" },
    international: { edition: "international" },
    anniversary: { deck: "anniversary" },
  },
  master: {
    standard: {},
    relaxed: { referee: "names", blanks: 2 },
    anniversary: { deck: "anniversary" },
  },
};

export function fieldsOf(game: TableGame, chosen: Chosen): Field[] {
  return FIELDS[game !== "coloretto" ? game : chosen.rules === "classic" ? "classic" : "columns"];
}

export function valueOf({ key, usual }: Field, chosen: Chosen): Value {
  return chosen[key] as Value ?? usual;
}

/** Without defaults, and without the options of another rule set: equal games have equal options. */
export function tidy(game: TableGame, chosen: Chosen): Chosen {
  const unusual = fieldsOf(game, chosen).filter((field) => valueOf(field, chosen) !== field.usual);
  return Object.fromEntries(unusual.map(({ key }) => [key, chosen[key]]));
}

export function same(game: TableGame, one: Chosen, other: Chosen): boolean {
  return JSON.stringify(tidy(game, one)) === JSON.stringify(tidy(game, other));
}

/** Why these options cannot be played, with so many cards of the table's own. */
export function objection(game: TableGame, chosen: Chosen, cards: number): string | null {
  const { edition, level, hand, questions, deck, blanks } = Object.fromEntries(
    fieldsOf(game, chosen).map((field) => [field.key, valueOf(field, chosen)]),
  );
  if (level === 5 && edition === "chinese") return t("options-refused-level");
  if (typeof hand === "number" && typeof questions === "number" && questions > hand) {
    return t("options-refused-questions", { hand, questions });
  }
  return deck === "none" && !blanks && !cards ? t("options-refused-deck") : null;
}
