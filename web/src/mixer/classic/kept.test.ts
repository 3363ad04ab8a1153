import "../../shared/testing.ts";
import assert from "node:assert/strict";
import { save } from "../../shared/storage.ts";
import { keep, NEW_GAME, storedGame } from "./kept.ts";

function restore(stored: unknown) {
  save("mixer-classic", stored);
  return storedGame.read();
}

Deno.test("a stored game comes back with its misses and its sliders", () => {
  const game = { passed: 1, signatures: [[1, 2, 3], [3, 2, 1]], values: [3, 2, 1] };
  assert.deepEqual(restore({ version: 1, ...game }), game);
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
  assert.deepEqual(restore(odd), { passed: 1, signatures: [[1, 1, 1]], values: [0, 0, 0] });
});

Deno.test("a move from a game that another tab has gone on with changes nothing", () => {
  const further = restore({ version: 1, ...NEW_GAME, passed: 3 });
  keep(NEW_GAME, { ...NEW_GAME, values: [1, 0, 0] });
  assert.deepEqual(storedGame.read(), further);
  keep(further, NEW_GAME);
  assert.deepEqual(storedGame.read(), NEW_GAME);
});
