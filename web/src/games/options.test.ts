import { plain, speak } from "../shared/testing.ts";
import assert from "node:assert/strict";
import { options as coloretto } from "./coloretto/manifest/options.ts";
import { options as match } from "./match/manifest/options.ts";
import { same, tidy } from "./options.ts";

await speak("en", "games/match/manifest");

Deno.test("tidy options have no usual values, and none of another rule set", () => {
  assert.deepEqual(tidy(coloretto, { rules: "classic", side: "brown", rounds: 2 }), { rules: "classic" });
  assert(same(match, { hand: 12, questions: 5, redraw: true }, { redraw: true, hand: 12 }));
  assert(!same(match, { hand: 12 }, {}));
});

Deno.test("a combination that cannot be played is objected to, with the reason", () => {
  const objection = (chosen: object, cards = 0) => plain(match.objection!({ ...chosen }, cards));
  assert.match(objection({ level: 5 })!, /only the International edition has a topic 5/);
  assert.match(objection({ questions: 11 })!, /a hand of 10 cannot answer 11/);
  assert.match(objection({ deck: "none" })!, /the deck would be empty/);
  for (
    const fine of [{ level: 5, edition: "international" }, { questions: 10 }, { deck: "none", blanks: 1 }]
  ) {
    assert.equal(objection(fine), undefined);
  }
  assert.equal(objection({ deck: "none" }, 1), undefined);
});
