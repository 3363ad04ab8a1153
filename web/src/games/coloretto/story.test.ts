import { plain, speak } from "../../shared/testing.ts";
import assert from "node:assert/strict";
import type { SeatInfo } from "../../board/board.ts";
import { withStandIns } from "../../board/subjects.ts";
import type { Card, PublicEvent } from "../../shared/protocol.ts";
import { doingsInWords, recapInBrief, recapOf } from "./recap.ts";
import { canSort } from "./repeat.ts";
import { retell } from "./retell.ts";
import { type Deed, deedInWords, Memory } from "./story.ts";
import { playersOf, type Scene } from "./scene.ts";
import { NAMES, position, scene } from "./testing.ts";
import { outcomeInWords, promptInWords } from "./words.ts";

await speak("en", "board", "games/coloretto");

const places = (seat: number, card: Card, column: number): PublicEvent[] => [
  { type: "draw", seat },
  { type: "card", card },
  { type: "place", seat, column },
];

/** Ann takes first. Sam draws twice and takes, Kim plays a joker, and Kim draws in the next round. */
function story(): Deed[] {
  const memory = new Memory();
  let count = 0;
  const see = (events: PublicEvent[], columns: (string | null)[], round = 1) =>
    memory.storyUpTo(position(columns, { round }), count += events.length, events);
  see([], ["red", "blue", "green"]);
  see([{ type: "take", seat: 0, column: 0 }], [null, "blue", "green"]);
  see([...places(1, "blue", 1), { type: "pass", seat: 0 }], [null, "blue blue", "green"]);
  see(places(1, "red", 1), [null, "blue blue red", "green"]);
  see([{ type: "take", seat: 1, column: 1 }], [null, null, "green"]);
  see([{ type: "joker", seat: 2, column: 2 }, { type: "card", card: "red" }], ["red", "", ""], 2);
  return see(places(2, "red", 0), ["red", "", ""], 2);
}

Deno.test("each event is told with the cards that the table held before it", () => {
  const told = story().flatMap((deed) => plain(deedInWords(deed, { names: NAMES })) ?? []);
  assert.deepEqual(told.slice(0, 4), [
    "Ann took column 1: 1 Red.",
    "Sam drew Blue.",
    "Sam put Blue on column 2.",
    "Ann passed.",
  ]);
});

Deno.test("someone who gave no name is you", () => {
  const [deed] = story();
  const players = playersOf([{ name: "Player", nameless: true } as SeatInfo]);
  assert.deepEqual([deed, { ...deed, standIn: true }].map((it) => plain(deedInWords(it, players))), [
    "You took column 1: 1 Red.",
    "Your stand-in took column 1: 1 Red.",
  ]);
});

Deno.test("a screen that has just joined tells of a take without its cards", () => {
  const [deed] = new Memory().storyUpTo(position([null]), 9, [{ type: "take", seat: 1, column: 0 }]);
  assert.equal(plain(deedInWords(deed, { names: NAMES })), "Sam took column 1.");
});

Deno.test("the rest of a round is summed up for someone who took early, and the next round is left out", () => {
  const recap = recapOf(story(), 0);
  assert.deepEqual(recap.map((doings) => plain(doingsInWords(doings, NAMES))), [
    "Sam drew 2 cards, and took 2 Blue and 1 Red (+3).",
    "Kim took 1 Green (+3).",
  ]);
  assert.equal(plain(recapInBrief(recap, NAMES)), "Meanwhile: Sam +3 and Kim +3");
});

Deno.test("after a reload the round's takes are told by their columns, and the next round is left out", () => {
  const takes = [0, 1, 2].map((seat): PublicEvent => ({ type: "take", seat, column: seat }));
  for (const next of [[], places(2, "red", 0)]) {
    const events = [takes[0], ...places(1, "blue", 1), takes[1], takes[2], ...next];
    const view = position([], { options: { rules: "classic" } });
    const recap = recapOf(new Memory().storyUpTo(view, 40, events), 0);
    assert.deepEqual(recap.map((doings) => plain(doingsInWords(doings, NAMES))), [
      "Sam drew a card, and took column 2.",
      "Kim took column 3.",
    ]);
    assert.equal(recapInBrief(recap, NAMES), null);
  }
});

Deno.test("nothing is summed up for someone who has moved since, or for a watcher", () => {
  assert.deepEqual([recapOf(story(), 2), recapOf(story(), null)], [[], []]);
});

Deno.test("only the last one in can sort, with a column to spare, and short of the deck's last card", () => {
  assert(canSort(position(["red", "", null], {}, [1, 2]), 0));
  assert(!canSort(position(["red", "", null], {}, [1]), 0));
  assert(!canSort(position(["red", null, null], {}, [1, 2]), 0));
  assert(!canSort(position(["red", "", null], { deck: { red: 1 } }, [1, 2]), 0));
});

Deno.test("a hint leaves the question about the picked column standing", () => {
  const legal = [{ type: "draw", seat: 0 }, { type: "take", seat: 0, column: 0 }] as const;
  const hinted = scene(position(["red"]), { legal: [...legal], hint: legal[0], picked: 0 });
  assert.equal(plain(promptInWords(hinted)), "Take column 1?");
});

Deno.test("what a player has missed is retold a turn to a line, and a stand-in's moves are not their own", () => {
  const frames = [
    { view: position(["red", "blue"]), count: 3, events: [] },
    { view: position(["red", "blue"]), count: 5, events: places(0, "green", 0).slice(0, 2) },
    { view: position(["red green", "blue"]), count: 6, events: places(0, "green", 0).slice(2) },
    {
      view: position([null, "blue"]),
      count: 7,
      events: [{ type: "take", seat: 1, column: 0 }] as PublicEvent[],
    },
  ].map((frame) => ({
    ...frame,
    events: withStandIns(frame.events, frame.count, { 3: "timer", 5: "timer" }),
  }));
  const seats = NAMES.map((name) => ({ name }) as SeatInfo);
  assert.deepEqual(retell({ frames, seats, translations: {} }).map(plain), [
    "Ann’s stand-in put Green on column 1.",
    "Sam took column 1: 1 Red and 1 Green.",
  ]);
});

Deno.test("a winner who gave no name reads that they won", () => {
  const view = position([], { winners: [0] });
  const said = [0, 1].map((nameless) => plain(outcomeInWords({ view, names: NAMES, nameless } as Scene))!);
  assert.deepEqual(said.map((text) => text.split(" with")[0]), ["You won", "Ann wins"]);
});
