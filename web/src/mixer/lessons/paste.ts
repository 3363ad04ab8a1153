// From what a teacher pastes to a list of targets, by the grammar in docs/mixer.md.

import { type Mode, same, type Triple } from "../../mixing/color.ts";
import { type Row, rowsOf } from "./cells.ts";
import { areHeadings, underHeadings } from "./headings.ts";
import { LONGEST_LABEL, MOST_TARGETS } from "./link.ts";
import { LIKELY, type Mention, mentions, normal, PERHAPS, type Reading, VALUE } from "./notation.ts";

export type Entry = { srgb: Triple; mode: Mode; label: string; as: Reading["as"] };
type Fault = Exclude<Reading["color"], Triple> | "long" | "mode" | "quote";
/** A row is some targets, or a question with its choices, or a fault. */
type Read = { entries: Entry[] } | { choices: Entry[] } | { fault: Fault };
export type Line = { line: number; text: string } & Read;

const LONGEST_PASTE = 100_000;
/** What palette files, style sheets and Markdown put around their colors. */
const TRIMMING = /^(\/[/*]|# |#$|```|gimp palette$|name: |columns: |[-=:{}\s]+$|.*\{$)/;
const MODE = /((?:^|[\t,;|]) ?)(rgb|cmy)(?= ?($|[\t,;|]))/i;
const LIST_NUMBER_OR_SITE = /^\p{Nd}{1,3}[.)] |https?:\/\/\S*\//u;
/** Its comments start with a semicolon, and its colors with their alpha. */
const PAINT_NET = /^\W*paint\.net/i;

const hasValue = ({ cells }: Row) => mentions(cells.join("\t")).some(({ rank }) => rank >= LIKELY);

/** The text without these colors. A number is the label only if nothing else is. */
function labelOf(text: string, colors: Mention[]): string {
  for (const { start, end } of colors) {
    text = text.slice(0, start) + "\0".repeat(end - start) + text.slice(end);
  }
  const parts = text.split(/(?:\b(?:hex|rgb)\W*)?[=([（'"`]*\0+[)\]）'"`]*|\t/i)
    .map((part) => part.replace(/^[ ,;:|，；：،、–—•*-]+|[ ,;:|，；：،、–—*=-]+$/g, "")).filter(Boolean);
  const words = parts.filter((part) => /[^\p{N} ,.%°/]/u.test(part));
  return words.length ? words.join(", ") : parts.length === 1 ? parts[0] : "";
}

/** The surest mentions, and those written as they are. */
function surest(all: Mention[]): Mention[] {
  const top = all.filter((one) => all.every(({ rank }) => rank <= one.rank));
  return all.filter((one) => top.some(({ notation }) => notation === one.notation)).sort((one, other) =>
    one.start - other.start
  );
}

function readRow(
  row: Row,
  headings: string[] | undefined,
  position: number,
  modeOf: (entry: number) => Mode,
): Read {
  if (row.unclosed) return { fault: "quote" };
  const given = headings ? underHeadings(row.cells, headings) : { text: row.cells.join("\t") };
  const named = normal(given.mode || (given.text.match(MODE)?.[2] ?? ""));
  if (named !== "" && named !== "rgb" && named !== "cmy") return { fault: "mode" };
  const mode = named || modeOf(0);
  const text = given.text.replace(MODE, "$1").replace(LIST_NUMBER_OR_SITE, "");
  const all = mentions(text, mode).filter(({ end }) => normal(text.slice(0, end)) !== String(position));
  const found = surest(all);
  const entries: Entry[] = [];
  for (const mention of found) {
    for (const { as, color } of mention.readings) {
      if (typeof color === "string") return { fault: color };
      const tells = ({ rank, readings }: Mention) =>
        rank === VALUE || readings.some((one) => one.as !== "name" && String(one.color) === String(color));
      // In `Tomato, red`, whichever is not the color is the label.
      const spent = found.length === 2 && mention.rank === PERHAPS ? [mention] : found;
      const label = given.label === undefined
        ? labelOf(text, [...spent, ...all.filter(tells)])
        : labelOf(given.label, mentions(given.label).filter(tells));
      if (label.length > LONGEST_LABEL) return { fault: "long" };
      entries.push({ srgb: color, mode, label, as });
    }
  }
  if (!entries.length) return { fault: "unreadable" };
  const isList = entries.length === found.length &&
    entries.every(({ label, as }, at) =>
      !label && as !== "zeros" && found[at].notation === found[0].notation
    );
  if (isList) return { entries: entries.map((entry, at) => ({ ...entry, mode: named || modeOf(at) })) };
  const choices = entries.filter(({ srgb }, at) => entries.findIndex((one) => same(one.srgb, srgb)) === at);
  return choices.length > 1 || choices[0].as === "zeros" ? { choices } : { entries: choices };
}

/** `modeAt` gives the mode of a target that names none, by its place in the lesson. */
export function readPaste(pasted: string, modeAt: (index: number) => Mode) {
  if (PAINT_NET.test(pasted)) pasted = pasted.replace(/;/g, "//").replace(/^ff/gim, "#");
  const rows = pasted.length > LONGEST_PASTE ? [] : rowsOf(pasted);
  const start = rows.findIndex((row, at) => hasValue(row) || areHeadings(row.cells, rows[at + 1]?.cells));
  const headings = start >= 0 && !hasValue(rows[start]) ? rows[start].cells : undefined;
  const [lines, skipped]: [Line[], number[]] = [[], []];
  let count = 0;
  for (const [at, row] of rows.entries()) {
    const isTitle = headings && (at <= start || String(row.cells) === String(headings));
    const isTrimming = TRIMMING.test(normal(row.cells.join(" "))) && !hasValue(row);
    if (!row.unclosed && (isTitle || isTrimming)) skipped.push(row.line);
    else {
      const read = readRow(row, headings, lines.length + 1, (entry) => modeAt(count + entry));
      lines.push({ line: row.line, text: row.cells.filter(Boolean).join(", "), ...read });
      count += "entries" in read ? read.entries.length : 1;
    }
  }
  return { lines, skipped, tooMany: count > MOST_TARGETS || pasted.length > LONGEST_PASTE };
}
