// Finds what is too new in a built script. It has no types, so a member is known by its name alone.

import { type AnyNode, parse } from "acorn";
import { fullAncestor } from "acorn-walk";
import { type Feature, FEATURES, tooNew, under } from "./support.ts";

const { api, html, javascript: { builtins } } = FEATURES;
const GLOBALS = new Map([...under(api.Window), ...under(api), ...under(builtins)]);
const INSTANCES = { navigator: api.Navigator, document: api.Document, crypto: api.Crypto };
const OWNERS = new Map([...GLOBALS, ...Object.entries(INSTANCES)]);
const GLOBAL_OBJECT = /^(globalThis|window|self)$/;

/** By name, the members of everything that the oldest browsers have. The rest is caught where it is reached. */
function members(...groups: Feature[]): Map<string, [string, Feature][]> {
  const all = groups.flatMap(under).flatMap(([, owner]) => tooNew(owner) ? [] : under(owner));
  return Map.groupBy(all, ([name]) => name.replace("_static", ""));
}
const MEMBERS = members(api, builtins, builtins.Intl);
const LANGUAGE_MEMBERS = members(builtins);

function memberOf(object: AnyNode, name: string): Feature | undefined {
  if (object.type === "Identifier" && GLOBAL_OBJECT.test(object.name)) return GLOBALS.get(name);
  const owner = object.type === "Identifier" ? OWNERS.get(object.name) : undefined;
  const isIterator = object.type === "CallExpression" && object.callee.type === "MemberExpression" &&
    (/^(keys|values|entries)$/.test(nameOf(object.callee.property)) && !object.arguments.length ||
      nameOf(object.callee.property) === "matchAll");
  return isIterator ? builtins.Iterator[name] : owner?.[`${name}_static`] ?? owner?.[name];
}

const nameOf = (node: AnyNode) => node.type === "Identifier" ? node.name : "";

export const parsed = (code: string) => parse(code, { ecmaVersion: 2022, sourceType: "module" });

/** The members that a script gives its own objects. */
export function definedIn(script: AnyNode): string[] {
  const names: string[] = [];
  fullAncestor(script, (node) => {
    if ("key" in node) names.push(nameOf(node.key));
    if (node.type === "MemberExpression" && node.object.type === "ThisExpression") {
      names.push(nameOf(node.property));
    }
  });
  return names;
}

/** A member with one of `ownNames` is taken for the pages' own, unless it is called like one of JavaScript's. */
export function tooNewInScript(code: string, script = parsed(code), ownNames = new Set<string>()): string[] {
  const found = new Set<string>();
  fullAncestor(script, (node, _state, around) => {
    if (node.type === "Identifier" && node.name.length > 2 && tooNew(GLOBALS.get(node.name))) {
      found.add(node.name);
    }
    if (node.type === "MemberExpression" && !node.computed) {
      const name = nameOf(node.property);
      const known = memberOf(node.object, name);
      const called = (around.at(-2) as { callee?: AnyNode }).callee === node;
      const all = !ownNames.has(name) || called && LANGUAGE_MEMBERS.has(name) ? MEMBERS.get(name) : undefined;
      if (known ? tooNew(known) : all?.every(([, feature]) => tooNew(feature, { wholly: true }))) {
        found.add(name);
      }
    }
    if (node.type === "Property" && tooNew(html.global_attributes[nameOf(node.key)])) {
      found.add(`${nameOf(node.key)}=`);
    }
    if (node.type === "StaticBlock") found.add("static block");
    // Safari has it, but hands a second importer the module before it has run.
    if (node.type === "AwaitExpression" && !around.some(({ type }) => type.includes("Function"))) {
      found.add("top-level await");
    }
  });
  // The build leaves a pattern that it cannot rewrite for `RegExp` to refuse.
  if (/\(\?<[=!]/.test(code)) found.add("lookbehind");
  if (/RegExp\([^;]*?,\s*[`"][a-z]*v[a-z]*[`"]\)/.test(code)) found.add("v flag");
  if (/signDisplay/.test(code) && /[`"]negative[`"]/.test(code)) found.add("signDisplay: negative");
  return [...found];
}
