// From what a teacher pastes to a list of targets. Nothing is guessed silently: a doubtful line is reported.

import { hex, type Mode, type Triple } from "../color.ts";
import { type Row, rowsOf, tidy } from "./cells.ts";
import { LONGEST_LABEL, MOST_TARGETS } from "./link.ts";
import { channels, type Fault, normal, readColor, type Reading, SURE } from "./notation.ts";

export interface Entry {
  line: number;
  srgb: Triple;
  label: string;
  /** Set when the line has a cell that says RGB or CMY. */
  mode?: Mode;
}

export interface Problem {
  line: number;
  text: string;
  fault: Fault | "long" | "mode";
}

export interface Pasted {
  entries: Entry[];
  problems: Problem[];
  /** The lines taken as a title or as column headings. */
  skipped: number[];
  tooMany: boolean;
}

const LONGEST_PASTE = 100_000;
const LONGEST_LINE = 1000;
const HEADINGS = {
  code:
    /^((colou?r |css )?(hex|code|value)( code| value| colou?r)?|色值|色号|色號|色码|色碼|十六进制|十六進位|کد|کد رنگ)$/,
  color: /^(colou?rs?|targets?|rgb|css|颜色|顏色|色彩|رنگ)$/,
  label: /^((colou?r )?(labels?|names?)|title|description|名称|名稱|名字|标签|標籤|نام|برچسب|عنوان)$/,
  mode: /^(mode|sliders|模式|حالت)$/,
  channels: [/^(r|red|红|紅|قرمز)$/, /^(g|green|绿|綠|سبز)$/, /^(b|blue|蓝|藍|آبی)$/],
};

/** Which cells hold what, by the headings. */
interface Columns {
  color: number[];
  label: number;
  mode: number;
  count: number;
}

