import "../../../shared/testing.ts";
import assert from "node:assert/strict";
import { save } from "../../../shared/storage.ts";
import standing, { keepDay, keptDays, savedPuzzles } from "./days.ts";
import { monthAround } from "./month.ts";

const day = (...marks: boolean[]) => ({ rules: "columns", marks });

Deno.test("a streak of single puzzles goes on with a day's three, lasts through the next day, and then breaks", () => {
  localStorage.clear();
  save("coloretto.puzzles", { version: 1, solved: ["2026-02-26", "2026-02-28"] });
  keepDay("2026-03-01", day(true, false), true);
  assert.deepEqual(standing("2026-03-01"), { done: false, streak: 1 });
  keepDay("2026-03-01", day(true, false, false), true);
  keepDay("2026-02-27", day(true, true, true), false);
  assert.deepEqual(["2026-03-01", "2026-03-02", "2026-03-03"].map(standing), [
    { done: true, streak: 2 },
    { done: false, streak: 2 },
    { done: false, streak: 0 },
  ]);
});

Deno.test("a first try stands, against a second tab or a save file", () => {
  localStorage.clear();
  keepDay("2026-03-01", day(false), true);
  keepDay("2026-03-01", day(true, true), true);
  assert.deepEqual(keptDays().days, { "2026-03-01": day(false, true) });
  assert(savedPuzzles.isWhole({ solved: [] }));
  assert(!savedPuzzles.isWhole({ solved: [], days: { "2026-03-01": day(true, true, true, true) } }));
});

Deno.test("a month is the reader's own", () => {
  const ends = (language: string) => {
    const monthOf = (date: string) =>
      new Date(date).toLocaleDateString(language, { month: "numeric", timeZone: "UTC" });
    const month = monthAround("2026-03-31", monthOf);
    return [month[0], month.at(-1)];
  };
  assert.deepEqual([ends("en"), ends("fa")], [["2026-03-01", "2026-03-31"], ["2026-03-21", "2026-04-20"]]);
});
