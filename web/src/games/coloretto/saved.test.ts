import "../../shared/testing.ts";
import assert from "node:assert/strict";
import type { Kept } from "./manifest/rating.ts";
import { mergedRatings } from "./saved.ts";

/** Each letter is a game that counted. */
function rated(rating: number, ids: string, games = ids.length): Kept {
  return { version: 1, rating, games, seen: [...ids].map((id) => [id, 1]) };
}

Deno.test("an older copy of a rating changes nothing, and a newer one takes its place", () => {
  const [older, newer] = [rated(950, "ab"), rated(920, "abc")];
  assert.deepEqual([mergedRatings(newer, older), mergedRatings(older, newer)], [newer, newer]);
  assert.deepEqual(mergedRatings(rated(900, ""), rated(900, "")), rated(900, ""));
});

Deno.test("two devices' games all count, once, and the rating lies between theirs", () => {
  const [phone, laptop] = [rated(1100, "abc"), rated(1000, "ax")];
  const both = mergedRatings(phone, laptop);
  assert.deepEqual(both, rated(1075, "abcx"));
  assert.deepEqual([mergedRatings(both, laptop), mergedRatings(both, phone)], [both, both]);
});

Deno.test("games that a rating has forgotten do not count again", () => {
  const ours = rated(1000, "def", 6);
  assert.deepEqual(mergedRatings(ours, rated(700, "ab")), ours);
  assert.deepEqual(mergedRatings(ours, rated(1070, "abcdx")), rated(1010, "defx", 7));
});

Deno.test("a game's end on one device takes the place of the loss that it stood as on another", () => {
  const left: Kept = { ...rated(960, "a"), games: 2, seen: [["a", 1], ["b", -40, true]] };
  const won = rated(1001, "ab");
  assert.deepEqual([mergedRatings(left, won), mergedRatings(won, left)], [won, won]);
  assert.deepEqual(mergedRatings(left, left), left);
});
