// Pasted text as rows of cells, whether it was typed, copied from a spreadsheet or saved as CSV.

export interface Row {
  /** The number of its first line, from 1. */
  line: number;
  text: string;
  cells: string[];
}

/** In order of trust: a comma may well be part of a label in text that has tabs. */
const SEPARATORS = ["\t", ";；؛", "|", ",，،、"];
const QUOTED = `"(?:[^"]|"")*"`;
const BRACKETED = "[(（][^()（）\\t]*[)）]";
const OPEN_QUOTE = new RegExp(`(?:^|[${SEPARATORS.join("")}]) *"(?:[^"]|"")*$`);
/** Nothing, or what Markdown puts under a table's headings or around a list. */
const RULE = /^$|^:?[-=]{2,}:?$|^```\w*$/;
/** A numbered list's "1. " is no part of a label. */
const LIST_NUMBER = /^ *\p{Nd}{1,3}[.)] +/u;
const MOST_LINES_IN_A_CELL = 5;

/** One line of plain text, with no control or direction characters. The Persian half-space stays. */
export function tidy(text: string): string {
  return text.replace(/[\u200b\u200e\u200f\u202a-\u202e\u2066-\u2069\ufeff]/g, "").replace(
    /[\s\p{Cc}]+/gu,
    " ",
  ).trim();
}

function isSeparatedBy(marks: string, text: string): boolean {
  const outside = text.replace(new RegExp(`${QUOTED}|${BRACKETED}`, "g"), "");
  return [...marks].some((mark) => outside.includes(mark));
}

function split(text: string, separators: string[]): string[] {
  const marks = separators.find((group) => isSeparatedBy(group, text)) ?? "\t";
  const cell = new RegExp(
    `(?:^|[${marks}])(?: *(${QUOTED}) *(?=[${marks}]|$)|((?:${BRACKETED}|[^${marks}])*))`,
    "g",
  );
  // The space keeps an empty first cell from being a match of no length, which would swallow the second.
  return [...` ${text}`.matchAll(cell)].map(([, quoted, plain]) =>
    tidy(quoted?.slice(1, -1).replaceAll('""', '"') ?? plain)
  );
}

/** The rows that are not blank. */
export function rowsOf(pasted: string): Row[] {
  const lines = pasted.replace(/^\ufeff/, "").split(/\r\n|[\n\r\u2028]/);
  // What separates most lines comes first, so that one label with a semicolon in it stays whole.
  const uses = new Map(
    SEPARATORS.map((marks) => [marks, lines.filter((text) => isSeparatedBy(marks, text)).length]),
  );
  const separators = SEPARATORS.toSorted((one, other) => uses.get(other)! - uses.get(one)!);
  const rows: Row[] = [];
  for (let index = 0; index < lines.length; index++) {
    const line = index + 1;
    let text = lines[index];
    // A spreadsheet quotes a cell that has line breaks in it.
    const rest = lines.slice(line, index + MOST_LINES_IN_A_CELL);
    const closing = rest.findIndex((next) => next.includes('"'));
    const opens = text.split('"').length % 2 === 0 && OPEN_QUOTE.test(text);
    if (opens && closing >= 0 && rest[closing].split('"').length % 2 === 0) {
      text = [text, ...rest.slice(0, closing + 1)].join(" ");
      index += closing + 1;
    }
    const cells = split(text.replace(LIST_NUMBER, ""), separators);
    if (cells.some((cell) => !RULE.test(cell))) rows.push({ line, text: tidy(text), cells });
  }
  return rows;
}
