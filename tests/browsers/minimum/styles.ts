// Finds what is too new in a built style sheet, and has nothing to fall back on.

import postcss, { type Declaration, type Node } from "postcss";
import { type Feature, FEATURES, tooNew, under } from "./support.ts";

const { properties, selectors, types, "at-rules": atRules } = FEATURES.css;
const FUNCTIONS = new Map([types.color, types.gradient, types.image, types].flatMap(under));
const UNITS: [RegExp, Feature][] = [
  [/\d[dsl]v(?:[hwib]|min|max)\b/, types.length.viewport_percentage_units_dynamic],
  [/\dcq(?:[hwib]|min|max)\b/, types.length.container_query_length_units],
  [/\dr?lh\b/, types.length.lh],
];

const names = (text: string, pattern: RegExp) => [...text.matchAll(pattern)].map(([, name]) => name);

function inSupports(node?: Node): boolean {
  return node !== undefined && ("name" in node && node.name === "supports" || inSupports(node.parent));
}

function tooNewInDeclaration(declaration: Declaration): string[] {
  const { prop, value, parent } = declaration;
  const siblings = parent!.nodes.filter((node) => node.type === "decl");
  const prefixes = ["-webkit-", "-moz-"].filter((prefix) =>
    siblings.some((other) => other.prop === prefix + prop || other.value === prefix + value)
  );
  if (tooNew(properties[prop], { prefixes })) return [prop];
  // A browser finds out too late to fall back that it cannot read a value with `var()` in it.
  const earlier = siblings.slice(0, siblings.indexOf(declaration)).some((other) => other.prop === prop);
  if (earlier && !prop.startsWith("--") && !value.includes("var(")) return [];
  // A shorthand has the keywords of its parts.
  const keyword = (word: string) => properties[prop]?.[word] ?? properties[`${prop}-rows`]?.[word];
  return [
    ...names(value, /([a-z][\w-]*)\(/g).filter((name) => tooNew(FUNCTIONS.get(name))).map((name) =>
      `${name}()`
    ),
    ...value.split(/[ ,/]/).filter((word) => tooNew(keyword(word), { prefixes })).map((word) =>
      `${prop}:${word}`
    ),
    ...UNITS.flatMap(([unit, feature]) => tooNew(feature) && value.match(unit)?.[0].slice(1) || []),
  ];
}

export function tooNewInStyles(css: string): string[] {
  const found: string[] = [];
  postcss.parse(css).walk((node) => {
    if (inSupports(node)) return;
    if (node.type === "decl") found.push(...tooNewInDeclaration(node));
    if (node.type === "rule") {
      found.push(
        ...names(node.selector, /:([a-z][\w-]*)/g).filter((name) => tooNew(selectors[name])).map((name) =>
          `:${name}`
        ),
      );
      if (node.selector.includes("&") || node.parent?.type === "rule") found.push("nesting");
      if (/:nth-[\w-]+\([^()]* of /.test(node.selector)) found.push(":nth-child(of)");
    }
    if (node.type === "atrule") {
      if (tooNew(atRules[node.name])) found.push(`@${node.name}`);
      if (node.name !== "media") return;
      found.push(...names(node.params, /\(([\w-]+)/g).filter((name) => tooNew(atRules.media[name])));
      if (/[<>]/.test(node.params)) found.push("media range");
    }
  });
  return [...new Set(found)];
}
