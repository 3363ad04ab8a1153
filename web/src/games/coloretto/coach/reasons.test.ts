import { plain, speak } from "../../../shared/testing.ts";
import assert from "node:assert/strict";
import type { Choice } from "../../../shared/protocol.ts";
import { NAMES } from "../testing.ts";
import { whyInWords } from "./reasons.ts";

await speak("en", "board", "games/coloretto", "games/coloretto/coach");

Deno.test("a sound move is told by what is for it, and a poor one by what is against it", () => {
  const pro = { kind: "spoils", column: 1, seat: 1, card: "red", count: 3, points: 4 };
  const con = { kind: "feeds", column: 1, seat: 2, points: 7 };
  const why = (choice: object) => plain(whyInWords(choice as Choice, NAMES));
  assert.equal(why({ grade: "good", pro, con }), "A third Red would cost Sam 4.");
  assert.equal(why({ grade: "mistake", pro, con }), "It makes column 2 worth 7 to Kim.");
  assert.equal(why({ grade: "mistake", pro, con: null }), "");
});
