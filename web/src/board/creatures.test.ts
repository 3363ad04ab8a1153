import assert from "node:assert/strict";
import { creature, markOf } from "./creatures.ts";

const seated = (...ids: number[]) => ids.map((id) => ({ id }));

Deno.test("a player keeps their mark when an earlier one leaves", () => {
  assert.equal(markOf(2, seated(1, 2)), markOf(2, seated(0, 1, 2)));
});

Deno.test("eight players have eight marks, however many came and went", () => {
  const players = seated(0, 1, 8, 9, 16, 17, 23, 24);
  assert.equal(new Set(players.map(({ id }) => creature(markOf(id, players)))).size, 8);
});
