import { plain, speak } from "../shared/testing.ts";
import assert from "node:assert/strict";
import * as fc from "fast-check";
import "../mixer/paint/pigments.ts";
import { adviceInWords, advise, stepped } from "./advice.ts";
import { CHANNELS, deltaE, type Goal, mix, type Mode, passes, slidersFor } from "./color.ts";
import { SLIDER_MAX, type Triple, type Values } from "./color.ts";
import { commonFault, faultsOf, habitOf, missInWords } from "./faults.ts";
import { fromHsb, HSB_MAX } from "./hsb.ts";
import { METRICS } from "./metrics.ts";

await speak("en", "mixing");

const SCREENS = [["rgb", false], ["cmy", false], ["rgb", true], ["cmy", true], ["paint", false]] as const;
const gray = (byte: number): Triple => [byte, byte, byte];

function goalOf(mode: Mode, solution: Values, metric = METRICS.de76): Goal {
  return { mode, solution, srgb: mix(mode, solution), metric, threshold: 3 };
}

/** Every screen's sliders, with a goal that they miss. */
function forMisses(holds: (goal: Goal, values: Values, hsb: boolean, far: (at: Values) => number) => void) {
  for (const [mode, hsb] of SCREENS) {
    const own = fc.tuple(...CHANNELS[mode].map(() => fc.nat(SLIDER_MAX[mode])));
    const shown = hsb ? fc.tuple(...HSB_MAX.map((max) => fc.nat(max))) : own;
    fc.assert(
      fc.property(own, shown, fc.constantFrom(METRICS.de76, METRICS.de2000), (solution, values, metric) => {
        const goal = goalOf(mode, solution, metric);
        const far = (at: Values) => deltaE(goal, hsb ? slidersFor(mode, fromHsb(at)) : at);
        fc.pre(far(values) > goal.threshold);
        holds(goal, values, hsb, far);
      }),
      { seed: 1, numRuns: 300 },
    );
  }
}

Deno.test("the first step as advised that changes the mix brings it closer", () => {
  forMisses((goal, values, hsb, far) => {
    const { kind, nudge, leap } = advise(goal, values, hsb);
    if (!nudge) {
      const steps = values.flatMap((_, slider) => [-1, 1].map((step) => ({ slider, step })));
      return assert(leap && steps.every((one) => far(stepped(kind, values, one) ?? values) >= far(values)));
    }
    let at = stepped(kind, values, nudge)!;
    // Neighboring settings of HSB can be the same bytes.
    while (hsb && far(at) === far(values)) at = stepped(kind, at, nudge)!;
    assert(far(at) < far(values));
  });
});

Deno.test("a slider that is right is left alone", () => {
  const said = (solution: Triple, values: Triple) => {
    const goal = goalOf("rgb", solution);
    assert(!passes(goal, values));
    return plain(
      `${missInWords({ target: solution, mixed: values })} ${adviceInWords(advise(goal, values))}`,
    );
  };
  assert.equal(said([200, 120, 100], [200, 60, 50]), "Much too strong. Raise Green.");
  assert.equal(said([255, 0, 0], [255, 70, 70]), "Much too dull. Lower Blue.");
  assert.equal(said([255, 128, 0], [255, 180, 0]), "Leans far toward yellow. Lower Green.");
});

Deno.test("a gray that should be a blue is told what holds it back", () => {
  const advice = advise(goalOf("rgb", [255, 0, 255]), [120, 0, 56], true);
  assert.match(plain(adviceInWords(advice))!, /Hue has the furthest to go/);
});

Deno.test("a hue that lies past the end of its slider is said to", () => {
  const said = (hue: number) =>
    plain(adviceInWords(advise(goalOf("rgb", [255, 0, 128]), [hue, 100, 100], true)));
  assert.deepEqual([said(0), said(350)], [
    "Lower Hue. Hue goes round: carry on from its other end.",
    "Lower Hue.",
  ]);
});

Deno.test("the words say what the eye sees", () => {
  const ways = (target: Triple, mixed: Triple) =>
    faultsOf({ target, mixed }).filter(({ size }) => size > 4).map(({ way }) => way).join();
  assert.equal(ways(gray(120), gray(60)), "dark");
  assert.equal(ways(gray(120), [110, 120, 140]), "strong,blue");
  assert.equal(ways([0, 0, 255], [0, 120, 255]), "light,dull,cyan");
  assert.equal(ways([200, 40, 40], [190, 40, 90]), "dull,pink");
  assert.equal(ways([60, 160, 60], [120, 155, 20]), "yellow");
  assert.equal(ways([200, 40, 40], gray(106)), "dull");
});

Deno.test("a habit is named only when it is no chance", () => {
  const pairs = (...bytes: number[]) => bytes.map((byte) => ({ target: gray(100), mixed: gray(byte) }));
  assert.equal(habitOf(pairs(...Array(9).fill(90), 255))?.way, "dark");
  assert.equal(habitOf(pairs(...Array(6).fill(90), ...Array(4).fill(110))), undefined);
  assert.equal(commonFault(pairs(90, 90, 120), 3)?.count, 2);
  const reds: Triple[] = [[200, 40, 40], [220, 60, 50], [180, 30, 50], [240, 80, 70], [160, 40, 30]];
  const dulled = reds.map((target) => ({
    target,
    mixed: mix("rgb", [target[0] - 25, target[1] + 25, target[2] + 25]),
  }));
  assert.equal(habitOf(dulled)?.way, "dull");
});
