import { speak } from "../shared/testing.ts";
import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import cards from "../cards/saved.ts";
import coloretto from "../games/coloretto/saved.ts";
import mixer from "../games/mixer/saved.ts";
import { allDrafts, storedDrafts } from "../mixer/builder/drafts.ts";
import { storedBook } from "../mixing/classes/book.ts";
import { t } from "../shared/i18n.ts";
import { load, save, type SavedPart } from "../shared/storage.ts";
import { keepSeat, knownTables, tokensAt } from "../site/memory.ts";
import { addStorage, readSaveFile, saveFileOf, type Unopenable } from "./saveFile.ts";
import { savedSeats } from "./seats.ts";

const PARTS: SavedPart[] = [savedSeats, ...cards, ...coloretto, ...mixer];
const fixture = (path: string) => Deno.readTextFileSync(new URL(`../../../tests/${path}`, import.meta.url));
const TEXT = fixture("site/fixtures/save-1.json");
const SAVED = JSON.parse(TEXT);

const read = (file: string | Uint8Array) =>
  readSaveFile(typeof file === "string" ? Buffer.from(file) : file, PARTS);
const open = (file: object) => addStorage(read(JSON.stringify(file)), PARTS);
const stored = () => saveFileOf(PARTS, []).storage;
const withPart = (key: string, value: unknown) => ({ ...SAVED, storage: { ...SAVED.storage, [key]: value } });

function refusal(file: string | Uint8Array | object): string {
  try {
    read(typeof file === "string" || file instanceof Uint8Array ? file : JSON.stringify(file));
    return "opened";
  } catch (error) {
    return `${(error as Unopenable).reason} ${(error as Unopenable).part}`.trim();
  }
}

function test(name: string, run: () => void): void {
  Deno.test(name, () => {
    localStorage.clear();
    run();
  });
}

test("format 1 opens whole on an empty device, and opening it again changes nothing", () => {
  for (const _ of [1, 2]) {
    assert.ok(open(SAVED));
    assert.deepEqual(saveFileOf(PARTS, read(TEXT).games), SAVED);
  }
  assert.deepEqual(PARTS.filter((part) => part.key in SAVED.storage && !part.count()), []);
});

test("opening a file adds to seats, cards and progress, and leaves settings alone", () => {
  const [{ code, tokens }] = SAVED.storage.tables.tables;
  keepSeat(code, "another player");
  keepSeat("OTHER", "mine");
  save("cards", { version: 1, cards: [["Mine"], SAVED.storage.cards.cards[0]] });
  save("mixer", { version: 1, best: 1000, history: [], daily: {}, lessons: {} });
  save("coloretto.puzzles", { version: 1, solved: ["2020-01-01"] });
  save("name", "Zoe");
  open(SAVED);
  assert.deepEqual([tokensAt(code).sort(), tokensAt("OTHER")], [[...tokens, "another player"].sort(), [
    "mine",
  ]]);
  assert.deepEqual(load("cards"), { version: 1, cards: [["Mine"], ...SAVED.storage.cards.cards] });
  assert.deepEqual(load("mixer"), { ...SAVED.storage.mixer, best: 1000 });
  assert.deepEqual(load("coloretto.puzzles"), {
    version: 1,
    solved: ["2020-01-01", ...SAVED.storage["coloretto.puzzles"].solved],
  });
  assert.deepEqual([load("name"), load("theme")], ["Zoe", "dark"]);
});

test("no seat is dropped to make room for a file's, then or at the next table", () => {
  for (let at = 0; at < 200; at++) keepSeat(`T${at}`, "token");
  open(SAVED);
  keepSeat("T0", "token");
  assert.equal(knownTables().length, 200 + SAVED.storage.tables.tables.length);
});

test("the mixer's own export opens too", () => {
  const progress = JSON.parse(fixture("mixer/fixtures/progress-1.json"));
  open(progress);
  assert.deepEqual(stored(), { mixer: progress });
});

