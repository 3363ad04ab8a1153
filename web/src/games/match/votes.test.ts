import "../../shared/testing.ts";
import assert from "node:assert/strict";
import type { RowView } from "../../shared/protocol.ts";
import type { WordView } from "./table.ts";
import { readsTheTable, rowToVoteOn } from "./votes.ts";

const row = (more: Partial<RowView> = {}) =>
  ({ clue: "sun", cards: null, players: [0, 1], ...more }) as RowView;
const view = (phase: string, ...rows: RowView[]) => ({ phase, rows }) as WordView;

Deno.test("a watcher guesses the clue in play first, and then any that were missed", () => {
  const asking = view("clue", row(), row(), row({ clue: null }));
  const due = [{}, { 1: "red" }, { 0: "red", 1: "red" }].map((votes) => rowToVoteOn(asking, null, votes));
  assert.deepEqual(due, [1, 0, undefined]);
});

Deno.test("in the reveal, the next row to be turned comes first", () => {
  assert.equal(rowToVoteOn(view("reveal", row({ cards: ["red", "red"] }), row(), row()), null, {}), 1);
});

Deno.test("only the idle team guesses", () => {
  assert.deepEqual([1, 2].map((seat) => rowToVoteOn(view("play", row()), seat, {})), [undefined, 0]);
});

Deno.test("any color that ties for the most cards reads the table", () => {
  const split = row({ players: [0, 1, 2, 3, 4], cards: ["red", "sky", "red", "sky", "pink"] });
  assert.deepEqual(["red", "sky", "pink"].map((color) => readsTheTable(split, color)), [true, true, false]);
});
