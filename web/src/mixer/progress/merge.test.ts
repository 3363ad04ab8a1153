import assert from "node:assert/strict";
import * as fc from "fast-check";
import type { Triple } from "../../mixing/color.ts";
import { LESSON, PROGRESS } from "../fixtures.ts";
import { roundsOf } from "../lessons/rounds.ts";
import { dailyRounds, streak } from "../practice/calendar.ts";
import { complete, ended, furthest, type Round } from "../practice/rounds.ts";
import { merge } from "./merge.ts";
import {
  EMPTY,
  type Guess,
  type Progress,
  runsOf,
  salvage,
  type Tries,
  withGuess,
  withLesson,
} from "./progress.ts";

const DAYS = ["2026-03-20", "2026-03-21", "2026-03-22"];
const CODES = Array.from({ length: 30 }, (_, index) => `L${String(index).padStart(8, "0")}`);
const LESSON_ROUNDS = roundsOf(LESSON.lesson);

/** A run that could have been played: 0 is the answer, and other numbers are misses. */
function runs(rounds: Round[]) {
  return fc.array(fc.nat(3), { maxLength: 16, size: "max" }).map((moves) => {
    const tries: Tries = [[]];
    for (const move of moves) {
      if (complete(rounds, tries)) break;
      const at = tries.length - 1;
      if (ended(rounds[at], tries[at])) tries.push([]);
      else tries[at].push(move ? [move, tries[at].length, 0] : rounds[at].solution);
    }
    return tries;
  });
}

const guess = (at: number): Guess => ({ at, mode: "rgb", target: [9, 9, 9], sliders: [0, 0, 0] as Triple });
const devices = fc.record({
  version: fc.constant(1 as const),
  best: fc.nat(5).map((rounds) => 200 * rounds),
  history: fc.tuple(fc.nat(600), fc.constantFrom(0, 3, 400)).map(([first, length]) =>
    Array.from({ length }, (_, at) => guess(first + at))
  ),
  daily: fc.record(Object.fromEntries(DAYS.map((day) => [day, runs(dailyRounds(day))])), {
    requiredKeys: [],
  }),
  lessons: fc.record(Object.fromEntries(CODES.map((code) => [code, runs(LESSON_ROUNDS)])), {
    requiredKeys: [],
  }),
}).map((device) => JSON.parse(JSON.stringify(device)) as Progress);

Deno.test("merging only ever adds", () => {
  const done = (rounds: Round[], tries: Tries = []) =>
    rounds.filter((round, at) => ended(round, tries[at])).length;
  const games = (progress: Progress) => [
    ...DAYS.map((day) => [dailyRounds(day), progress.daily[day] ?? []] as const),
    ...CODES.map((code) => [LESSON_ROUNDS, furthest(LESSON_ROUNDS, runsOf(progress, code))] as const),
  ];
  fc.assert(
    fc.property(devices, devices, (ours, theirs) => {
      const merged = merge(ours, theirs);
      const [after, times] = [games(merged), new Set(merged.history.map(({ at }) => at))];
      for (const side of [ours, theirs]) {
        assert(merged.best >= side.best);
        assert(side.history.every(({ at }) => times.has(at)));
        assert(DAYS.every((day) => streak(merged.daily, day) >= streak(side.daily, day)));
        assert(games(side).every((game, at) => done(...after[at]) >= done(...game)));
      }
      for (const [at, game] of games(ours).entries()) {
        if (complete(...game)) assert.deepEqual(after[at][1], game[1]);
      }
      assert.deepEqual(merge(merged, theirs), merged);
      assert.deepEqual(salvage(JSON.parse(JSON.stringify(merged))), { progress: merged, damaged: [] });
    }),
    { seed: 1, numRuns: 100 },
  );
});

Deno.test("playing on after an import cuts no history, and settles on one run of a lesson", () => {
  const long = { ...EMPTY, history: Array.from({ length: 700 }, (_, at) => guess(at)) };
  assert.deepEqual(withGuess(long, guess(700)).history, [...long.history.slice(1), guess(700)]);
  const merged = merge(PROGRESS, { ...EMPTY, lessons: { [LESSON.code]: [[[1, 1, 1]]] } });
  assert.equal(runsOf(merged, LESSON.code).length, 2);
  assert.deepEqual(runsOf(withLesson(merged, [LESSON.code], LESSON.link, []), LESSON.code), [[]]);
});

Deno.test("damage is named by its part", () => {
  const damage = {
    best: 1200,
    history: [{}],
    daily: { "2026-02-30": [] },
    lessons: { constructor: [] },
    links: 3,
    understood: [3],
  };
  for (const [part, value] of Object.entries(damage)) {
    assert.deepEqual(salvage({ ...EMPTY, [part]: value }).damaged, [part]);
  }
});

Deno.test("one corrupt entry in storage loses nothing else", () => {
  assert.deepEqual(salvage({ ...PROGRESS, history: [null, ...PROGRESS.history] }).progress, PROGRESS);
});
