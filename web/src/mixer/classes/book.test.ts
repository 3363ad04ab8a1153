import { plain, speak } from "../../shared/testing.ts";
import assert from "node:assert/strict";
import * as fc from "fast-check";
import Papa from "papaparse";
import {
  type Class,
  isWholeBook,
  mergeBooks,
  withHandedIn,
  withRace,
  withSpelling,
} from "../../mixing/classes/book.ts";
import { type Triple, triple } from "../../mixing/color.ts";
import type { Grades } from "../../mixing/grades.ts";
import { COURSE } from "../course/ready.ts";
import { handIn, readResults } from "../lessons/handIn.ts";
import { hash } from "../practice/rounds.ts";
import { gradesOf } from "./handedIn.ts";
import { classAsCsv, summaryOf } from "./summary.ts";

const FOLDERS = ["mixing", "mixer/practice", "mixer/lessons", "mixer/course", "mixer/classes"];
const EMPTY: Class = { name: "5B", sheets: [], spellings: [] };
const GRAYS = COURSE.find(({ id }) => id === "grays")!.lesson;
await speak("en", ...FOLDERS);

/** Every first mix is this many bytes too dark, and every second is right. */
function result(name: string, darker: number): string {
  return handIn(GRAYS, GRAYS.targets.map(({ srgb }) => [triple((at) => srgb[at] - darker), srgb]), name);
}

function pasting(group: Class, date: string, ...results: string[]): Class {
  return gradesOf(readResults(results.join("\n")).results).reduce(
    (sofar, one) => withHandedIn(sofar, one, date),
    group,
  );
}

function race(rounds: number, ...names: string[]): Grades {
  const targets = Array.from(
    { length: rounds },
    (_, at) => ({ name: `T${at}`, srgb: [at, 0, 200] as Triple }),
  );
  const marks = targets.map(() => ({ delta: 9.4447, digits: 2, passed: false, figure: 174 }));
  const people = names.map((name) => ({ name, total: 174 * rounds, marks }));
  return { id: "ABCD 1", title: "Race", total: "Points", figure: "Points", targets, people };
}

const rows = ({ sheets }: Class) => sheets.map(({ people }) => people.map(({ name }) => name).join());

