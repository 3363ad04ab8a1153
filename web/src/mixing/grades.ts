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
}

export interface Grades {
  /** The headings of a person's total, and of the figure that goes with each Delta E. */
  total: string;
  figure: string;
  targets: { name: string; srgb?: Triple }[];
  people: { name: string; total: number; marks: (Mark | undefined)[] }[];
}

/** Excel in Chinese takes the full-width signs for a formula too. */
const FORMULA = /^\s*[=+\-@＝＋－＠]/;

/** Without the byte order mark, Excel would read Chinese and Persian names in the system's old encoding. */
export function gradesAsCsv({ total, figure, targets, people }: Grades): string {
  const columns = targets.flatMap(({ name }, index) =>
    [t("gradebook-delta"), figure].map((what) => `${index + 1}. ${name}: ${what}`)
  );
  const rows = people.map(({ name, total, marks }) => [
    bare(name),
    total,
    ...targets.flatMap((_, index) => {
      const mark = marks[index];
      return [mark && Number(mark.delta.toFixed(mark.digits)), mark?.figure];
    }),
  ]);
  const headings = [t("gradebook-name"), total, ...columns].map(bare);
  const quotes = (value: unknown) => typeof value === "string";
  return "\ufeff" + Papa.unparse([headings, ...rows], { escapeFormulae: FORMULA, quotes }) + "\r\n";
}
