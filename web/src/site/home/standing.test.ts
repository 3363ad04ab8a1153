import "../../shared/testing.ts";
import assert from "node:assert/strict";
import type { AskOverview, TableSummary } from "../../shared/protocol.ts";
import { save } from "../../shared/storage.ts";
import { type KnownTable, knownTables } from "../memory.ts";
import { type KeptSummaries, keptSummaries, refreshSummaries } from "./summaries.ts";
import { standings, timeLeft } from "./standing.ts";

const [MINUTE, HOUR] = [60_000, 3_600_000];
const [ANN, BOB, BOT] = [{ id: 0, name: "Ann" }, { id: 1, name: "Bob" }, {
  id: 1,
  name: "Bot",
  bot: "easy" as const,
}];

/** Ann's table with Bob, at which it is his turn. */
function summary(code: string, changes: Partial<TableSummary> = {}): TableSummary {
  const table = {
    code,
    stamp: `stamp of ${code}`,
    game: "coloretto" as const,
    players: [ANN, BOB],
    games: 0,
    played: [],
    notices: [],
  };
  return {
    ...table,
    you: [0],
    awaited: [1],
    winners: [],
    in_progress: true,
    over: false,
    seconds_left: null,
    ...changes,
  };
}

const known = (code: string, seen = 0): KnownTable => ({ code, tokens: [`token of ${code}`], seen });

/** A device with these tables, and a server that has all but the `lost` ones. Gives what the server is asked. */
function serve(tables: KnownTable[], lost: string[] = []): AskOverview["tables"][] {
  const asked: AskOverview["tables"][] = [];
  localStorage.clear();
  save("tables", { version: 1, tables });
  globalThis.fetch = (url, request) => {
    assert.equal(url, "api/tables/overview");
    const { tables } = JSON.parse(request!.body as string) as AskOverview;
    asked.push(tables);
    const changed = tables.filter(({ code, stamp }) => !stamp && !lost.includes(code)).map(({ code }) =>
      summary(code)
    );
    return Promise.resolve(
      Response.json({ changed, gone: lost.filter((code) => tables.some((each) => each.code === code)) }),
    );
  };
  return asked;
}

Deno.test("your turn comes first, by its deadline and then before bots, and finished tables come last", () => {
  const summaries = [
    summary("over", { in_progress: false, over: true, awaited: [] }),
    summary("lobby", { in_progress: false, awaited: [] }),
    summary("waiting"),
    summary("covered", { awaited: [0], players: [{ ...ANN, covered: true }, BOB] }),
    summary("bots", { awaited: [0], players: [ANN, BOT] }),
    summary("friend", { awaited: [0, 1] }),
    summary("tomorrow", { awaited: [0], seconds_left: 86_400 }),
    summary("soon", { awaited: [0], seconds_left: 60 }),
  ];
  const kept = Object.fromEntries(summaries.map((summary) => [summary.code, { at: 1000, summary }]));
  const listed = standings(summaries.map(({ code }, at) => known(code, -at)), kept);
  assert.deepEqual(listed.map(({ known }) => known.code), summaries.map(({ code }) => code).reverse());
  assert.deepEqual(listed.map(({ state }) => state).slice(3), [
    "turn",
    "covered",
    "waiting",
    "lobby",
    "over",
  ]);
  assert.equal(listed[0].deadline, 61_000);
});

Deno.test("time left is rounded down, in a unit of which there are two", () => {
  const words = [72 * HOUR - 1, 47.9 * HOUR, 2 * HOUR - 1, -5].map((ms) =>
    Object.values(timeLeft(ms)).join(" ")
  );
  assert.deepEqual(words, ["days 2", "hours 47", "minutes 119", "minutes 0"]);
});

Deno.test("fifty tables are one request, and the next visit sends their stamps", async () => {
  const asked = serve(Array.from({ length: 50 }, (_, at) => known(`T${at}`)));
  const first = await refreshSummaries({}, 1);
  assert.deepEqual(await refreshSummaries(keptSummaries(), 2), first);
  assert.deepEqual(asked.map(({ length }) => length), [50, 50]);
  assert.deepEqual(asked[1][7], { code: "T7", tokens: ["token of T7"], stamp: "stamp of T7" });
});

Deno.test("more tables take more requests, and a device with none makes none", async () => {
  const asked = serve(Array.from({ length: 51 }, (_, at) => known(`T${at}`)));
  await refreshSummaries({});
  localStorage.clear();
  await refreshSummaries({});
  assert.deepEqual(asked.map(({ length }) => length), [50, 1]);
});

Deno.test("a missing table is hidden, keeps its token, is asked for ever more rarely, and may come back", async () => {
  const asked = serve([known("A")], ["A"]);
  let kept: KeptSummaries = {};
  for (let now = 1; now < HOUR; now += MINUTE / 6) kept = await refreshSummaries(kept, now);
  assert.equal(asked.length, 7);
  assert.deepEqual([standings(knownTables(), kept), knownTables()], [[], [known("A")]]);
  serve([known("A")]);
  assert.equal(standings(knownTables(), await refreshSummaries(kept, 2 * HOUR))[0].state, "waiting");
});

Deno.test("a new seat at a table that was missing is asked for at once", async () => {
  serve([known("A", 6)]);
  assert.equal((await refreshSummaries({ A: { at: 5, missedSince: 5 } }, 7)).A!.summary!.code, "A");
});
