import assert from "node:assert/strict";
import { deflateSync } from "node:zlib";
import { LESSON } from "../fixtures.ts";
import { decodeLesson, encodeLesson, lessonCode } from "./link.ts";

const { link, lesson, code } = LESSON;
const linkTo = (value: unknown) => "1." + deflateSync(JSON.stringify(value)).toString("base64url");

Deno.test("a version 1 lesson link opens", () => {
  assert.deepEqual(decodeLesson(link), lesson);
  assert.equal(lessonCode(lesson), code);
  assert.deepEqual(decodeLesson(encodeLesson(lesson)), lesson);
});

Deno.test("a link survives mail and punctuation", () => {
  for (
    const worn of [
      link + ").",
      link.slice(0, 40) + "%20" + link.slice(40),
      link + "。",
      link + "%E3%80",
      ...[1, 2, 3, 4].map((length) => `${link} ${"x".repeat(length)}`),
    ]
  ) {
    assert.deepEqual(decodeLesson(worn), lesson);
  }
});

Deno.test("a link cut or changed anywhere is damaged", () => {
  // The last characters are only the checksum.
  for (let end = 0; end < link.length - 8; end++) {
    assert.equal(decodeLesson(link.slice(0, end)), "damaged");
  }
  for (let at = 2; at < link.length; at++) {
    const opened = decodeLesson([...link].with(at, link[at] === "A" ? "B" : "A").join(""));
    // A few bits only pad the end.
    if (opened !== "damaged") assert.deepEqual(opened, lesson);
  }
});

Deno.test("a link to an impossible lesson is damaged", () => {
  const target = [[1, 2, 3], "rgb", ""];
  const sound: unknown[] = ["", "de76", 3, 2, true, [target]];
  assert.equal(typeof decodeLesson(linkTo(sound)), "object");
  const faults = [
    [7, "x".repeat(200_000)],
    ["toString"],
    [0, "3"],
    [0],
    [null],
    [[], Array(101).fill(target), [[[1, 2, 256], "rgb", ""]], [[[1, 2, 3], "hsl", ""]], [null]],
  ];
  for (const [field, values] of faults.entries()) {
    for (const value of values) assert.equal(decodeLesson(linkTo(sound.with(field, value))), "damaged");
  }
});

Deno.test("a link from a newer release says so", () => {
  assert.equal(decodeLesson("2.abc"), "newer");
});
