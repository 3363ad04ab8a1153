import "../shared/testing.ts";
import assert from "node:assert/strict";
import { sealed } from "../shared/links.ts";
import { mended, pathIn } from "./addresses.ts";

const SITE = "https://example.org/games/";
const TOKEN = "Zm9v-YmFy_0123456789abcdefghijk_";
const TABLE = "t/BC2D3F";
const PRIVATE = `${TABLE}#seat=${TOKEN}`;
const ENDINGS = [
  ...[
    ".",
    "...",
    "。",
    "，八点开始",
    "，8点开始",
    "八点",
    "،",
    "؟",
    "!",
    "?",
    ")",
    "）",
    "」",
    ">",
    '"',
    "*",
  ],
  ...["🎉", "\u200f", "\u200b", " see you", "\n", "%", "%E3%80"],
];

Deno.test("a link leads to the same place with the end of a sentence stuck to it", () => {
  for (const address of [TABLE, `${TABLE}?tv`, PRIVATE, "?page=puzzle", "replay?table=BC2D3F&game=2"]) {
    for (const ending of ENDINGS) {
      assert.equal(mended(new URL(address + ending, SITE).href.slice(SITE.length)), address, ending);
    }
  }
});

Deno.test("a code and a token end where their length does", () => {
  assert.equal(mended(`${TABLE}8点开始`), TABLE);
  assert.equal(mended(`${PRIVATE}_thanks`), PRIVATE);
});

Deno.test("a link survives being escaped, tagged or sealed", () => {
  for (
    const [arrived, meant] of [
      [`${TABLE}%23seat%3D${TOKEN}`, PRIVATE],
      [`${TABLE}/#seat=${TOKEN}?from=groupmessage`, PRIVATE],
      [`${TABLE}?openExternalBrowser=1#seat=${TOKEN}`, `${TABLE}?openExternalBrowser=1#seat=${TOKEN}`],
      [`${TABLE}%3Ftv`, `${TABLE}?tv`],
      [`${TABLE}?tv?from=singlemessage`, `${TABLE}?tv&from=singlemessage`],
      ["replay?table=BC2D3F&amp;game=2", "replay?table=BC2D3F&game=2"],
      ["t/bc2-d۳f", TABLE],
      [sealed(PRIVATE), PRIVATE],
    ]
  ) assert.equal(mended(arrived), meant);
  assert.match(sealed(PRIVATE), /[A-Z]$/);
});

Deno.test("a fragment that describes a new table is left as it is", () => {
  const address = `#${new URLSearchParams({ new: '{"name": "Ｑ & A? #1"}' })}`;
  assert.equal(mended(address), address);
});

Deno.test("the code box reads a code in any case, spacing or digits, or out of a message", () => {
  for (
    const typed of [
      " bc۲-d۳f ",
      "ＢＣ２Ｄ３Ｆ",
      "Come at 8! The code is bc2d3f.",
      "代码BC2D3F，八点开始",
      "کد میز: \u2068BC۲D۳F\u2069",
      "Table BC2D3F, or ring 234567",
      `来玩吧${SITE}${TABLE}，八点开始`,
      `Join BC2D3F: [${SITE}${TABLE}](${SITE}${TABLE})`,
      `https://out.example.com/?to=${encodeURIComponent(SITE + TABLE)}`,
    ]
  ) assert.equal(pathIn(typed), TABLE, typed);
});

Deno.test("a private link in the code box keeps its seat", () => {
  for (const ending of ENDINGS) assert.equal(pathIn(`Mine: ${SITE}${PRIVATE}${ending}`), PRIVATE);
  assert.equal(pathIn(`${SITE}${TABLE} and yours is ${SITE}${PRIVATE}`), PRIVATE);
});

Deno.test("the code box does not choose between two tables, or make one of a sentence", () => {
  const two = `${SITE}${TABLE} or ${SITE}t/GH4J5K`;
  for (const typed of ["", " - ", "See you all at eight", "BC2D3F or GH4J5K", two]) {
    assert.equal(pathIn(typed), null, typed);
  }
  assert.equal(pathIn("bc2d3"), "t/BC2D3");
});
