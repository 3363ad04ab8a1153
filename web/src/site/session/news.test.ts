import { state } from "./testing.ts";
import assert from "node:assert/strict";
import type { TableInfo } from "../../shared/protocol.ts";
import { plain, speak } from "../../shared/testing.ts";
import { roughly } from "./house.ts";
import { newsOf } from "./news.ts";

await speak("en", "site");

const [ann, bob, cy] = ["Ann", "Bob", "Cy"].map((name, id) => ({ id, name }));

/** What Ann, who is the host at first, Bob and Cy are each told. */
function told(before: Partial<TableInfo>, after: Partial<TableInfo>): string[] {
  return [0, 1, 2].map((you) =>
    plain(newsOf({ ...state({}, before).table, notice: 1 }, state({}, after).table, [you]).join(" "))!
  );
}

Deno.test("everyone is told of a new host", () => {
  assert.deepEqual(told({}, { host: 1 }), [
    "Bob is the host now.",
    "You are the host now.",
    "Bob is the host now.",
  ]);
});

Deno.test("a host who gets the role back is told, even one who never saw it go", () => {
  const notices = [{ id: 2, kind: "host_back" as const, player: 0, name: "Ann" }];
  for (const host of [0, 1]) {
    assert.deepEqual(told({ host }, { notices }).slice(0, 2), [
      "You are the host again.",
      "Ann is the host now.",
    ]);
  }
});

Deno.test("all but the host are told what the host has done", () => {
  const changes: [Partial<TableInfo>, string][] = [
    [{ house: { chat: false, hints: true } }, "The host has turned chat off."],
    [
      { house: { chat: true, hints: true, slow: true, days: 1 } },
      "The host has changed the pace. Slow game: a day a turn.",
    ],
    [
      { notices: [{ id: 2, kind: "stopped", player: 0, name: "Ann" }] },
      "Ann ended the game, with no result.",
    ],
    [{ notices: [{ id: 1, kind: "stopped", player: 0, name: "Ann" }] }, ""],
    [
      { notices: [{ id: 2, kind: "removed", player: 3, name: "Di" }] },
      "The host has removed Di from the table.",
    ],
  ];
  const playing = { in_progress: true, games: 0 };
  for (const [change, news] of changes) {
    assert.deepEqual(told(playing, { ...playing, ...change }), ["", news, news]);
  }
});

Deno.test("the host hears of a latecomer, and the latecomer of their seat", () => {
  assert.deepEqual(told({ in_progress: true }, { line: [cy] }), ["Cy has joined the table.", "", ""]);
  assert.deepEqual(told({ line: [cy] }, { players: [ann, bob, cy] }), ["", "", "You have a seat now."]);
});

Deno.test("a new name is told to the others, and the end of cover to its player", () => {
  assert.deepEqual(told({ players: [ann, { ...bob, name: "Rob", covered: true }] }, {}), [
    "Rob is now called Bob.",
    "A bot filled in while you were away. The seat is yours again.",
    "Rob is now called Bob.",
  ]);
});

Deno.test("a first visit has no news", () => {
  assert.deepEqual(newsOf({}, state({}, { line: [cy] }).table, [0]), []);
});

Deno.test("a long wait is given in days or hours", () => {
  assert.deepEqual([71.9, 47, 23.9, 1, 0.99].map((hours) => roughly(hours * 3600)), [
    "3 days",
    "47 hr",
    "24 hr",
    "1 hr",
    null,
  ]);
});