function columnsOf({ cells }: Row, below?: Row): Columns | undefined {
  const names = cells.map((cell) => normal(cell).replace(/[_-]/g, " ").replace(/^# ?|:$/g, ""));
  const find = (heading: RegExp) => names.findIndex((name) => heading.test(name));
  const [code, color, label] = [HEADINGS.code, HEADINGS.color, HEADINGS.label].map(find);
  const three = HEADINGS.channels.map(find);
  const others = cells.filter((_, index) => !three.includes(index));
  if (others.some(readColor)) return undefined;
  const rest = { mode: find(HEADINGS.mode), count: cells.length };
  // Beside a column of codes, one headed "Color" holds their names.
  const labels = label < 0 && names[color] !== "rgb" ? color : label;
  if (code >= 0) return { color: [code], label: labels, ...rest };
  // "red, green, blue" is three colors, unless there are numbers below.
  if (
    !three.includes(-1) && (label >= 0 || color >= 0 || !cells.some(readColor) || below?.cells.some(isNumber))
  ) {
    return { color: three, label: labels, ...rest };
  }
  if (cells.some(readColor)) return undefined;
  return color >= 0 ? { color: [color], label, ...rest } : undefined;
}

const isMode = (cell: string) => /^(rgb|cmy)$/.test(normal(cell));
const isNumber = (cell: string) => /^-?\d+(\.\d+)?$/.test(normal(cell));
const numbers = (cells: string[]) =>
  channels(cells.map((cell) => isNumber(cell) ? Number(normal(cell)) : NaN));

interface Found {
  reading: Reading;
  cells: number[];
  /** What else was in the cell. */
  rest?: string;
}

const DOUBTFUL_NAME: Reading = { sure: SURE.name, fault: "ambiguous" };

/** A color with its label in the same cell: "Sunset #F80", "teal: Lagoon". */
function withinCell(cell: string, index: number): Found[] {
  const words = cell.match(/(?:rgb|hsl)a? ?\([^()]*\)?|[#＃]?[^\s:：=#＃()（）]+|./gi) ?? [];
  return words.flatMap((word, at) => {
    const reading = readColor(word);
    if (!reading || reading.sure === SURE.word) return [];
    if (reading.sure === SURE.name && at > 0 && at < words.length - 1) return [];
    // "Light red" is not red with the label "Light".
    if (reading.sure === SURE.name && /\p{L} $/u.test(words.slice(0, at).join(""))) {
      return [{ reading: DOUBTFUL_NAME, cells: [index] }];
    }
    // "Pantone 1505" and "Sample #1" are labels.
    if (reading.fault && /^#?\d{1,2}$|^\d+$/.test(word)) return [];
    const rest = tidy(words.toSpliced(at, 1).join("").replace(/[(（] *[)）]/, "")).replace(
      /^[ :：=–—•*-]+|[ :：=–—-]+$/g,
      "",
    );
    return [{ reading, cells: [index], rest }];
  });
}

/** Everything in a row without headings that could be its color. */
function candidates(cells: string[]): Found[] {
  const found = cells.flatMap((cell, index): Found[] => {
    const reading = readColor(cell);
    if (reading) return [{ reading, cells: [index] }];
    // Beside other cells, "Brick red" is a label and nothing more.
    const alone = cells.filter((other) => other && !isMode(other)).length === 1;
    return withinCell(cell, index).filter(({ reading }) => alone || reading.sure === SURE.code);
  });
  const numeric = cells.flatMap((cell, index) =>
    isNumber(cell) && Number(normal(cell)) < 1000 ? [index] : []
  );
  // In "Blue, 99" the number may be what a spreadsheet has left of 000099.
  if (
    numeric.length === 1 &&
    found.some(({ reading, cells }) => reading.sure === SURE.name && cells[0] < numeric[0])
  ) {
    return [...found, { reading: DOUBTFUL_NAME, cells: [] }];
  }
  if (numeric.length < 2) return found;
  const reading: Reading = numeric.length === 3
    ? numbers(numeric.map((index) => cells[index]))
    : { sure: SURE.word, fault: "unreadable" };
  const isChannel = ({ cells: [index], reading }: Found) =>
    numeric.includes(index) && reading.sure === SURE.word;
  return [...found.filter((one) => !isChannel(one)), { reading, cells: numeric }];
}

function byHeadings(cells: string[], { color }: Columns): Found {
  const values = color.map((index) => cells[index] ?? "");
  const reading = values.length === 3 ? numbers(values) : readColor(values[0]);
  return { reading: reading ?? { sure: 0, fault: "unreadable" }, cells: color };
}

function readRow({ line, text, cells }: Row, headings?: Columns): Entry[] | Problem {
  const problem = (fault: Problem["fault"]) => ({ line, text, fault });
  // An unquoted comma in a label adds a cell, and then the headings no longer line up.
  const columns = headings && !cells.slice(headings.count).some(Boolean) ? headings : undefined;
  const all = columns ? [byHeadings(cells, columns)] : candidates(cells);
  const surest = Math.max(...all.map(({ reading }) => reading.sure));
  const isList = all.length === cells.filter(Boolean).length &&
    new Set(
        all.map(({ reading }) => !reading.fault && reading.sure > SURE.word && hex(reading.srgb)).filter(
          Boolean,
        ),
      ).size > 2;
  const found = all.filter(({ reading }) => isList || reading.sure === surest);
  const colors = new Map<string, Triple>();
  for (const { reading } of found) {
    if (reading.fault) return problem(reading.fault);
    colors.set(hex(reading.srgb), reading.srgb);
  }
  if (!colors.size) return problem("unreadable");
  if (columns && cells[columns.mode] && !isMode(cells[columns.mode])) return problem("mode");

  const rest = cells.map((cell, index) => {
    const holder = found.find((one) => one.cells.includes(index));
    return holder ? holder.rest ?? "" : isMode(cell) || isNumber(cell) ? "" : cell;
  });
  const label = columns && columns.label >= 0 ? cells[columns.label] ?? "" : rest.filter(Boolean).join(", ");
  if (colors.size > 1) {
    // A row of nothing but colors is a list, but in "Tomato, red" either could be the label.
    const onlyColors = found.every(({ rest = "" }) =>
      rest.split(" ").every((word) => !word || readColor(word))
    ) &&
      cells.every((cell, index) => !cell || isMode(cell) || found.some((one) => one.cells.includes(index)));
    if (!onlyColors || (surest <= SURE.name && colors.size === 2)) return problem("ambiguous");
  } else if (label.length > LONGEST_LABEL) return problem("long");
  const mode = cells.filter(isMode).map(normal)[0] as Mode | undefined;
  // In "80, 20, 60, CMY" the numbers may be percentages of ink.
  if (mode === "cmy" && surest === SURE.channels && !columns) return problem("ambiguous");
  return [...colors.values()].map((srgb) => ({ line, srgb, label: colors.size > 1 ? "" : label, mode }));
}

export function readPaste(text: string): Pasted {
  const pasted: Pasted = { entries: [], problems: [], skipped: [], tooMany: text.length > LONGEST_PASTE };
  if (pasted.tooMany) return pasted;
  const rows = rowsOf(text);
  const start = rows.findIndex((row, index) =>
    row.text.length > LONGEST_LINE || columnsOf(row, rows[index + 1]) || Array.isArray(readRow(row))
  );
  const columns = start >= 0 ? columnsOf(rows[start], rows[start + 1]) : undefined;
  for (const [index, row] of rows.entries()) {
    // Above the headings is a title. The headings may come again, as when two sheets are pasted.
    if (columns && (index <= start || row.text === rows[start].text)) pasted.skipped.push(row.line);
    else {
      const read = row.text.length > LONGEST_LINE
        ? { ...row, fault: "long" as const }
        : readRow(row, columns);
      if (Array.isArray(read)) pasted.entries.push(...read);
      else pasted.problems.push({ line: read.line, text: read.text, fault: read.fault });
    }
  }
  return { ...pasted, tooMany: pasted.entries.length > MOST_TARGETS };
}
