// The built pages use nothing that the oldest browsers lack, unless it is supplied or excused here.

import assert from "node:assert/strict";
import { parse } from "acorn";
import { definedIn, parsed, tooNewInScript } from "./scripts.ts";
import { tooNewInStyles } from "./styles.ts";

const ROOT = new URL("../../../", import.meta.url);
const read = (path: string) => Deno.readTextFileSync(new URL(path, ROOT));

const EXCUSED = [
  // Used only after a test for it, by the pages or by a library.
  "canShare share wakeLock fullscreenEnabled fullscreenElement exitFullscreen requestFullscreen",
  "Notification permission requestPermission showNotification getNotifications storage",
  "moveBefore dispose Temporal",
  // Members of the libraries' own objects.
  "alpha displayName",
  // For what the browsers without it do not have, such as a mouse or forced colors.
  "cursor:pointer cursor:default cursor:not-allowed resize forced-colors forced-color-adjust color-scheme",
  "autocapitalize= enterkeyhint= -webkit-tap-highlight-color translate=",
  // There, with faults that the pages do not meet or that they allow for.
  "isComposing nonce linearRampToValueAtTime exponentialRampToValueAtTime",
  // Polish.
  "accent-color autofocus= contain field-sizing overscroll-behavior print-color-adjust text-wrap sin() cos()",
  ":focus-visible font-family:ui-monospace text-decoration:wavy user-select:all",
].flatMap((line) => line.split(" "));

/** Keeping the site needs these, and is offered only where they are: see `obstacle` in `site/pocket`. */
const ONLY_TO_KEEP =
  /^(BroadcastChannel|DecompressionStream|TransformStream|pipeThrough) in assets\/(client|worker)-/;

const POLYFILLED = [
  ...read("web/src/older/polyfills.ts").matchAll(/core-js\/modules\/\w+\.[\w-]+\.([\w-]+)\.js/g),
].map(([, name]) => name.replace(/-(.)/g, (_dash, letter) => letter.toUpperCase()))
  .concat("HTMLDialogElement", ":backdrop");

/** The fields of what the server sends. */
const FIELDS = read("web/src/shared/protocol.ts").match(/\w+(?=\??:)/g)!;

for (const page of ["site", "mixer"]) {
  const folder = `src/huetable/static/${page}/`;
  const files = [folder, `${folder}assets/`].flatMap((path) =>
    [...Deno.readDirSync(new URL(path, ROOT))].map(({ name }) => path + name)
  );
  const named = (pattern: RegExp) => files.filter((file) => pattern.test(file));

  Deno.test(`the ${page} runs in the oldest browsers`, () => {
    const twins = read(named(/older-styles/)[0]);
    const sheets = named(/\.css$/).filter((file) => !twins.includes(`"${file.split("/").pop()}":`));
    // core-js names all that it tests for, and the guard has a test of its own.
    const scripts = named(/\.js$/).filter((file) => !/older-polyfills|guard-/.test(file));
    assert(sheets.length > 1 && scripts.length > 1);
    const trees = scripts.map((file) => parsed(read(file)));
    const ownNames = new Set([...FIELDS, ...trees.flatMap(definedIn)]);
    const found = [
      ...sheets.map((file) => [file, tooNewInStyles(read(file))] as const),
      ...scripts.map((file, at) => [file, tooNewInScript(read(file), trees[at], ownNames)] as const),
    ].flatMap(([file, names]) =>
      names.filter((name) => !EXCUSED.includes(name) && !POLYFILLED.includes(name))
        .map((name) => `${name} in ${file.slice(folder.length)}`)
    );
    assert.deepEqual(found.filter((use) => !ONLY_TO_KEEP.test(use)), []);
  });

  Deno.test(`the ${page}'s guard comes first, and any browser can read it`, () => {
    parse(read(named(/guard-/)[0]), { ecmaVersion: 5 });
    assert.match(read(`${folder}index.html`).match(/<script.*?>/)![0], /guard-/);
  });
}

Deno.test("the check sees what is too new in a script", () => {
  const code =
    `a.toSorted(); Object.hasOwn(a, b); new DecompressionStream(b); e.submitter; crypto.randomUUID();
    a.values().map(b); globalThis.structuredClone(a); h("p", { inert: true }); /(?<=a)b/; await a;
    a.toLocaleString(b, { signDisplay: "negative" })`;
  assert.deepEqual(tooNewInScript(code), [
    ...["toSorted", "hasOwn", "DecompressionStream", "submitter", "randomUUID", "map", "structuredClone"],
    ...["inert=", "top-level await", "lookbehind", "signDisplay: negative"],
  ]);
  assert.deepEqual(tooNewInScript("a.flatMap(b).replaceAll(c); Object.values(a).map(b); a?.b ?? c"), []);
});

Deno.test("the check sees what is too new in a style sheet, unless there is a fallback", () => {
  const css = `a:has(b) { height: 1dvh; rotate: 1deg; overflow: clip; grid-template: subgrid / 1fr }
    @layer x { a { color: red; color: color-mix(in srgb, var(--a), red) } }`;
  assert.deepEqual(
    tooNewInStyles(css),
    [":has", "dvh", "rotate", "overflow:clip", "grid-template:subgrid", "@layer", "color-mix()"],
  );
  assert.deepEqual(tooNewInStyles("a { height: 1vh; height: 1dvh } @supports (x: y) { a:has(b) {} }"), []);
});
