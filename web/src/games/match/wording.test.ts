import "../../shared/testing.ts";
import assert from "node:assert/strict";
import type { Sense, VerdictMessage } from "../../shared/protocol.ts";
import { otherLanguages, pickedSense, unread, wordsFor } from "./wording.ts";

const MILK: Sense = { name: "milk", words: { en: "milk", fa: "شیر" }, labels: {} };
const LION: Sense = { name: "lion", words: { en: "lion", fa: "شیر" }, labels: {} };

Deno.test("the asker is shown only the languages that someone here reads, and that need another word", () => {
  const answer = { text: "شیر", words: MILK.words } as VerdictMessage;
  assert.deepEqual(otherLanguages(["fa", "zh-Hant", "en", "xx"], answer, {}), ["en", "zh-Hant"]);
  assert.deepEqual(otherLanguages(["fa"], answer, {}), []);
});

Deno.test("the likeliest sense is picked until another's words are", () => {
  assert.deepEqual([MILK, LION].map((sense) => pickedSense([MILK, LION], wordsFor(sense, MILK))), [
    MILK,
    LION,
  ]);
});

Deno.test("a clue is unread in each language at the table that has no word for it", () => {
  const answer = { text: "شیر", words: MILK.words } as VerdictMessage;
  assert.deepEqual(unread(["fa", "zh-Hant", "en"], answer), ["zh-Hant"]);
  assert.deepEqual(unread(["fa", "en"], null), ["fa"]);
});
