import { state } from "./testing.ts";
import assert from "node:assert/strict";
import type { Appeal, Move, View } from "../../shared/protocol.ts";
import type { Viewpoint } from "./deviceLinks.ts";
import { type Holder, type Secrecy, turnOf } from "./turns.ts";

const SECRET: Secrecy = { secrets: true, isOpenMove: ({ type }) => type === "reveal" };

/** What a device with Ann and Bob on it shows, when they have these moves. */
function shown(moves: (Move["type"] | null)[], holder: Holder, game = SECRET, covered = false) {
  const players = [{ id: 0, name: "Ann", covered }, { id: 1, name: "Bob" }];
  const viewpoints = moves.map((type, you) => {
    const [view, public_view] = [`${players[you].name}'s`, "public"] as unknown as View[];
    const legal = (type ? [{ type }] : []) as Move[];
    return { state: state({ you, seat: you, legal, view, public_view }, { players }) } as Viewpoint;
  });
  const { view, seat, handOver, viewpoint } = turnOf(viewpoints, holder, game);
  return [view, seat, handOver && viewpoint.state.you];
}

Deno.test("a hand shows only once its player has the device", () => {
  assert.deepEqual(shown([null, "play"], null), ["public", null, 1]);
  assert.deepEqual(shown([null, "play"], 0), ["public", null, 1]);
  assert.deepEqual(shown([null, "play"], 1), ["Bob's", 1, false]);
});

Deno.test("whoever has the device moves first, and their hand goes when they have no move", () => {
  assert.deepEqual(shown(["play", "play"], 1), ["Bob's", 1, false]);
  assert.deepEqual(shown([null, null], 1), ["public", null, false]);
});

Deno.test("the device goes round in the order of seats, not of joining", () => {
  const viewpoints = [1, 0].map((seat, you) => ({ state: state({ you, seat, legal: [{} as Move] }) }));
  assert.equal(turnOf(viewpoints as Viewpoint[], null, SECRET).viewpoint.state.seat, 0);
});

Deno.test("an open move is offered on the public view, with no hand-over", () => {
  assert.deepEqual(shown([null, "reveal"], 1), ["public", 1, false]);
});

Deno.test("the device is not passed to someone for whom a bot fills in", () => {
  assert.deepEqual(shown(["play", "play"], null, SECRET, true), ["public", null, 1]);
});

Deno.test("with no secrets the board follows the turn, and one player alone always sees their own", () => {
  assert.deepEqual(shown([null, "draw"], 0, { secrets: false }), ["Bob's", 1, false]);
  assert.deepEqual(shown([null], undefined), ["Ann's", 0, false]);
});

Deno.test("the last player on a device that was shared gets it handed over, once", () => {
  assert.deepEqual(shown([null], 1), ["public", null, 0]);
  assert.deepEqual(shown([null], 0), ["Ann's", 0, false]);
});

Deno.test("so does a player who shares it with someone who sits out", () => {
  const viewpoints = [state(), state({ you: 2, seat: null })].map((state) => ({ state } as Viewpoint));
  assert(turnOf(viewpoints, undefined, SECRET).handOver);
  assert.partialDeepStrictEqual(turnOf(viewpoints, 0, SECRET), { handOver: false, holder: 0, seat: 0 });
});

Deno.test("no hand shows while another player on the device has an appeal to answer", () => {
  const turn = (against: number[], holder: Holder) => {
    const appeal = { move: { seat: 0 }, against } as Appeal;
    const viewpoints = [0, 1].map((you) => {
      const own = state({ you, seat: you, legal: you ? [] : [{} as Move] });
      return { state: { ...own, progress: { ...own.progress, appeal } } } as Viewpoint;
    });
    const { seat, holder: next, handOver } = turnOf(viewpoints, holder, SECRET);
    return [seat, next, handOver];
  };
  assert.deepEqual(turn([], 0), [null, null, false]);
  assert.deepEqual(turn([1], null), [null, null, true]);
  assert.deepEqual(turn([1], 0), [0, 0, false]);
});

Deno.test("the device is not passed to someone whose move can wait", () => {
  const viewpoints = [0, 1].map((you) => {
    const own = state({ you, seat: you, legal: [{} as Move] });
    return { state: { ...own, progress: { ...own.progress, awaited: [1] } } } as Viewpoint;
  });
  assert.equal(turnOf(viewpoints, 0, SECRET).viewpoint.state.you, 1);
});
