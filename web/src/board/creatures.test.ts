import assert from "node:assert/strict";
import { creature, dots } from "./creatures.ts";

const marks = (count: number) => [...Array(count).keys()];

Deno.test("24 people have a picture each, and a full table with its bots has no two avatars alike", () => {
  assert.equal(new Set(marks(24).map(creature)).size, 24);
  assert.equal(new Set(marks(72).map((mark) => creature(mark) + dots(mark))).size, 72);
});
