import assert from "node:assert/strict";
import { ranking } from "./ranking.ts";

Deno.test("equal points share a place, wins order them, and one's own row is never cut off", () => {
  const people = [{ points: 50 }, {}, { points: 150 }, { points: 50, wins: 1 }, { points: 20 }]
    .map((figures, id) => ({ id, name: "", ...figures }));
  const rows = ranking(people, 3, (id) => id === 1).map(({ player, place }) => [player.id, place]);
  assert.deepEqual(rows, [[2, 1], [3, 2], [0, 2], [1, 5]]);
});
