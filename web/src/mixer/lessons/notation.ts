// The ways to write a color, and what each could mean.

import { colorsNamed, parse, rgb } from "culori";
import { asciiDigits } from "../../shared/i18n.ts";
import { isSliders, mix, type Mode, type Triple } from "../../mixing/color.ts";

/** One way to read some text: `as` says which, and `color` is the result or what is wrong with it. */
export interface Reading {
  as: "written" | "name" | "rgb" | "cmy" | "zeros" | "first" | "last";
  color: Triple | "unreadable" | "outside" | "transparent";
}

type Notation = (text: string, mode: Mode) => Reading[];

/** Text that is, or may be, a color. Of those in a row, only the highest in `rank` count. */
export interface Mention {
  start: number;
  end: number;
  notation: Notation;
  rank: number;
  readings: Reading[];
}

/** A name or a short number is perhaps a color; six digits are likely one; `#FF8000` is a value. */
export const [PERHAPS, LIKELY, VALUE] = [1, 2, 3];

function sliders(mode: Mode, values: number[], as: Reading["as"] = mode): Reading {
  return { as, color: isSliders(mode, values) ? mix(mode, values) : "outside" };
}

function css(text: string, as: Reading["as"] = "written"): Reading {
  try {
    const { r, g, b, alpha = 1 } = rgb(parse(text))!;
    const bytes = [r, g, b].map((share) => Math.round(255 * share) + 0);
    return alpha < 1 ? { as, color: "transparent" } : sliders("rgb", bytes, as);
  } catch {
    return { as, color: "unreadable" };
  }
}

const numbers = (text: string) => text.match(/-?[\d.]+/g)?.map(Number) ?? [];
const sound = (...readings: Reading[]) => readings.filter(({ color }) => typeof color !== "string");
const bare = (text: string) => [css(text)];

function three(text: string, mode: Mode): Reading[] {
  const values = numbers(text);
  const percent = text.includes("%");
  const light = percent ? css(`rgb(${values.join("% ")}%)`, "rgb") : sliders("rgb", values);
  return [light, ...percent || mode === "cmy" ? sound(sliders("cmy", values)) : []];
}

const NUMBER = String.raw`-?\d+(?:\.\d+)?%?`;
const word = (pattern: string) =>
  RegExp(String.raw`(^|[^\p{sc=Latin}\d.])(?:${pattern})(?![\p{sc=Latin}\d])`, "gu");
const cell = (pattern: string) =>
  RegExp(String.raw`((?:^|[\t,;:|]) ?)(?:${pattern})(?= ?(?:$|[\t,;|]))`, "g");

/**
 * Each takes its text from those after it. With no reading, the text is left for them.
 * A pattern's only group is what must come before the text, since iOS 15 has no lookbehind.
 */
const NOTATIONS: [RegExp, number, Notation][] = [
  [/\bcmy ?\([^()]*\)/g, VALUE, (text) => [sliders("cmy", numbers(text))]],
  // CSS would round 0.8, 0.2, 0.1 to black.
  [/\brgb\([\d ,]*\.[\d ,.]*\)/g, VALUE, (text) => [sliders("rgb", numbers(text))]],
  [/\b(?:rgba?|hs[lbv]a?|hwb|(?:ok)?(?:lab|lch)|cmyk|color(?=\()) ?\([^()]*\)?/g, VALUE, (text) => [
    css(text.replace(" (", "(").replaceAll("\t", ",")),
  ]],
  [/(?:#|\b0x)\w{3,}/g, VALUE, (text) => [css(text.replace("0x", "#"))]],
  [/\br\W*\d+\W+g\W*\d+\W+b\W*\d+/g, VALUE, (text) => [sliders("rgb", numbers(text))]],
  [cell(String.raw`\d+\.\d+e\+\d+`), VALUE, () => [{ as: "written", color: "unreadable" }]],
  [RegExp(`(^|\t)${NUMBER}(?:[ ,/]+${NUMBER}){2}(?=\t|$)`, "g"), VALUE, three],
  [word(`${NUMBER}(?:[\t ,;/]+${NUMBER}){3,}`), LIKELY, (text) => [
    sliders("rgb", numbers(text).slice(0, 3), "first"),
    sliders("rgb", numbers(text).slice(-3), "last"),
  ]],
  [word(`${NUMBER}(?:[\t ,;/]+${NUMBER}){2}`), VALUE, three],
  // The alpha comes first in paint.net and last in CSS.
  [
    word("[\\da-f]{8}"),
    LIKELY,
    (text) => sound(css(text.slice(2) + text.slice(0, 2), "last"), css(text, "first")),
  ],
  [word("(?=\\d*[a-f])(?=[a-f]*\\d)[\\da-f]{6}"), VALUE, bare],
  [word("(?!facade|decade)[\\da-f]{6}"), LIKELY, bare],
  // A spreadsheet makes 133 of 000133.
  [
    cell("\\d{1,5}"),
    PERHAPS,
    (text) => [css(text.padStart(6, "0"), "zeros"), ...text.length === 3 ? [css(text)] : []],
  ],
  [cell("[\\da-f]{3}|[a-f]{6}"), PERHAPS, (text) => [css(text)]],
  [word("\\p{sc=Latin}+(?:[ '-]\\p{sc=Latin}+)*"), PERHAPS, (text) => {
    const name = text.replace(/[ -]/g, "");
    return Object.hasOwn(colorsNamed, name) ? [css(name, "name")] : [];
  }],
];

/** In lower case, with ASCII digits and punctuation, and every character where it was. */
export function normal(text: string): string {
  return text.replace(/[،、]/g, ",").replaceAll("؛", ";").replace(
    /[A-Z！-～۰-۹٠-٩]/g,
    (char) => asciiDigits(char).toLowerCase(),
  );
}

/** Every color in a row's text, whose cells are separated by tabs. `mode` is the one it will be mixed in. */
export function mentions(text: string, mode: Mode = "rgb"): Mention[] {
  const found: Mention[] = [];
  let rest = normal(text);
  for (const [pattern, rank, notation] of NOTATIONS) {
    for (const { 0: match, 1: before = "", index } of rest.matchAll(pattern)) {
      const [start, end] = [index + before.length, index + match.length];
      const readings = notation(rest.slice(start, end), mode);
      if (!readings.length) continue;
      found.push({ start, end, notation, rank, readings });
      rest = rest.slice(0, start) + "\0".repeat(end - start) + rest.slice(end);
    }
  }
  return found;
}
