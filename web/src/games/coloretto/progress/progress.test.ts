import "../../../shared/testing.ts";
import assert from "node:assert/strict";
import { load, save } from "../../../shared/storage.ts";
import { type Habit, habitsOf } from "./habits.ts";
import { drillsOn, keepStudied, keepTry, savedProgress, type Studied } from "./kept.ts";

/** A game at noon on 1 March, with a fault of each cost, out of ten occasions. */
function game(number: number, costs: number[], habit: Habit = "takes_early", occasions = 10): Studied {
  const faults = costs.map((cost, count) => ({ count, habit, cost }));
  const ended = new Date(2026, 2, 1, 12).getTime() + number;
  return { code: "A", number, ended, accuracy: 80, occasions: { [habit]: occasions }, faults };
}

const named = (...games: Studied[]) => habitsOf(games).map(({ habit }) => habit);

Deno.test("a habit needs several faults, in more than one game, and a real share of its occasions", () => {
  assert.deepEqual(named(game(1, [0.1, 0.1]), game(2, [0.1, 0.1])), ["takes_early"]);
  assert.deepEqual(named(game(1, [0.1, 0.1]), game(2, [0.1])), []);
  assert.deepEqual(named(game(1, [0.1, 0.1, 0.1, 0.1, 0.1])), []);
  assert.deepEqual(named(game(1, [0.1, 0.1], "takes_early", 60), game(2, [0.1, 0.1])), []);
});

Deno.test("the costliest habit comes first, and one of long ago is outgrown", () => {
  const twice = (habit: Habit, cost: number) => [1, 2].map((number) => game(number, [cost, cost], habit));
  const games = [...twice("takes_early", 0.05), ...twice("spends_jokers", 0.2)];
  assert.deepEqual(named(...games), ["spends_jokers", "takes_early"]);
  assert.deepEqual(named(...games, ...Array(20).fill(game(3, []))), []);
});

Deno.test("a mistake comes back at growing intervals, until it is right at the first try", () => {
  localStorage.clear();
  keepStudied(game(1, [0.2, 0.03]));
  const [fault, ...others] = drillsOn("2026-03-01").due;
  assert.deepEqual([fault.cost, others], [0.2, []]);
  assert.equal(keepTry(fault, true, "2026-03-01"), 1);
  assert.equal(keepTry(fault, false, "2026-03-02"), 2);
  assert.equal(keepTry(fault, false, "2026-03-04"), 4);
  assert.deepEqual(["2026-03-07", "2026-03-08"].map((date) => drillsOn(date).due.length), [0, 1]);
  assert.equal(keepTry(fault, true, "2026-03-08"), null);
  assert.deepEqual(drillsOn("2027-01-01"), { due: [], waiting: 0, learned: 1 });
});

Deno.test("another device's notes are added, a learned drill stays so, and damage is left out", () => {
  localStorage.clear();
  keepStudied(game(2, [0.2]));
  keepTry(drillsOn("2026-03-05").due[0], true, "2026-03-05");
  const theirs = {
    games: [game(1, [0.3]), game(2, [0.2])],
    drills: { "A/2/0": { tries: 5, due: "2026-04-01" } },
  };
  assert(savedProgress.isWhole(theirs));
  save(savedProgress.key, savedProgress.merged(theirs));
  assert.deepEqual(savedProgress.merged(theirs), load(savedProgress.key));
  const { due, learned } = drillsOn("2026-05-01");
  assert.deepEqual([due.map(({ cost }) => cost), learned], [[0.3], 1]);

  const damaged = { games: [null, { ...game(1, []), faults: [null] }, game(3, [])], drills: { x: null } };
  assert(!savedProgress.isWhole(damaged as never));
  save(savedProgress.key, damaged);
  assert.deepEqual(savedProgress.read(), { version: 1, games: [game(3, [])], drills: {} });
});
