// Part of the build: rewrites a style sheet for older browsers. `styles.ts` does the rest in the page.

import postcss, { type AtRule, type Declaration, type Rule } from "postcss";
import type { Needs, Query, Relation } from "./styles.ts";

const TRANSFORMS = { translate: "0", rotate: "0deg", scale: "1" };
const PSEUDO_ELEMENT = /(::[\w-]+|:before|:after)?$/;
const HAS = /:has\(((?:[^()]|\((?:[^()]|\([^()]*\))*\))*)\)/g;
const SIZES = {
  "width": "width",
  "inline-size": "width",
  "height": "height",
  "block-size": "height",
} as const;

/** Custom properties are inherited, and the properties that these stand for are not. */
const RESET = `*,:before,:after{--container:none;${
  Object.entries(TRANSFORMS).map(([name, none]) => `--${name}:${none}`).join(";")
}}`;

/** Adds to `needs` what the page must work out for the sheet. */
export function lower(css: string, needs: Needs): string {
  const sheet = postcss.parse(css);
  sheet.walkAtRules("property", (rule) => void rule.remove());
  sheet.walkAtRules("container", (rule) => lowerQuery(rule, needs.queries));
  sheet.walkDecls((declaration) => {
    if (declaration.value === "anywhere") declaration.assign({ prop: "word-break", value: "break-word" });
    declaration.value = lowerValue(declaration);
    if (/^container(-type)?$/.test(declaration.prop)) lowerContainer(declaration, needs.containers);
  });
  sheet.walkRules(lowerTransforms);
  sheet.walkRules(/:has\(/, (rule) => lowerHas(rule, needs.relations));
  return sheet.toString() === css ? css : RESET + sheet;
}

function lowerValue({ prop, value }: Declaration): string {
  if (prop.startsWith("overflow")) return value.replaceAll("clip", "hidden");
  if (/^(align|justify|place)-/.test(prop)) {
    return value.replace("safe ", "").replace(/(^| )(start|end)/g, "$1flex-$2");
  }
  if (prop.startsWith("transition")) return value.replace(/\b(translate|rotate|scale)\b/g, "transform");
  return value
    .replace(/(\d)[dsl](v[hw])\b/g, "$1$2")
    .replace(/(-?[\d.]+)cq[iw]\b/g, "calc($1*var(--cqi,1vw))")
    .replace(/(-?[\d.]+)cq[bh]\b/g, "calc($1*var(--cqb,1vh))")
    .replace(/color-mix\(in \w+, ?(\S+) ([\d.]+)%, ?((?:[^()]|\([^()]*\))+)\)/g, nearestToMix);
}

/** The color that there is more of. A faint tint is gray, which shows on light and dark alike. */
function nearestToMix(_mix: string, first: string, percent: string, second: string): string {
  if (Number(percent) >= 50) return first;
  return /^(transparent|#0000)$/.test(second) ? `rgb(128 128 128/${1.5 * Number(percent)}%)` : second;
}

function lowerContainer(declaration: Declaration, selectors: string[]): void {
  const [type, name = ""] = declaration.value.split("/").map((part) => part.trim()).reverse();
  const rule = declaration.parent as Rule;
  selectors.push(rule.selector);
  if (type === "size") {
    declaration.before({ prop: "contain", value: "size layout" });
    // Where there is no `contain` either, what is inside must not stretch it before it is measured.
    rule.after(`${rule.selectors.map((selector) => `${selector}>*`)}{--cqb:0px}`);
  }
  declaration.replaceWith({ prop: "--container", value: `${type} ${name}`.trim() });
}

/** The rules apply to elements that the page has marked with the query's number. */
function lowerQuery(query: AtRule, queries: Query[]): void {
  const mark = `:where([data-fits~="${queries.length}"])`;
  queries.push(readQuery(query.params));
  query.walkRules((rule) => {
    rule.selectors = rule.selectors.map((selector) => selector.replace(PSEUDO_ELEMENT, `${mark}$1`));
  });
  query.replaceWith(query.nodes!);
}

function readQuery(text: string): Query {
  const [, name, conditions] = text.match(/^([\w-]*) ?(.*)$/)!;
  const limits = conditions.split(" and ").map((condition): Query["limits"][number] => {
    const [, feature, comparison, amount, unit] =
      condition.match(/^\(([\w-]+)([<>]=?)([\d.]+)(px|r?em)?\)$/) ?? [];
    const size = feature === "aspect-ratio" ? "ratio" : SIZES[feature as keyof typeof SIZES];
    if (!size || name === "not") throw new Error(`Older browsers cannot be given "@container ${text}".`);
    return { size, comparison, amount: Number(amount), unit };
  });
  return { name, limits };
}

/** The page marks the elements that have it. What follows the mark never matches, and keeps the specificity. */
function lowerHas(rule: Rule, relations: Relation[]): void {
  rule.selector = rule.selector.replace(HAS, (_has, relative: string, at: number, selector: string) => {
    const subject = selector.slice(0, at).match(/(?:^|[ >+~,(])([\w.-]+|:root)$/)?.[1] ?? "*";
    const relatives = postcss.list.comma(relative);
    relations.push({ subject, relatives });
    return `:is([data-has~="${relations.length - 1}"],${relatives.map((one) => `:not(*) ${one}`)})`;
  });
}

/** `translate`, `rotate` and `scale` become one `transform`, in which each still cascades by itself. */
function lowerTransforms(rule: Rule): void {
  const own = rule.nodes.filter((node): node is Declaration =>
    node.type === "decl" && node.prop in TRANSFORMS
  );
  if (!own.length) return;
  const inKeyframes = (rule.parent as AtRule).name === "keyframes";
  const steps = Object.entries(TRANSFORMS).map(([name, none]) => {
    const declaration = own.findLast(({ prop }) => prop === name);
    if (!declaration) return `${name}(var(--${name}))`;
    const value = declaration.value === "none" ? none : postcss.list.space(declaration.value).join();
    // An animation would not pass smoothly from one value of a custom property to the next.
    if (inKeyframes) return `${name}(${value})`;
    rule.append({ prop: `--${name}`, value });
    return `${name}(var(--${name}))`;
  });
  for (const declaration of own) declaration.remove();
  rule.append({ prop: "transform", value: steps.join(" ") });
}
