// The ways to write a color, and what each could mean.

import { colorsNamed } from "culori";
import type { Mode } from "../../mixing/color.ts";
import { asciiDigits } from "../../shared/i18n.ts";
import { anyModel, cmyk, css, hsbOrHsl, hued, numbers, type Reading, sliders, sound } from "./readings.ts";

/** What bare numbers stand beside: the sliders that will mix them, or headings that are not known. */
export type Setting = Mode | "unknown";
type Notation = (text: string, setting: Setting) => Reading[];

/** Text that is, or may be, a color. Of those in a row, only the highest in `rank` count. */
export interface Mention {
  start: number;
  end: number;
  notation: Notation;
  rank: number;
  readings: Reading[];
}

/**
 * A name or a short number is perhaps a color, and six digits are likely one. HSB and CMYK are values, but
 * rounded; `#FF8000` is exact.
 */
export const [PERHAPS, LIKELY, ROUNDED, VALUE] = [1, 2, 3, 4];

/** The name of a model whose three numbers could pass for red, green and blue. */
export const OTHER_MODEL = /\b(hs[bvl]a?|hwb|(cie|ok)?(l\*?a\*?b|lch)|xyz|ryb)\b/;

const bare = (text: string) => [css(text)];
const orOutside = (readings: Reading[]): Reading[] =>
  readings.length ? readings : [{ as: "written", color: "outside" }];

export function three(text: string, setting: Setting): Reading[] {
  // A degree, or one number without its percent sign, is a hue.
  if (/^[^%]*°|^[\d.]+[^\d.%].*%/.test(text)) return hsbOrHsl(text);
  if (setting === "unknown") return orOutside(anyModel(text));
  const values = numbers(text);
  const percent = text.includes("%");
  const light = percent ? css(`rgb(${values.join("% ")}%)`, "rgb") : sliders("rgb", values);
  return [light, ...percent || setting === "cmy" ? sound(sliders("cmy", values)) : []];
}

/** By its letters, wherever they stand. Plain `hs` is for headings that could be either. */
function byHue(text: string): Reading[] {
  const letters = text.replace(/deg|[^a-z]/g, "");
  return [
    ...letters.includes("l") ? [] : hued("hsb", text),
    ...letters.match(/[bv]/) ? [] : hued("hsl", text),
  ];
}

const NUMBER = String.raw`-?\d+(?:\.\d+)?(?:%|°|deg)?`;
const series = (count: string) => `${NUMBER}(?:[\\t ,;/-]+${NUMBER}){${count}}`;
/** As in `HSB: 120, 100, 60`. */
const prefixed = (name: string, count: string) => RegExp(`\\b(?:${name})[\\t :=(]*${series(count)}\\)?`, "g");
/** As in `C100 M80 Y0 K50`. */
const lettered = (...letters: string[]) =>
  RegExp("\\b" + letters.map((letter) => `${letter}[ :=*]*${NUMBER}`).join("[\\t ,;/]*"), "g");
/** In `0-70-75-22` the dashes are no minus signs. */
const unsigned = (text: string) => text.replace(/(\d%?)-/g, "$1 ");
const word = (pattern: string) =>
  RegExp(String.raw`(^|[^\p{sc=Latin}\d.])(?:${pattern})(?![\p{sc=Latin}\d])`, "gu");
const cell = (pattern: string) =>
  RegExp(String.raw`((?:^|[\t,;:|]) ?)(?:${pattern})(?= ?(?:$|[\t,;|]))`, "g");

/**
 * Each takes its text from those after it. With no reading, the text is left for them.
 * A pattern's only group is what must come before the text, since iOS 15 has no lookbehind.
 */
const NOTATIONS: [RegExp, number, Notation][] = [
  [prefixed("cmyk", "3"), ROUNDED, (text) => cmyk(unsigned(text))],
  [lettered("c(?:yan)?", "m(?:agenta)?", "y(?:ellow)?", "(?:b?k|b|black)"), ROUNDED, cmyk],
  [prefixed("hs[lbv]a?(?= ?\\()", "2,3"), ROUNDED, byHue],
  [prefixed("hs[lbv]?", "2"), ROUNDED, (text) => byHue(unsigned(text))],
  [lettered("h", "s", "[lbv]"), ROUNDED, byHue],
  [/\bcmy ?\([^()]*\)/g, VALUE, (text) => [sliders("cmy", numbers(text))]],
  [lettered("c", "m", "y"), VALUE, (text) => [sliders("cmy", numbers(text))]],
  // CSS would round 0.8, 0.2, 0.1 to black.
  [/\brgb\([\d ,]*\.[\d ,.]*\)/g, VALUE, (text) => [sliders("rgb", numbers(text))]],
  [/\b(?:rgba?|hs[lbv]a?|hwb|(?:ok)?(?:lab|lch)|cmyk|color(?=\()) ?\([^()]*\)?/g, VALUE, (text) => [
    css(text.replace(" (", "(").replaceAll("\t", ",")),
  ]],
  [prefixed("(?:cie|ok)?(?:lab|lch)|xyz|hwb", "2"), ROUNDED, (text) => orOutside(anyModel(text))],
  [/(?:#|\b0x)\w{3,}/g, VALUE, (text) => [css(text.replace("0x", "#"))]],
  [lettered("r(?:ed)?", "g(?:reen)?", "b(?:lue)?"), VALUE, (text) => [sliders("rgb", numbers(text))]],
  [cell(String.raw`\d+\.\d+e\+\d+`), VALUE, () => [{ as: "written", color: "unreadable" }]],
  [RegExp(`(^|\t)${NUMBER}(?:[ ,/]+${NUMBER}){2}(?=\t|$)`, "g"), VALUE, three],
  [word(`${NUMBER}(?:[\t ,;/]+${NUMBER}){3,}`), LIKELY, (text, setting) => [
    sliders("rgb", numbers(text).slice(0, 3), "first"),
    sliders("rgb", numbers(text).slice(-3), "last"),
    ...sound(...cmyk(text)),
    ...setting === "unknown" ? anyModel(numbers(text).slice(-3).join()) : [],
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

/** Every color in a row's text, whose cells are separated by tabs. */
export function mentions(text: string, setting: Setting = "rgb"): Mention[] {
  const found: Mention[] = [];
  let rest = normal(text);
  for (const [pattern, rank, notation] of NOTATIONS) {
    for (const { 0: match, 1: before = "", index } of rest.matchAll(pattern)) {
      const [start, end] = [index + before.length, index + match.length];
      const readings = notation(rest.slice(start, end), setting);
      if (!readings.length) continue;
      found.push({ start, end, notation, rank, readings });
      rest = rest.slice(0, start) + "\0".repeat(end - start) + rest.slice(end);
    }
  }
  return found;
}
