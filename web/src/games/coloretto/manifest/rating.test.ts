import "../../../shared/testing.ts";
import assert from "node:assert/strict";
import type { BotLevel } from "../../../shared/protocol.ts";
import { save } from "../../../shared/storage.ts";
import { lastBotGame, rememberBotGame } from "./choice.ts";
import {
  countAsLost,
  currentRating,
  rateGame,
  ratingHistory,
  spoilRating,
  suggestedLevel,
} from "./rating.ts";

function test(name: string, run: () => void): void {
  Deno.test(name, () => {
    localStorage.clear();
    run();
  });
}

/** The person has the first score. */
function play(
  id: string,
  scores: number[],
  level: BotLevel = "easy",
  winner = scores.indexOf(Math.max(...scores)),
) {
  const rivals = scores.slice(1).map((_, other) => ({ seat: other + 1, level }));
  return rateGame(id, { scores, winners: [winner] }, 0, rivals);
}

test("a game counts once, however often its result is seen", () => {
  assert.equal(currentRating(), null);
  assert.deepEqual(play("A/1", [9, 3]), { rating: 938, change: 38 });
  assert.deepEqual(play("A/1", [9, 3]), { rating: 938, change: 38 });
  assert.equal(currentRating(), 938);
});

test("a game with a hint does not count", () => {
  spoilRating("A/1");
  assert.equal(play("A/1", [9, 3]).change, null);
  assert.equal(currentRating(), null);
});

test("a game that is left stands as a loss, until its end takes that place", () => {
  const rivals = [{ seat: 1, level: "easy" as const }];
  countAsLost("A/1", rivals);
  countAsLost("A/1", rivals);
  assert.deepEqual(ratingHistory(), [900, 858]);
  assert.deepEqual(play("A/1", [9, 3]), { rating: 938, change: 38 });
  countAsLost("A/1", rivals);
  spoilRating("A/2");
  countAsLost("A/2", rivals);
  assert.deepEqual(ratingHistory(), [900, 938]);
});

test("second place of three is an even result, and a lost tie-break is a loss", () => {
  assert(Math.abs(play("A/1", [5, 9, 1]).change!) < 5);
  assert(play("A/2", [5, 5], "easy", 1).change! < -30);
});

test("wins lead up the levels, and losses down", () => {
  const next = (game: number, scores: number[]) =>
    suggestedLevel(play(`A/${game}`, scores, suggestedLevel(currentRating() ?? 900)).rating);
  const rising = Array.from({ length: 8 }, (_, game) => next(game, [9, 3]));
  assert.deepEqual([...new Set(rising)], ["easy", "normal", "skilled", "hard"]);
  const falling = Array.from({ length: 40 }, (_, game) => next(8 + game, [3, 9]));
  assert.equal(falling.at(-1), "beginner");
});

test("the choice of a game is remembered, and what is damaged gives way to the usual", () => {
  const chosen = { options: { rules: "classic" }, seats: 5, level: "hard" } as const;
  rememberBotGame(chosen);
  assert.deepEqual(lastBotGame(), chosen);
  save("coloretto.bots", { options: 7, seats: 9, level: "god" });
  save("coloretto.rating", { rating: "high", games: 3, seen: [null] });
  assert.deepEqual(lastBotGame(), { options: {}, seats: 3, level: "normal" });
  assert.equal(currentRating(), null);
});
