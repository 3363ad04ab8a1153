import { plain, speak } from "../../../shared/testing.ts";
import assert from "node:assert/strict";
import type { Choice, MoveReason } from "../../../shared/protocol.ts";
import { NAMES } from "../testing.ts";
import { reasonInWords, whyInWords } from "./reasons.ts";

await speak("en", "board", "games/coloretto", "games/coloretto/coach");

Deno.test("a sound move is told by what is for it, and a poor one by what is against it", () => {
  const pro = { kind: "spoils", column: 1, seat: 1, card: "red", count: 3, points: 4 };
  const con = { kind: "feeds", column: 1, seat: 2, points: 7 };
  const why = (choice: object) => plain(whyInWords(choice as Choice, NAMES));
  assert.equal(why({ grade: "good", pro, con }), "A third Red would cost Sam 4.");
  assert.equal(why({ grade: "mistake", pro, con }), "It makes column 2 worth 7 to Kim.");
});

Deno.test("a joker's points are said apart from the column's, and what follows beside what would have", () => {
  const said = (reason: MoveReason) => plain(reasonInWords(reason, NAMES));
  assert.equal(
    said({ kind: "gains", column: 1, points: -1, bonus: 2 }),
    "Column 2 gives you −1, and the joker adds 2.",
  );
  assert.equal(
    said({ kind: "trails", seat: 1, after: -2.5, instead: 1 }),
    "It shows later. Compared with Sam, you tend to finish 2.5 points behind; after the best move, a point ahead.",
  );
});
