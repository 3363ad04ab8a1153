import { speak } from "../shared/testing.ts";
import assert from "node:assert/strict";
import { decimals, deltaE, mix, passes, slidersFor, type Triple, triple } from "./color.ts";
import { gradesAsCsv } from "./grades.ts";
import { fromHsb, toHsb } from "./hsb.ts";
import { METRICS } from "./metrics.ts";
import { nearest } from "./reach.ts";
import { typed } from "./sliders.ts";

const cube = (side: number) =>
  Array.from({ length: side ** 3 }, (_, cell) => triple((axis) => Math.floor(cell / side ** axis) % side));

Deno.test("a miss gets enough decimals not to look like the threshold", () => {
  assert.deepEqual([3.004, 3.00004, 3.02, 3, 2.998].map((delta) => decimals(delta, 3)), [3, 5, 2, 2, 2]);
});

Deno.test("a number field takes any digits, and ignores other text whole", () => {
  assert.deepEqual(["۱۲۸", "４2", " 9 "].map((text) => typed({ value: 7 }, text, 255).value), [128, 42, 9]);
  for (const text of ["300", "12.5", "-1", "NaN", "1e2", " "]) {
    const keys = [...text].map((_, end) => text.slice(0, end + 1));
    const setting = keys.reduce((before, sofar) => typed(before, sofar, 255), { value: 7 });
    assert.deepEqual(setting, { value: 7, draft: { text, before: 7, valid: false } });
  }
});

Deno.test("hue, saturation and brightness reach any target, at the tightest tolerance", () => {
  assert.deepEqual([fromHsb([30, 100, 100]), toHsb([255, 128, 0])], [[255, 128, 0], [30, 100, 100]]);
  for (const [mode, step] of [["rgb", 23], ["cmy", 9]] as const) {
    for (const cell of cube(12)) {
      const srgb = mix(mode, triple((axis) => cell[axis] * step));
      const sliders = slidersFor(mode, fromHsb(toHsb(srgb)));
      assert(passes({ mode, srgb, metric: METRICS.de76, threshold: 3 }, sliders), String(srgb));
      assert(passes({ mode, srgb, metric: METRICS.de2000, threshold: 1.5 }, sliders), String(srgb));
    }
  }
});

Deno.test("the answer to a color between CMY's steps is the closest mix", () => {
  for (const srgb of [[51, 204, 102], [1, 1, 1], [9, 240, 30], [0, 128, 128]] as Triple[]) {
    const goal = { mode: "cmy" as const, srgb, metric: METRICS.de76, threshold: 0.01 };
    const found = nearest(goal);
    const around = cube(5).map((cell) =>
      triple((axis) => Math.min(100, Math.max(0, found[axis] + cell[axis] - 2)))
    );
    assert.equal(deltaE(goal, found), Math.min(...around.map((sliders) => deltaE(goal, sliders))));
  }
});

Deno.test("the CSV is marked as UTF-8, keeps numbers as numbers, and has no formula", async () => {
  await speak("en", "mixing");
  const marks = [{ delta: 3.0041, digits: 3, passed: false, figure: 199 }, null];
  const names = ["小明", "سارا", 'A, "B"', "=1+1", "+1", "-1", "@x", " =1", "＝1"];
  const csv = gradesAsCsv({
    id: "1",
    title: "",
    total: "Total",
    figure: "Points",
    targets: [{ name: "=Sun" }, { name: "\u2068海\u2069" }],
    people: names.map((name) => ({ name, total: 199, marks })),
  });
  const cells = ["小明", "سارا", 'A, ""B""', "'=1+1", "'+1", "'-1", "'@x", "' =1", "'＝1"];
  assert.deepEqual(csv.split("\r\n"), [
    '\ufeff"Name","Total","1. =Sun: Delta E","1. =Sun: Points","2. 海: Delta E","2. 海: Points"',
    ...cells.map((cell) => `"${cell}",199,3.004,199,,`),
    "",
  ]);
});
