import { error, sockets, state, test, wait } from "./testing.ts";
import assert from "node:assert/strict";
import type { VerdictMessage } from "../../shared/protocol.ts";
import { Link } from "./link.ts";

const DRAW = { type: "draw", seat: 0 } as const;

function connected(): Link {
  const link = new Link("CODE", "token", false, () => {});
  sockets[0].greet();
  return link;
}

test("a link greets its table under the page's own path, securely if the page is", (closing) => {
  assert(closing(connected()).live.value);
  assert.equal(sockets[0].url, "wss://example.org/games/api/tables/CODE/socket");
  assert.deepEqual(sockets[0].sent, [{ type: "hello", token: "token", social: true, public: false }]);
});

test("a move that the network swallowed is sent again", (closing) => {
  const link = closing(connected());
  link.move(DRAW);
  wait(13_000);
  assert.deepEqual(sockets[0].types, ["hello", "move", "ping"]);
  assert.deepEqual(sockets[1].greet().sent[1], sockets[0].sent[1]);
});

test("a move is not sent again if only its answer was lost", (closing) => {
  const link = closing(connected());
  link.move(DRAW);
  wait(13_000);
  assert.deepEqual(sockets[1].greet(state({ seq: 1 })).types, ["hello"]);
  assert.equal(link.pending.value, null);
});

test("a move names the state in which it was chosen, however late, and makes way if that is stale", (closing) => {
  const link = closing(connected());
  link.move(DRAW);
  wait(13_000);
  sockets[1].greet(state({ version: 5 })).refuse("move", "stale_move");
  link.move(DRAW);
  assert.partialDeepStrictEqual(sockets[1].sent.slice(1), [{ version: 1 }, { version: 5 }]);
});

test("a move from a board that still shows an older state names that one", (closing) => {
  const link = closing(connected());
  const shown = link.state.value;
  sockets[0].say(state({ version: 2, seq: 1 }));
  link.move(DRAW, undefined, shown);
  assert.partialDeepStrictEqual(sockets[0].sent[1], { version: 1, seq: 0 });
});

test("one move is on its way at a time, whatever others do meanwhile", (closing) => {
  const link = closing(connected());
  link.move(DRAW);
  sockets[0].say(state({ version: 2 }));
  link.move(DRAW);
  assert.deepEqual(sockets[0].types, ["hello", "move"]);
});

test("an error ends only the wait of what it answers", async (closing) => {
  const link = closing(connected());
  link.move(DRAW);
  const [clue, hint] = [link.ask({ type: "check_clue", text: "fox" }), link.ask({ type: "hint" })];
  link.send({ type: "say", text: "psst" });
  sockets[0].refuse("say", "chat_silent");
  sockets[0].refuse("hint", "hints_off");
  await assert.rejects(hint, { code: "hints_off" });
  assert(link.pending.value);

  sockets[0].refuse("move", "illegal_move");
  assert.equal(link.pending.value, null);
  const verdict = { type: "verdict", text: "fox" } as VerdictMessage;
  sockets[0].say({ ...verdict, id: sockets[0].sent[2].id });
  assert.partialDeepStrictEqual(await clue, verdict);
});

test("an error that names no request ends every wait", async (closing) => {
  const link = closing(connected());
  link.move(DRAW);
  const hint = link.ask({ type: "hint" });
  sockets[0].say(error("malformed"));
  await assert.rejects(hint, { code: "malformed" });
  assert.equal(link.pending.value, null);
});

test("a question fails with the connection, and while there is none", async (closing) => {
  const link = closing(connected());
  const hint = link.ask({ type: "hint" });
  sockets[0].onclose!();
  await assert.rejects(hint, { code: "offline" });
  await assert.rejects(link.ask({ type: "hint" }), { code: "offline" });
});

test("a quiet socket that answers its pings is kept", (closing) => {
  closing(connected());
  for (let ping = 0; ping < 3; ping++) {
    wait(20_000);
    sockets[0].say({ type: "pong" });
  }
  assert.deepEqual(sockets.map(({ types }) => types), [["hello", "ping", "ping", "ping"]]);
});

test("a phone that wakes finds out within seconds that its socket is dead", (closing) => {
  const link = closing(connected());
  dispatchEvent(new Event("visibilitychange"));
  wait(4300);
  assert.deepEqual([link.live.value, link.failures.value, sockets[0].closed], [false, 1, true]);
  sockets[1].greet();
  assert.deepEqual([link.live.value, link.failures.value], [true, 0]);
});

test("a server that is down or full is tried again, at least every five seconds", (closing) => {
  const link = closing(new Link("CODE", null, false, () => {}));
  for (let tries = 1; tries < 10; tries++) {
    assert.equal(sockets.length, tries);
    sockets.at(-1)!.greet(error("server_full")).onclose!();
    wait(5000);
  }
  assert.equal(link.refusal.value, "server_full");
});

for (const code of ["table_damaged", "no_table", "bad_token", "bad_origin"] as const) {
  test(`a link gives up at ${code}`, (closing) => {
    const link = closing(new Link("CODE", "token", false, () => {}));
    sockets[0].greet(error(code)).onclose?.();
    wait(60_000);
    dispatchEvent(new Event("online"));
    assert.deepEqual([sockets.length, link.refusal.value], [1, code]);
  });
}
