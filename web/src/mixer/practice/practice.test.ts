import assert from "node:assert/strict";
import { DELTA_E_76, deltaE, mix, zeros } from "../../mixing/color.ts";
import "../paint/pigments.ts";
import { PROGRESS } from "../fixtures.ts";
import { dailyRounds, dayToPlay, streak, unfinished } from "./calendar.ts";
import { hash, randomRound } from "./rounds.ts";

const UNDER_WAY = { ...PROGRESS.daily, "2026-03-22": [[[0, 0, 0]]] };

Deno.test("a date's targets never change", () => {
  assert.deepEqual(dailyRounds("2026-03-21").map(({ solution }) => [solution]), PROGRESS.daily["2026-03-21"]);
});

Deno.test("daily targets vary over all of the color cube", () => {
  const days = Array.from(
    { length: 56 },
    (_, day) => new Date(Date.UTC(2027, 0, 1 + day)).toJSON().slice(0, 10),
  );
  const targets = days.flatMap(dailyRounds).map(({ srgb }) => srgb);
  assert.equal(new Set(targets.map(String)).size, targets.length);
  assert.equal(new Set(targets.map((srgb) => srgb.map((byte) => Math.floor(byte / 86)).join())).size, 27);
});

Deno.test("a streak counts finished days and lasts until one is missed", () => {
  assert.deepEqual([20, 21, 22, 23].map((day) => streak(UNDER_WAY, `2026-03-${day}`)), [1, 2, 2, 0]);
});

Deno.test("a game under way at midnight can be finished the next day, even once that day's has begun", () => {
  assert.equal(dayToPlay(UNDER_WAY, "2026-03-23"), "2026-03-22");
  assert.equal(dayToPlay(UNDER_WAY, "2026-03-24"), "2026-03-24");
  assert.equal(dayToPlay(PROGRESS.daily, "2026-03-22"), "2026-03-22");
  const both = { ...UNDER_WAY, "2026-03-23": [[[0, 0, 0]]] };
  assert.deepEqual([dayToPlay(both, "2026-03-23"), unfinished(both, "2026-03-23")], [
    "2026-03-23",
    "2026-03-22",
  ]);
});

Deno.test("every practice target can be reached, and none is matched already", () => {
  let draws = 0;
  const random = () => hash(String(hash(String(draws++)))) / 2 ** 32;
  for (const mode of ["rgb", "cmy", "paint"] as const) {
    for (let count = 0; count < 1000; count++) {
      const round = randomRound(random, mode, { metric: DELTA_E_76, threshold: 12, attempts: 1 });
      assert.deepEqual(mix(mode, round.solution), round.srgb);
      assert(deltaE(round, zeros(mode)) > 12);
    }
  }
});
