import assert from "node:assert/strict";
import { NEW_GAME, restore } from "./kept.ts";

Deno.test("a stored game comes back with its misses and its sliders", () => {
  const game = { passed: 1, signatures: [[1, 2, 3], [3, 2, 1]] };
  assert.deepEqual(restore({ version: 1, ...game, values: [3, 2, 1] }), { game, values: [3, 2, 1] });
});

Deno.test("whatever is stored, the game is one that the rules allow", () => {
  for (const stored of [undefined, "x", { version: 2 }, { version: 1, passed: 6, signatures: [] }]) {
    assert.deepEqual(restore(stored), NEW_GAME);
  }
  const odd = {
    version: 1,
    passed: 1,
    signatures: [null, [200, 0, 0], [1, 1, 1], [1, 1, 1]],
    values: [200, 0, 0],
  };
  assert.deepEqual(restore(odd), { game: { passed: 1, signatures: [[1, 1, 1]] }, values: [0, 0, 0] });
});
