import { plain, speak } from "../../shared/testing.ts";
import assert from "node:assert/strict";
import { type Crowd, outcome } from "./narration.ts";

await speak("en", "board", "games/crowd");

/** A has asked. */
function told(played: string, crowd: string[], askers: number) {
  const cards = played.split(" ");
  const row = { asker: 0, cards, players: [...cards.keys()], matched: new Set(cards).size === 1 };
  const seats = [..."ABCDEF"].map((name) => ({ name }));
  return plain(
    outcome({ view: { rows: [row], crowds: [crowd], earned: [askers] }, seats } as Crowd).join(" "),
  )!;
}

Deno.test("a reveal names the crowd, what became of the asker, and whoever stood alone", () => {
  assert.equal(
    told("red red pink", ["red"], 4),
    "The crowd says Red! Well asked: double points for A. One of a kind: only C saw Pink.",
  );
  assert.equal(told("red red red", ["red"], 0), "Every card is Red! Too easy: no points for A, who asked.");
  assert.equal(told("gold red red pink", ["red"], 0), "The crowd says Red! One of a kind, each: A and D.");
  assert.match(
    told("red red pink pink", ["red", "pink"], 4),
    /^The crowds say Red and Pink! Well asked[^.]*\.$/,
  );
  assert.match(told("gold red red pink gray teal", ["red"], 0), /4 free spirits/);
  assert.equal(told("gold red pink", [], 0), "No two alike, so no crowd!");
});