test("a game under way, a teacher's lessons and classes join those of a device that has been used", () => {
  const [game, fresh] = [3, 0].map((passed) => ({ version: 1, passed, signatures: [], values: [1, 2, 3] }));
  const { "mixer-lesson": lesson } = JSON.parse(fixture("mixer/fixtures/forms-1.json"));
  const classes = JSON.parse(fixture("mixer/fixtures/classes-1.json"));
  save("mixer-classic", fresh);
  save("mixer-lesson", { version: 1, text: "red" });
  save("classes", { version: 1, classes: [{ name: "6A", sheets: [], spellings: [] }] });
  for (const _ of [1, 2]) {
    open({ ...SAVED, storage: { "mixer-classic": game, "mixer-lesson": lesson, classes } });
  }
  assert.deepEqual(load("mixer-classic"), game);
  assert.deepEqual(allDrafts(storedDrafts.read()).map(({ text }) => text), ["red", lesson.text]);
  assert.deepEqual(storedBook.read().classes.slice(1), classes.classes);
  open(withPart("mixer-classic", { ...game, passed: 1 }));
  assert.deepEqual(load("mixer-classic"), game);
});

Deno.test("every part has its words in this folder, since the mixer loads no game's messages", async () => {
  await speak("en", "save");
  for (const { name } of PARTS) assert.notEqual(t(`held-${name}`, { count: 2 }), `held-${name}`);
});

test("what holds for one device alone is neither saved nor taken", () => {
  save("local.sightings", {});
  open({ ...SAVED, storage: { "local.notify": true } });
  assert.deepEqual([stored(), load("local.notify")], [{}, undefined]);
});

test("a device with damaged storage still saves a file that opens", () => {
  save("tables", { tables: [7, { code: "A", tokens: ["a"], seen: 1 }] });
  for (const key of ["cards", "mixer", "coloretto.rating", "coloretto.puzzles"]) save(key, "?");
  assert.equal(refusal(saveFileOf(PARTS, [])), "opened");
});

test("what a later release has stored on the device is left as it is, and that is reported", () => {
  save("cards", { version: 2 });
  assert.deepEqual([open(SAVED), load("cards"), load("name")], [false, { version: 2 }, SAVED.storage.name]);
});

test("a file reads the same after Notepad or PowerShell has saved it", () => {
  const windows = `\ufeff${TEXT.replaceAll("\n", "\r\n")}`;
  for (const bytes of [Buffer.from(windows), Buffer.from(windows, "utf16le")]) {
    assert.deepEqual(read(bytes), SAVED);
  }
});

test("a file that cannot be opened whole is refused with its cause", () => {
  const [game] = SAVED.games;
  const files = [
    [" \n", "empty"],
    ["name,score", "foreign"],
    [new Uint8Array([0x89, 0x50, 0x4e, 0x47]), "foreign"],
    [[], "foreign"],
    [game.record, "record"],
    [`${JSON.stringify(game.record)}\n`.repeat(2), "record"],
    [TEXT.slice(0, 900), "broken"],
    [Buffer.from(JSON.stringify({ ...SAVED, storage: { name: "José" }, games: [] }), "latin1"), "encoding"],
    [{ ...SAVED, format: 2 }, "newer"],
    [withPart("cards", { version: 2 }), "newer"],
    [withPart("cards", { version: 1, cards: [[""]] }), "damaged cards"],
    [withPart("tables", null), "damaged tables"],
    [withPart("mixer", { ...SAVED.storage.mixer, best: 7 }), "damaged mixer"],
    [withPart("classes", { version: 1, classes: [{ name: "5B", sheets: [7] }] }), "damaged classes"],
    [withPart("coloretto.rating", { version: 1, rating: "high" }), "damaged rating"],
    [withPart("coloretto.puzzles", { version: 1, solved: ["2026-02-30"] }), "damaged puzzles"],
    [{ ...SAVED, games: [{ ...game, winners: [9] }] }, "damaged games"],
  ] as const;
  assert.deepEqual(files.map(([file]) => refusal(file)), files.map(([, cause]) => cause));
});

test("a file whose own lessons are damaged is refused, not opened without them", () => {
  const lessons = (value: object) => refusal(withPart("mixer-lesson", { version: 1, ...value }));
  assert.deepEqual(
    [{ text: "red" }, { text: null }, { text: "", kept: [{}] }, { text: "", kept: 1 }].map(lessons),
    [
      "opened",
      ...Array(3).fill("damaged lessons"),
    ],
  );
});
