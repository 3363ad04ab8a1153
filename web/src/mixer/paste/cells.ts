// Pasted text as rows of cells, whether it was typed, copied from a spreadsheet or saved as CSV.

import Papa from "papaparse";
import { tidy } from "../../mixing/tidy.ts";

export interface Row {
  /** The number of its first line, from 1. */
  line: number;
  cells: string[];
  /** A quote opens here and does not close, so the lines after it are in this row too. */
  unclosed: boolean;
}

/** In order of trust. Papa Parse's own guess prefers the commas in `Red⇥200, 60, 50` to the tab. */
const DELIMITERS = ["\t", ";", "؛", "；", "|", ",", "，", "،"];

/** The rows that are not blank. What separates the most lines separates the cells. */
export function rowsOf(pasted: string): Row[] {
  const lines = pasted.split(/\r\n|[\n\r\u2028]/);
  const uses = DELIMITERS.map((mark) => lines.filter((text) => text.includes(mark)).length);
  const delimiter = DELIMITERS[uses.indexOf(Math.max(...uses))];
  const { data, errors } = Papa.parse<string[]>(lines.join("\n"), { delimiter, newline: "\n" });
  let next = 1;
  return data.map((cells, index) => {
    const line = next;
    next += cells.join("").split("\n").length;
    return { line, cells: cells.map(tidy), unclosed: errors.some(({ row }) => row === index) };
  }).filter(({ cells }) => cells.some(Boolean));
}
