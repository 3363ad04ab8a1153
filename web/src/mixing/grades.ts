// Everyone's results by target, from a race or from what a class handed in.

import Papa from "papaparse";
import { t } from "../shared/i18n.ts";
import type { Triple } from "./color.ts";
import { bare } from "./format.ts";

export interface Mark {
  delta: number;
  /** The decimals that it takes for a miss not to look like a pass. */
  digits: number;
  passed: boolean;
  figure?: number;
  /** The color of the first mix, which had no advice. */
  first?: Triple;
}

export interface Person {
  name: string;
  total: number;
  marks: (Mark | null)[];
}

export interface Grades {
  /** Tells one race, or one lesson, from all others. */
  id: string;
  title: string;
  /** The headings of a person's total, and of the figure that goes with each Delta E. */
  total: string;
  figure: string;
  targets: { name: string; srgb?: Triple }[];
  people: Person[];
}

/** Excel in Chinese takes the full-width signs for a formula too. */
const FORMULA = /^\s*[=+\-@＝＋－＠]/;

/** Without the byte order mark, Excel would read Chinese and Persian names in the system's old encoding. */
export function asCsv(rows: (string | number | undefined)[][]): string {
  const cells = rows.map((row) => row.map((cell) => typeof cell === "string" ? bare(cell) : cell));
  const quotes = (value: unknown) => typeof value === "string";
  return "\ufeff" + Papa.unparse(cells, { escapeFormulae: FORMULA, quotes }) + "\r\n";
}

/** Rounded once, to the decimals that the pupil was shown. */
export const cellOf = (mark?: Mark | null) => mark ? Number(mark.delta.toFixed(mark.digits)) : undefined;

export function gradesAsCsv({ total, figure, targets, people }: Grades): string {
  const columns = targets.flatMap(({ name }, index) =>
    [t("gradebook-delta"), figure].map((what) => `${index + 1}. ${name}: ${what}`)
  );
  const rows = people.map(({ name, total, marks }) => [
    name,
    total,
    ...targets.flatMap((_, index) => [cellOf(marks[index]), marks[index]?.figure]),
  ]);
  return asCsv([[t("gradebook-name"), total, ...columns], ...rows]);
}
