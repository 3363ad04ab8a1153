import assert from "node:assert/strict";
import { filledColumns, firstTicks, fits, tickedCards, toggleColumn } from "./ticks.ts";

const SHEET = {
  rows: [["", "Topic", "Category", ""], ["", "A bird", "Animals"], ["", "A soup"], ["", "", "Food"]],
  columns: [2],
  skipped: [["Topic", "Category"]],
};

Deno.test("the first ticks give the server's cards", () => {
  assert.deepEqual(tickedCards(SHEET, firstTicks(SHEET)), [["A bird"], ["A soup"]]);
});

Deno.test("an empty column is not offered", () => {
  assert.deepEqual(filledColumns(SHEET), [2, 3]);
});

Deno.test("a column that is ticked again goes back to its place", () => {
  const ticks = [3, 2, 2].reduce(toggleColumn, firstTicks(SHEET));
  assert.deepEqual(tickedCards(SHEET, ticks), [["A bird", "Animals"], ["A soup"], ["Food"]]);
});

Deno.test("a card fits with five topics of 500 characters", () => {
  const longest = Array(5).fill("𠮷".repeat(500));
  assert.deepEqual([longest, [...longest, "a"], ["a".repeat(501)]].map(fits), [true, false, false]);
});
