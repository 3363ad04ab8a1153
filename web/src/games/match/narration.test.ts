import { plain, speak } from "../../shared/testing.ts";
import assert from "node:assert/strict";
import type { Color, MatchView, RowView } from "../../shared/protocol.ts";
import { describe, outcome, result, retell, status, verdictOn } from "./narration.ts";
import type { WordTable } from "./table.ts";

await speak("en", "board", "games/match");

function row(colors: string, more: Partial<RowView> = {}): RowView {
  const cards = colors.split(" ") as Color[];
  const players = [...cards.keys()];
  const matched = new Set(cards).size === 1;
  return { asker: 0, clue: "香蕉", players, played: players, cards, matched, ...more } as RowView;
}

function table(view: Partial<MatchView>): WordTable {
  return {
    view: { game: "match", asker: 0, rows: [], winners: [], ...view },
    seats: ["Ann", "Bob", "Cy"].map((name) => ({ name })),
    translations: { "香蕉": { en: "banana" } },
    guessed: [],
  } as unknown as WordTable;
}

Deno.test("a clue is told in the reader's language where there is a translation", () => {
  const told = (text: string) => plain(describe(table({}), { type: "clue", seat: 1, text }))!;
  assert.match(told("香蕉"), /Bob.*banana/);
  assert.match(told("هویج"), /Bob.*هویج/);
});

Deno.test("a row's outcome names who played what, the commonest color first", () => {
  assert.match(plain(outcome(table({}), row("gold yellow yellow")))!, /Yellow.*Bob and Cy.*Gold.*Ann/);
});

Deno.test("one card off is told from a plain miss, but not between two players", () => {
  const [off, apart, pair] = ["red red blue", "red pink blue", "red blue"].map((colors) =>
    verdictOn(table({}), row(colors))
  );
  assert.notEqual(off, apart);
  assert.equal(pair, apart);
});

Deno.test("a loss by two cards is narrow, and one by three is not", () => {
  const lost = (...rows: string[]) =>
    result(table({ rows: rows.map((colors) => row(colors)), scores: [1] }))[0];
  assert.equal(lost("red red red", "red pink blue"), lost("red red red", "red red blue"));
  assert.notEqual(lost("red red red", "red pink blue"), lost("red red red", "red pink blue", "red red blue"));
});

Deno.test("the status names only those who have yet to play", () => {
  const said = plain(
    status(table({ phase: "play", rows: [row("red red red", { played: [1], cards: null })] })),
  )!;
  assert.match(said, /Ann and Cy/);
});

Deno.test("what a player has missed is retold with the outcome of each row that was turned", () => {
  const [before, after] = [{ cards: null }, {}].map((more) => table({ rows: [row("red red red", more)] }));
  const frames = [
    { view: before.view, count: 8, events: [] },
    { view: after.view, count: 9, events: [{ type: "reveal" as const, seat: 1, standIn: true }] },
  ];
  assert.deepEqual(retell({ ...after, frames }).map(plain), [
    "Bob’s stand-in turned a row over.",
    plain(outcome(after, row("red red red"))),
  ]);
});
