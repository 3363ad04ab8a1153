import assert from "node:assert/strict";
import { lower } from "./lower.ts";
import type { Needs } from "./styles.ts";

/** The rules after the reset, and what they need of the page. */
function lowered(css: string): [string, Needs] {
  const needs = { containers: [], queries: [], relations: [] };
  return [lower(css, needs).replace(/^\*.*?}/, ""), needs];
}

Deno.test("a sheet with nothing new in it needs no twin", () => {
  assert.equal(lower("a{color:red}", lowered("")[1]), "a{color:red}");
});

Deno.test("new values become old ones, in custom properties too", () => {
  for (
    const [given, wanted] of [
      ["--high:min(100dvh,4svh)", "--high:min(100vh,4vh)"],
      ["margin:-.5cqi 2cqb", "margin:calc(-.5*var(--cqi,1vw)) calc(2*var(--cqb,1vh))"],
      ["color:color-mix(in srgb, var(--ink) 75%, #0000)", "color:var(--ink)"],
      ["color:color-mix(in srgb, var(--ink) 8%, transparent)", "color:rgb(128 128 128/12%)"],
      ["overflow:clip", "overflow:hidden"],
      ["overflow-wrap:anywhere", "word-break:break-word"],
      ["place-content:safe end", "place-content:flex-end"],
    ]
  ) assert.equal(lowered(`a{${given}}`)[0], `a{${wanted}}`);
});

Deno.test("a rule that turns an element leaves its other transforms to other rules", () => {
  const transform = "transform: translate(var(--translate)) rotate(var(--rotate)) scale(var(--scale))";
  assert.equal(lowered("a{rotate:5deg}")[0], `a{--rotate: 5deg;${transform}}`);
  assert.match(
    lowered("@keyframes k{to{translate:0 1em}}")[0],
    /to{transform: translate\(0,1em\) rotate\(var/,
  );
});

Deno.test("container queries and :has() become marks that the page sets", () => {
  const [css, needs] = lowered(
    "a{container:board/inline-size}@container board (width>=40rem){b:before{top:0}}.c:has(>:not(d)) e{top:0}",
  );
  assert.equal(
    css,
    'a{--container:inline-size board}b:where([data-fits~="0"]):before{top:0}' +
      '.c:is([data-has~="0"],:not(*) >:not(d)) e{top:0}',
  );
  assert.deepEqual(needs, {
    containers: ["a"],
    queries: [{ name: "board", limits: [{ size: "width", comparison: ">=", amount: 40, unit: "rem" }] }],
    relations: [{ subject: ".c", relatives: [">:not(d)"] }],
  });
});

Deno.test("a query that cannot be answered stops the build", () => {
  assert.throws(() => lowered("@container style(--a:1){b{top:0}}"), /Older browsers/);
});
