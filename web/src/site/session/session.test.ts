import { error, sockets, state, test, wait } from "./testing.ts";
import assert from "node:assert/strict";
import { plain, speak } from "../../shared/testing.ts";
import { keepSeat, knownTables, tokensAt } from "../memory.ts";
import { startOnArrival } from "./hosting.ts";
import { Session } from "./session.ts";

await speak("en", "site");

/** What the page was told to do. */
let told: unknown[];

function open(tokens = ["ann"], watchOnly = false): Session {
  told = [];
  for (const token of tokens) keepSeat("CODE", token);
  return new Session("CODE", {
    watchOnly,
    notify: (text) => told.push(plain(text)),
    goHome: () => told.push("home"),
  });
}

/** A test of a session in which Ann is connected. */
function seated(name: string, run: (session: Session) => unknown): void {
  test(name, (closing) => {
    const session = open();
    closing(session.links);
    sockets[0].greet();
    return run(session);
  });
}

async function settle(): Promise<void> {
  for (let turn = 0; turn < 20; turn++) await Promise.resolve(wait(10));
}

test("a shared device shows a version only once all its players have it", (closing) => {
  const session = open(["ann", "bob"]);
  closing(session.links);
  const versions = () => session.viewpoints.map(({ state }) => state.version);
  sockets[0].greet();
  assert.deepEqual(versions(), []);
  sockets[1].greet(state({ you: 1 }));
  sockets[0].say(state({ version: 2 }));
  assert.deepEqual(versions(), [1, 1]);
  sockets[1].say(state({ you: 1, version: 2 }));
  assert.deepEqual(versions(), [2, 2]);
  assert.partialDeepStrictEqual(sockets[1].sent[0], { token: "bob", public: true });
});

test("a television watches, even on a device that has a seat", (closing) => {
  closing(open(["ann"], true).links);
  assert.partialDeepStrictEqual(sockets[0].greet(state({ you: null })).sent[0], { token: null });
});

seated("a seat that another tab takes is this tab's too", () => {
  keepSeat("CODE", "bob");
  dispatchEvent(new Event("storage"));
  assert.partialDeepStrictEqual(sockets[1].greet(state({ you: 1 })).sent[0], { token: "bob" });
  assert(!sockets[0].closed);
});

test("a token that is void is forgotten, and leaves a watcher", (closing) => {
  closing(open().links);
  sockets[0].greet(error("bad_token"));
  assert.deepEqual([told, tokensAt("CODE")], [["You no longer have a seat at this table."], []]);
  assert.partialDeepStrictEqual(sockets[1].greet(state({ you: null })).sent[0], { token: null });
});

seated("the last player to leave a device goes home, with no complaint", (session) => {
  session.seats.remove(0);
  sockets[0].say(state({ you: null, version: 2 }));
  assert.deepEqual(told, ["home"]);
});

test("a table that the server does not have keeps its token", (closing) => {
  closing(open().links);
  sockets[0].greet(error("no_table"));
  assert.partialDeepStrictEqual(knownTables(), [{ tokens: ["ann"], gone: true }]);
});

seated("a name that looks like one at the table is refused", async (session) => {
  await assert.rejects(session.seats.join(" BOB"), /already called .Bob/);
});

seated("a second setting builds on one that is on its way, until that is refused", ({ hosting }) => {
  hosting.setHouse({ chat: false });
  hosting.setHouse({ hints: false });
  assert.deepEqual(sockets[0].sent.at(-1), { type: "house", house: { chat: false, hints: false } });
  sockets[0].say(error("chat_silent", { request: "say" }));
  assert.deepEqual(hosting.house, { chat: false, hints: false });
  sockets[0].refuse("house", "not_host");
  assert.deepEqual(hosting.house, { chat: true, hints: true });
  assert.equal(told.at(-1), "Only the host can do that.");
});

seated("a refusal gives the limit that was passed", ({ chat }) => {
  assert(chat.say(""));
  sockets[0].refuse("say", "bad_chat");
  assert.deepEqual([chat.saying, told], [false, ["A message has 1 to 300 characters, on one line."]]);
});

seated("starting twice adds the missing bots once, and a refusal allows another try", async ({ hosting }) => {
  hosting.start(4);
  hosting.start(4);
  await settle();
  assert.deepEqual(sockets[0].types, ["hello", "add_bot", "add_bot", "start"]);
  sockets[0].refuse("start", "store_unavailable");
  assert(!hosting.starting.value);
  hosting.start(2);
  await settle();
  assert.equal(sockets[0].types.filter((type) => type === "start").length, 2);
});

