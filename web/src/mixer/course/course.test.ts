import { speak } from "../../shared/testing.ts";
import assert from "node:assert/strict";
import { passes, zeros } from "../../mixing/color.ts";
import { t } from "../../shared/i18n.ts";
import { decodeLesson, encodeLesson, type Lesson, lessonCode } from "../lessons/link.ts";
import { labelsOf, roundsOf, titleOf, triesOf } from "../lessons/rounds.ts";
import { EMPTY, runsOf, withLesson } from "../progress/progress.ts";
import { codesOf, COURSE } from "./ready.ts";

const LANGUAGES = ["en", "zh-Hans", "zh-Hant", "fa"] as const;
/** "Tints, shades and tones" in Simplified Chinese, from when a link held its words. */
const WORDED =
  "1.eJxdzjEOwjAMBdC7eP5D4gaTnCXKgqjYK9jp2gGpYmJAqjgBI6LiNFCV3gI1GagyePH78renoenGy-t9rIemm_r28zjNm_pOoG25FoLFCvvqUMJ7z2xQMAoOoGq3IdD4vFGA92wUtMRZWroeE1oztEBL5lPfJhcLJ3C5z78kV9COwebf8D1flw0Co2BtxrEghB_xNlq3";

Deno.test("each lesson has a link, can be passed, and does not begin passed", () => {
  for (const { lesson, choices } of COURSE) {
    assert.deepEqual(decodeLesson(encodeLesson(lesson)), lesson);
    assert(
      roundsOf(lesson).every((one) =>
        passes(one, one.solution) && !passes(one, one.start ?? zeros(one.mode))
      ),
    );
    assert.equal(choices.filter(({ right }) => right).length, 1);
  }
});

Deno.test("each language has a label for every target, and a name for every choice", async () => {
  for (const language of LANGUAGES) {
    await speak(language, "mixer/course");
    for (const { id, lesson, choices } of COURSE) {
      assert.equal(labelsOf(lesson).length, lesson.targets.length);
      assert.equal(t(`ready-${id}-choices`).split(" | ").length, choices.length);
    }
  }
});

Deno.test("the lessons keep their codes, under which progress and results are stored", () => {
  assert.equal(
    COURSE.map(({ codes }) => codes[0]).join(" "),
    "LEAA6BBBC LE65A0AA7 L30DEB024 LBF090E07 LC0AC957A LD037DEE7 LCBDB4308 L1FE69006 L7C1C3C21 L26C26CB2",
  );
});

Deno.test("a link and progress from any language are the same lesson in another", async () => {
  await speak("en", "mixer/course");
  const [worded, { lesson }] = [decodeLesson(WORDED) as Lesson, COURSE.find(({ id }) => id === "tints")!];
  assert.deepEqual([titleOf(worded), codesOf(worded)], ["Tints, shades and tones", codesOf(lesson)]);
  const progress = { ...EMPTY, lessons: { [lessonCode(worded)]: [[[224, 32, 32]], []] } };
  assert.equal(triesOf(progress, lesson, roundsOf(lesson)).length, 2);
  assert.deepEqual(runsOf(withLesson(progress, codesOf(lesson), "", []), ...codesOf(lesson)), [[]]);
});
