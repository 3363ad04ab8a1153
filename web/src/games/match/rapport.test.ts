import { plain, speak } from "../../shared/testing.ts";
import assert from "node:assert/strict";
import { againstBest, highlights } from "./ending.ts";
import { gradeOf, mostAlike, mostDivisive, rapport } from "./rapport.ts";
import type { WordTable } from "./table.ts";

await speak("en", "board", "games/match");

/** Each row is its colors by seat. A seat with `-` sits the row out, and a row of `?` is face down. */
function table(lines: string[], more: Partial<WordTable> = {}, bots: number[] = []): WordTable {
  const rows = lines.map((line, index) => {
    const all = line.split(" ");
    const cards = all.filter((color) => color !== "-");
    const players = [...all.keys()].filter((seat) => all[seat] !== "-");
    const shown = line.includes("?") ? { cards: null } : { cards, matched: new Set(cards).size === 1 };
    return { asker: 0, clue: `word ${index}`, players, ...shown };
  });
  const names = ["Ann", "Bob", "Cy", "Dan", "Eve"].slice(0, lines[0].split(" ").length);
  return {
    view: { game: "match", rows, phase: rows.every(({ cards }) => cards) ? "over" : "reveal" },
    seats: names.map((name, seat) => ({ name, bot: bots.includes(seat) })),
    translations: {},
    ...more,
  } as unknown as WordTable;
}

Deno.test("rapport is the share of pairs of cards that agree, rounded down", () => {
  assert.equal(rapport(table(["red red red", "sky sky sky"])), 100);
  assert.equal(rapport(table(["red red red", "sky sky pink"])), 66);
  assert.equal(rapport(table(["red red red red sky"])), 60);
  assert.equal(rapport(table(["red sky pink"])), 0);
});

Deno.test("rapport builds card by card, and never falls", () => {
  const cards = ["sky", "sky", "pink", "sky"] as const;
  const steps = [0, 1, 2, 3, 4].map((turned) =>
    rapport(table(["red red red red", "? ? ? ?"], { turning: { row: 1, cards: cards.slice(0, turned) } }))
  );
  assert.deepEqual(steps, [50, 50, 58, 58, 75]);
});

Deno.test("only a win earns the highest grade", () => {
  assert.deepEqual([100, 99, 80, 79, 0].map(gradeOf), [
    "one-mind",
    "telepathic",
    "telepathic",
    "in-tune",
    "strangers",
  ]);
});

Deno.test("the table's best is there to beat, and is beaten as soon as the cards show it", () => {
  const told = (toBeat: number | null, last: string) =>
    plain(againstBest(table(["red red", last], { toBeat })));
  assert.equal(told(60, "? ?"), "The table’s best: 60%");
  assert.equal(told(50, "? ?"), "The table’s best: 50%");
  assert.equal(told(40, "? ?"), "A new best! It was 40%");
  assert.equal(told(50, "sky pink"), "Level with the table’s best");
  assert.equal(told(null, "? ?"), undefined);
  assert.equal(told(null, "sky sky"), undefined);
  assert.equal(told(null, "sky pink"), "The one to beat next game");
});

Deno.test("the pair most alike agreed most often, and a tie goes to those who did so against the rest", () => {
  assert.deepEqual(mostAlike(table(["red sky red", "pink lime pink", "gold gold gray"])), {
    seats: [0, 2],
    agreed: 2,
    shared: 3,
  });
  assert.deepEqual(mostAlike(table(["red red red sky sky", "red sky pink lime gold"]))!.seats, [3, 4]);
});

Deno.test("all who played the very same cards are named together", () => {
  assert.deepEqual(mostAlike(table(["red red sky red", "pink pink pink pink"]))!.seats, [0, 1, 3]);
});

Deno.test("two bots are not the pair most alike", () => {
  assert.deepEqual(mostAlike(table(["red red sky", "pink gray gray", "lime teal teal"], {}, [1, 2]))!.seats, [
    0,
    1,
  ]);
});

Deno.test("nobody is most alike at a table of two, of one mind, or of no agreement", () => {
  for (const lines of [["red red", "sky pink"], ["red red red"], ["red sky pink"]]) {
    assert.equal(mostAlike(table(lines)), null);
  }
});

Deno.test("in Color Master a pair is judged on the rows in which both played", () => {
  assert.deepEqual(mostAlike(table(["red red - -", "- - sky sky", "pink gray - -"])), {
    seats: [2, 3],
    agreed: 1,
    shared: 1,
  });
});

Deno.test("the most divisive word has the least agreement, and a win has none", () => {
  assert.equal(
    mostDivisive(table(["red red red sky", "red red sky sky", "red red red red"]))!.clue,
    "word 1",
  );
  assert.equal(mostDivisive(table(["red sky - -", "red - sky pink"]))!.clue, "word 1");
  assert.equal(mostDivisive(table(["red red"])), null);
});

Deno.test("the highlights name the people, and the word in the reader's language", () => {
  const translations = { "word 1": { en: "carrot" } };
  const told = highlights(table(["red red sky", "lime pink gold"], { translations }));
  assert.deepEqual(told.map(({ subject, detail }) => [plain(subject), plain(detail)]), [
    ["Ann and Bob", "Agreed on 1 of 2"],
    ["carrot (word 1)", "3 players, 3 colors"],
  ]);
});