test("a game against bots starts on arrival, and shows no lobby meanwhile", async (closing) => {
  startOnArrival("CODE", 3, "hard");
  const { hosting, links } = open();
  closing(links);
  sockets[0].greet();
  assert(hosting.starting.value);
  await settle();
  assert.deepEqual(sockets[0].sent.slice(1), [{ type: "add_bot", level: "hard" }, { type: "start" }]);
  sockets[0].say(state({ version: 2 }, { in_progress: true }));
  assert(!hosting.starting.value);
});

test("a shared device is offered to give up a seat that was opened elsewhere, and the table is not told", (closing) => {
  const session = open(["ann", "bob"]);
  closing(session.links);
  const players = [{ id: 0, name: "Ann" }, { id: 1, name: "Bob", stamp: 7 }];
  sockets.forEach((socket, you) => socket.greet(state({ you }, { players })));
  assert.deepEqual(session.seats.moved, [players[1]]);
  session.seats.giveUp(1);
  assert.deepEqual([tokensAt("CODE"), session.peopleHere, sockets[1].types], [["ann"], [players[0]], [
    "hello",
  ]]);
});

test("the device that a seat moves to says so once, and is offered nothing until it moves on", (closing) => {
  keepSeat("CODE", "ann");
  const session = new Session("CODE", { watchOnly: false, arrivedWith: "ann", notify() {}, goHome() {} });
  closing(session.links);
  const stamped = (stamp: number) => state({}, { players: [{ id: 0, name: "Ann", stamp }] });
  sockets[0].greet(stamped(7));
  assert.equal(session.seats.moved.length, 0);
  sockets[0].say(stamped((sockets[0].sent[1] as { stamp: number }).stamp));
  assert.deepEqual([sockets[0].types, session.seats.moved], [["hello", "arrive"], []]);
  sockets[0].say(stamped(8));
  assert.equal(session.seats.moved.length, 1);
  session.seats.keep(0, 8);
  assert.equal(session.seats.moved.length, 0);
});

seated("someone who became host while away is told so at their next visit", (session) => {
  sockets[0].say(state({}, { host: 1 }));
  session.links.close();
  const later = open();
  sockets[1].greet();
  later.links.close();
  assert.deepEqual(told, ["You are the host now."]);
});

seated("chat that came while the page was closed is unread, until its panel has been open", (session) => {
  const lines = [1, 2, 3].map((id) => ({ id, player: 1, name: "Bob", text: "hi" }));
  sockets[0].say({ type: "chat", lines: lines.slice(0, 1) });
  assert.equal(session.chat.unread, 0);
  session.links.close();
  const { chat, links } = open();
  sockets[1].greet().say({ type: "chat", lines });
  links.close();
  assert.equal(chat.unread, 2);
  chat.show(true);
  chat.show(false);
  assert.equal(chat.unread, 0);
});

for (
  const [answer, news, tokens] of [
    [state({ version: 3, you: 1 }), "You have your place back.", ["new"]],
    [error("bad_token"), "You were not given that place. Ask again, or join under another name.", []],
  ] as const
) {
  test(`a claim's token is tried once the claim has gone: ${news}`, async (closing) => {
    const { claiming, links } = open([]);
    closing(links);
    sockets[0].greet(state({ you: null }));
    const asked = claiming.claim(1);
    sockets[0].say({ type: "claimed", token: "new", number: 123, id: sockets[0].sent[1].id });
    await asked;
    sockets[0].say(state({ version: 2, you: null }, { claims: [{ number: 123, player: 1 }] }));
    assert.deepEqual([sockets.length, tokensAt("CODE")], [1, []]);
    const notices = [{ id: 3, kind: "seat_moved" as const, player: 1, name: "Bob" }];
    sockets[0].say(state({ version: 3, you: null }, { notices }));
    assert.partialDeepStrictEqual(sockets[1].greet(answer).sent[0], { token: "new" });
    assert.deepEqual([told, tokensAt("CODE")], [[news], tokens]);
  });
}

seated("at a slow table, someone who is offline is missed only once they are overdue", (session) => {
  const presence = { type: "presence" as const, online: [0], watchers: 0, host_away: false };
  const missed = [state(), presence, state({}, { house: { slow: true } }), { ...presence, overdue: [1] }].map(
    (message) => {
      sockets[0].say(message);
      return session.isMissed(session.members[1]);
    },
  );
  assert.deepEqual(missed, [false, true, false, true]);
});
