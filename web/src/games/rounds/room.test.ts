import { plain, speak } from "../../shared/testing.ts";
import assert from "node:assert/strict";
import { type Room, standings, winnersInWords } from "./room.ts";

await speak("en", "games/rounds");

const names = [..."TABCDEFG"];

Deno.test("those who tie share a place, and neither a teacher nor a hidden score has one", () => {
  const placed = standings([1, 2, 3, 4, 5, 6, 7], [0, 5, 9, 9, 0, null, 0, 1]);
  assert.deepEqual(placed.map(({ seat, place }) => names[seat] + place), [
    "B1",
    "C1",
    "A3",
    "G4",
    "D5",
    "F5",
  ]);
});

Deno.test("a wide tie is counted, not listed", () => {
  const seats = names.map((name) => ({ name }));
  const words = (...winners: number[]) => plain(winnersInWords({ view: { winners }, names, seats } as Room));
  assert.equal(words(1, 2), "A and B share the win!");
  assert.equal(words(1, 2, 3, 4), "4 share the win!");
});