Deno.test("a lesson of the course is one table, in whichever languages and releases it was handed in", async () => {
  await speak("fa", ...FOLDERS);
  const persian = result("امید", 30);
  await speak("en", ...FOLDERS);
  const older = result("Kim", 30).replace(/L\w{8}/, "LFA5D18F8").replace(/ \[.*/g, "");
  const [grades, ...others] = gradesOf(readResults([persian, older, result("Sara", 30)].join("\n")).results);
  assert.deepEqual([grades.title, grades.targets[1], others], ["Neutrals", {
    name: "Charcoal",
    srgb: [51, 51, 51],
  }, []]);
  assert.deepEqual(grades.people.map(({ marks }) => marks[1]?.first), [[21, 21, 21], undefined, [
    21,
    21,
    21,
  ]]);
});

Deno.test("late results join their sheet, repeats count once, and a lesson set again is a new sheet", () => {
  const first = pasting(EMPTY, "2026-03-02", result("Sara", 30));
  const late = pasting(first, "2026-03-09", result("Sara", 30), result("Omid", 30));
  assert.equal(pasting(late, "2026-05-01", result("Omid", 30)), late);
  assert.deepEqual(rows(pasting(late, "2026-05-01", result("Omid", 15))), ["Sara,Omid", "Omid"]);
});

Deno.test("a race's copy fills up, keeps the teacher's title, and is never emptied by an earlier view", () => {
  const begun = withRace(EMPTY, { ...race(1, "Sara"), title: "Week 3" }, "2026-03-02");
  const filled = withRace(begun, race(2, "Sara", "Omid"), "2026-03-05");
  assert.deepEqual([rows(filled), filled.sheets[0].title, filled.sheets[0].date], [
    ["Sara,Omid"],
    "Week 3",
    "2026-03-02",
  ]);
  assert.equal(withRace(filled, race(1, "Sara"), "2026-03-06"), filled);
  assert.equal(withRace(filled, { ...race(2, "Sara", "Omid"), id: "replay/1" }, "2026-03-06"), filled);
});

Deno.test("a pupil is followed by name across spellings, with their trend and usual error", () => {
  const march = pasting(
    EMPTY,
    "2026-03-02",
    result("Sara", 40),
    result("علی", 20),
    result("Kim", 25),
    result("Jo", 20),
  );
  const may = pasting(
    march,
    "2026-05-04",
    result(" sara", 15),
    result("علي", 40),
    result("Kim", 24),
    result("Joe", 21),
  );
  const told = (group: Class) =>
    summaryOf(group).pupils.map(({ name, trend, habit }) => plain(`${name} ${trend} ${habit}`));
  assert.deepEqual(told(withSpelling(may, "Jo", "Joe")), [
    "Joe steady Too dark",
    "Kim steady Too dark",
    "Sara better Too dark",
    "علی worse Too dark",
  ]);
  assert.deepEqual(told(may).slice(0, 2), ["Jo early Too dark", "Joe early Too dark"]);
  const chained = withSpelling(withSpelling(withSpelling(may, "Jo", "Joe"), "Joe", "Kim"), "Kim", "Jo");
  assert.equal(summaryOf(chained).pupils.length, 3);
  const [hardest] = summaryOf(may).hardest;
  assert.deepEqual([hardest.name, hardest.fault?.way, hardest.fault?.count], ["Charcoal", "dark", 8]);
});

Deno.test("luck is seldom called a trend, and a class that halves its errors is seen to improve", () => {
  let draws = 0;
  const random = () => hash(String(hash(String(draws++)))) / 2 ** 32;
  const byte = (around: number, spread: number) =>
    Math.max(0, Math.min(255, Math.round(around + spread * (random() - random()))));
  const term = (...spreads: number[]) => {
    const sheets = spreads.map((spread, week) => {
      const grades = race(5, ...Array.from({ length: 200 }, (_, at) => `Pupil ${at}`));
      const targets = grades.targets.map(({ name }) => ({ name, srgb: triple(() => byte(128, 128)) }));
      const people = grades.people.map((one) => ({
        ...one,
        marks: targets.map(({ srgb }) => ({
          ...one.marks[0]!,
          first: triple((at) => byte(srgb[at], spread)),
        })),
      }));
      return { ...grades, id: String(week), date: `2026-03-1${week}`, targets, people };
    });
    const { pupils, whole } = summaryOf({ ...EMPTY, sheets });
    return { whole: whole.trend, told: pupils.filter(({ trend }) => /better|worse/.test(trend)).length };
  };
  for (const { whole, told } of [term(60, 60), term(60, 60, 60, 60, 60, 60)]) {
    assert(told <= 20 && /steady|early/.test(whole), `${told} pupils, and ${whole}`);
  }
  const { whole, told } = term(60, 60, 60, 30, 30, 30);
  assert(told >= 120 && whole === "better", `${told} pupils, and ${whole}`);
});

Deno.test("results that mail has wrapped keep their first mixes", () => {
  const text = result("Sara", 30);
  for (const width of [50, 60, 66, 72, 76]) {
    const wrapped = text.replace(RegExp(`^(.{1,${width}}) (?=.*\\]$)`, "gm"), "$1\n");
    assert.notEqual(wrapped, text);
    assert.deepEqual(readResults(wrapped), readResults(text));
  }
});

Deno.test("the class's CSV has a row for each pupil, with Delta E rounded once", () => {
  const { data } = Papa.parse<string[]>(classAsCsv(withRace(EMPTY, race(1, "=Sara"), "2026-03-02")).trim());
  assert.deepEqual(data, [
    ["Name", "Trend", "Usual error", "2026-03-02 Race: typical first miss", "2026-03-02 Race: 1. T0"],
    ["'=Sara", "Too early to tell", "", "9.4", "9.44"],
  ]);
});

Deno.test("merging two devices' books loses no mark, and changes nothing the second time", () => {
  const names = fc.subarray(["Sara", "Omid", "Kim"], { minLength: 1 });
  const books = fc.tuple(
    fc.constantFrom("5B", "5b", "6A"),
    fc.integer({ min: 1, max: 3 }),
    names,
    names,
    fc.boolean(),
  )
    .map(([name, rounds, racers, pasted, merges]) => {
      const raced = withRace({ ...EMPTY, name }, race(rounds, ...racers), "2026-03-02");
      const group = pasting(raced, "2026-03-03", ...pasted.map((one) => result(one, 30)));
      return { classes: [merges ? withSpelling(group, pasted[0], racers[0]) : group] };
    });
  fc.assert(
    fc.property(books, books, (ours, theirs) => {
      const merged = mergeBooks(ours, theirs);
      assert(isWholeBook(JSON.parse(JSON.stringify(merged))));
      assert.deepEqual(mergeBooks(merged, theirs), merged);
      for (const { name, sheets } of [...ours.classes, ...theirs.classes]) {
        const group = merged.classes.find((one) => one.name.toUpperCase() === name.toUpperCase())!;
        for (const { id, people } of sheets) {
          const kept = group.sheets.find((sheet) => sheet.id === id)!.people;
          assert(
            people.every((one) =>
              kept.filter((row) => row.name === one.name && row.marks.length >= one.marks.length).length === 1
            ),
          );
        }
      }
    }),
    { seed: 1, numRuns: 40 },
  );
});
