// From what a teacher pastes to a list of targets, by the grammar in docs/mixer.md.

import { difference, isMode, type Mode, same, type Triple, ZERO } from "../../mixing/color.ts";
import { type Row, rowsOf } from "./cells.ts";
import { areHeadings, type Given, underHeadings } from "./headings.ts";
import { LONGEST_LABEL, MOST_TARGETS } from "../lessons/link.ts";
import { LIKELY, type Mention, mentions, normal, OTHER_MODEL, PERHAPS, ROUNDED, three } from "./notation.ts";
import type { Reading } from "./readings.ts";

export type Entry = { srgb: Triple; mode: Mode; label: string; as: Reading["as"] };
type Fault = Exclude<Reading["color"], Triple> | "long" | "mode" | "quote";
/** Why a row is asked about, if not for having two readings: `what` is a broken value, or unknown headings. */
export type Doubt = { why: "value" | "headings"; what: string };
/** A row is some targets, or a question with its choices, or a fault with the text that has it. */
type Read = { entries: Entry[] } | { choices: Entry[]; doubt?: Doubt } | { fault: Fault; what: string };
export type Line = { line: number; text: string } & Read;

const LONGEST_PASTE = 100_000;
/** What palette files, style sheets and Markdown put around their colors. */
const TRIMMING = /^(\/[/*]|# |#$|```|gimp palette$|name: |columns: |[-=:{}\s]+$|.*\{$)/;
const MODE = /((?:^|[\t,;|]) ?)(rgb|cmy)(?= ?($|[\t,;|]))/i;
const LIST_NUMBER_OR_SITE = /^\p{Nd}{1,3}[.)] |https?:\/\/\S*\//u;
/** Its comments start with a semicolon, and its colors with their alpha. */
const PAINT_NET = /^\W*paint\.net/i;

/** Its name, its version and its count of colors. */
const JASC = /^(\W*)JASC-PAL(\s+)0100(\s+)\d+/;
/** A rule of a style sheet on one line. Adobe's have a name, a number and a notation: `.Garden-1-hex`. */
const CSS_RULE = /^[ \t]*\.([^\s{]+?)(?:-(?:hex|rgba?|hsla?))? *\{ *[\w-]+ *: *([^;}\n]+);? *\}/gim;
/** Style sheets give a palette again in other notations, each rounded its own way. */
const STYLE_SHEET = /^\s*(\.\S+ *\{|(--|\$)[\w-]+:)/m;
const LIKE_A_VALUE = RegExp(
  [
    /#\w+/,
    // Several numbers, or one with its unit.
    /\b\w*\d[^\p{L}\d]+[a-z]?\W*\d.*|\b\d+ ?[%°]/u,
    // A code: letters and digits together, or a long number.
    /\b\w*(?:[a-z]\d|\d[a-z]|\d{3})\w*/,
    // Hex with no digit, which no word is like.
    /\b(?:(?=[a-f]*(?:[bcdf]{3}|aaa|eee))[a-f]{4,7}|([a-z])\1([a-z])\2([a-z])\3)\b/,
  ].map(({ source }) => source).join("|"),
  "u",
);

const hasValue = ({ cells }: Row) => mentions(cells.join("\t")).some(({ rank }) => rank >= LIKELY);

/** The text without these colors. A number is the label only if nothing else is. */
function labelOf(text: string, colors: Mention[]): string {
  for (const { start, end } of colors) {
    text = text.slice(0, start) + "\0".repeat(end - start) + text.slice(end);
  }
  const parts = text.split(/(?:\b(?:hex|rgb)\W*)?[=([（'"`]*\0+[)\]）'"`]*|\t/i)
    .map((part) => part.replace(/^[ ,;:|，；：،؛、–—•*-]+|[ ,;:|，；：،؛、–—*=-]+$/g, "")).filter(Boolean);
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
  above: string,
  position: number,
  modeOf: (entry: number) => Mode,
): Read {
  if (row.unclosed) return { fault: "quote", what: "" };
  const given: Given = headings ? underHeadings(row.cells, headings) : { text: row.cells.join("\t") };
  const word = normal(given.mode || (given.text.match(MODE)?.[2] ?? ""));
  if (word && !isMode(word)) return { fault: "mode", what: given.mode! };
  const named = isMode(word) ? word : undefined;
  const mode = named ?? modeOf(0);
  const text = given.text.replace(MODE, "$1").replace(LIST_NUMBER_OR_SITE, "");
  // Bare numbers are not surely RGB where another model is named, unless a value in the row bears them out.
  const isUnsure = OTHER_MODEL.test(normal(`${above} ${text}`)) &&
    mentions(text).every(({ rank, notation }) => rank < ROUNDED || notation === three);
  const all = mentions(text, given.unknown || isUnsure ? "unknown" : mode)
    .filter(({ end }) => normal(text.slice(0, end)) !== String(position));
  const found = surest(all);
  const entries: Entry[] = [];
  for (const mention of found) {
    for (const { as, color } of mention.readings) {
      if (typeof color === "string") return { fault: color, what: text.slice(mention.start, mention.end) };
      const tells = ({ rank, readings }: Mention) =>
        rank >= ROUNDED || readings.some((one) => one.as !== "name" && String(one.color) === String(color));
      // In `Tomato, red`, whichever is not the color is the label.
      const spent = found.length === 2 && mention.rank === PERHAPS ? [mention] : found;
      const label = given.label === undefined
        ? labelOf(text, [...spent, ...all.filter(tells)])
        : labelOf(given.label, mentions(given.label).filter(tells));
      if (label.length > LONGEST_LABEL) return { fault: "long", what: label };
      entries.push({ srgb: color, mode, label, as });
    }
  }
  const broken = entries.every(({ as }) => as === "name" || as === "zeros") &&
    normal(text).match(LIKE_A_VALUE);
  const what = broken ? text.slice(broken.index, broken.index! + broken[0].length) : text;
  if (!entries.length) return { fault: "unreadable", what: what || row.cells.join(" ") };
  if (broken) return { choices: entries, doubt: { why: "value", what } };
  if (given.unknown && found.some(({ notation }) => notation === three)) {
    return { choices: entries, doubt: { why: "headings", what: given.unknown } };
  }
  const isList = entries.length === found.length &&
    entries.every(({ label, as }, at) =>
      !label && as !== "zeros" && found[at].notation === found[0].notation
    );
  if (isList) return { entries: entries.map((entry, at) => ({ ...entry, mode: named ?? modeOf(at) })) };
  const choices = entries.filter(({ srgb }, at) => entries.findIndex((one) => same(one.srgb, srgb)) === at);
  return choices.length > 1 || choices[0].as === "zeros" ? { choices } : { entries: choices };
}

/** Palette files, line for line, as lists with comments. */
function asList(pasted: string): string {
  if (PAINT_NET.test(pasted)) return pasted.replace(/;/g, "//").replace(/^ff/gim, "#");
  return pasted.replace(JASC, "$1//$2//$3//")
    .replace(CSS_RULE, (_, name: string, value: string) => `${name.replaceAll("-", " ")}: ${value}`);
}

function repeats(read: Read, earlier: Line[]): boolean {
  const [{ label, srgb }] = "entries" in read ? read.entries : [{ label: "", srgb: ZERO }];
  return label !== "" &&
    earlier.flatMap((line) => "entries" in line ? line.entries : []).some((entry) =>
      entry.label === label && difference(entry.srgb, srgb).every((gap) => Math.abs(gap) <= 4)
    );
}

/** `modeAt` gives the mode of a target that names none, by its place in the lesson. */
export function readPaste(pasted: string, modeAt: (index: number) => Mode) {
  const rows = pasted.length > LONGEST_PASTE ? [] : rowsOf(asList(pasted));
  const isStyleSheet = rows.length > 0 && STYLE_SHEET.test(pasted);
  const isTrimming = (row: Row) => TRIMMING.test(normal(row.cells.join(" "))) && !hasValue(row);
  const start = rows.findIndex((row, at) =>
    hasValue(row) || !isTrimming(row) && areHeadings(row.cells, rows[at + 1]?.cells)
  );
  const headings = start >= 0 && !hasValue(rows[start]) ? rows[start].cells : undefined;
  const [lines, skipped]: [Line[], number[]] = [[], []];
  let [count, above] = [0, ""];
  for (const [at, row] of rows.entries()) {
    const isTitle = headings && (at <= start || String(row.cells) === String(headings));
    const read = (row.unclosed || !(isTitle || isTrimming(row))) &&
      readRow(row, headings, above, lines.length + 1, (entry) => modeAt(count + entry));
    if (!read) above += ` ${row.cells}`;
    if (!read || isStyleSheet && repeats(read, lines)) skipped.push(row.line);
    else {
      lines.push({ line: row.line, text: row.cells.filter(Boolean).join(", "), ...read });
      count += "entries" in read ? read.entries.length : 1;
    }
    if (count > MOST_TARGETS) break;
  }
  return { lines, skipped, tooMany: count > MOST_TARGETS || pasted.length > LONGEST_PASTE };
}
