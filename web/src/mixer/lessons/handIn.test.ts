import { speak } from "../../shared/testing.ts";
import assert from "node:assert/strict";
import { LESSON } from "../fixtures.ts";
import type { Tries } from "../progress/progress.ts";
import { handIn, readResults } from "./handIn.ts";

const LANGUAGES = ["en", "zh-Hans", "zh-Hant", "fa"] as const;
const FOLDERS = ["mixing", "mixer/practice", "mixer/lessons"];
const TRIES: Tries = [[[250, 90, 0], [255, 117, 24]], [[0, 0, 0], [100, 100, 100]], [[142, 69, 133]]];
const SARA = `Color Mixer: Autumn
Lesson code: LCDDDE9B8
Name: Sara
1 of 2 matched
A match is CIEDE2000 of 3.0 or less. Attempts at each target: 2.
1. Pumpkin (RGB): ✓ Matched on check 2, Delta E 1.25
2. Sea (deep) (CMY): ✗ Missed, closest Delta E 3.004`;
const OMID = SARA.replace("Sara", "امید");

const names = (text: string) => readResults(text).results.map(({ name }) => name);

Deno.test("a result is read back whole", () => {
  assert.deepEqual(readResults(SARA), {
    results: [{
      code: "LCDDDE9B8",
      title: "Autumn",
      name: "Sara",
      targets: [{ name: "Pumpkin" }, { name: "Sea (deep)" }],
      marks: [
        { delta: 1.25, digits: 2, passed: true, figure: 2 },
        { delta: 3.004, digits: 3, passed: false, figure: undefined },
      ],
    }],
    broken: [],
  });
});

Deno.test("a result reads the same in whichever language it was handed in", async () => {
  const texts = [];
  for (const language of LANGUAGES) {
    await speak(language, ...FOLDERS);
    texts.push(handIn(LESSON.lesson, TRIES, `Kim: ${language}`));
  }
  const { results, broken } = readResults(texts.join("\n"));
  assert.deepEqual([results.map(({ name }) => name), broken], [LANGUAGES.map((one) => `Kim: ${one}`), []]);
  for (const { code, title, targets, marks } of results) {
    assert.deepEqual([code, title, targets.slice(0, 2)], [LESSON.code, LESSON.lesson.title, [
      { name: "Pumpkin", srgb: [255, 117, 24] },
      { name: "湖水", srgb: [0, 128, 128] },
    ]]);
    assert.deepEqual(marks, results[0].marks);
    assert.deepEqual(marks[0].first, [250, 90, 0]);
    assert.deepEqual(marks.map(({ figure }) => figure), [2, undefined, 1]);
  }
});

Deno.test("results are found in mail, a chat or a spreadsheet's column, and each counts once", () => {
  for (
    const text of [
      `Dear Ms Lin,\r\n\r\n${SARA.replaceAll("\n", "\r\n\r\n")}\r\nThanks!\r\n${OMID.replace(/^/gm, "> ")}`,
      `[09:41] Sara: ${SARA.replaceAll("✓", "✔️")}\n[09:42] Omid: ${OMID.replace(/^\d\. /gm, "")}`,
      `9/1 10:00\t"${SARA}"\t7.5\n9/1 10:05\t"${OMID}"`,
      [SARA, OMID, SARA].join("\n"),
      SARA + OMID,
    ]
  ) {
    assert.deepEqual([names(text), readResults(text).broken], [["Sara", "امید"], []], text);
  }
});

Deno.test("a result that is cut short, run together or does not add up is named by its line", () => {
  const lines = SARA.split("\n");
  for (
    const text of [
      lines.slice(0, -1).join("\n"),
      lines.slice(2).join("\n"),
      lines.join(" "),
      SARA.replace("1 of", "2 of"),
    ]
  ) {
    const pasted = `${OMID}\n${text}`;
    assert.deepEqual(names(pasted), ["امید"]);
    assert.deepEqual(readResults(pasted).broken, [text.startsWith(`${lines[0]}\n`) ? 9 : 8]);
  }
});
