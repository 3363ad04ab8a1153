import { plain, speak } from "./testing.ts";
import assert from "node:assert/strict";
import { listed, nearestLanguage, number, t } from "./i18n.ts";

Deno.test("the language is the first of the browser's that there is, or else English", () => {
  const tags = [["zh-HK"], ["zh"], ["zh-Hans-HK"], ["yue"], ["de", "fa-AF"], ["en-GB", "fa"], ["de"]];
  assert.deepEqual(tags.map(nearestLanguage), ["zh-Hant", "zh-Hans", "zh-Hans", "zh-Hant", "fa", "en", "en"]);
});

Deno.test("Persian has its own digits, and no comma before the last of a list", async () => {
  await speak("fa");
  assert.equal(plain(listed(["A", "B", "C"]))!.replaceAll("\u200f", ""), "A، B و C");
  assert.match(number(-10), /^\u2066\u200e?−۱۰\u2069$/);
  assert.partialDeepStrictEqual(document.documentElement, { lang: "fa", dir: "rtl" });
});

Deno.test("a list reads as the browser's own would, where it has one", async () => {
  for (const code of ["en", "zh-Hans", "zh-Hant"] as const) {
    await speak(code);
    for (const items of [[], ["A"], ["A", "B"], ["A", "B", "C", "D"]]) {
      assert.equal(plain(listed(items)), new Intl.ListFormat(code).format(items));
    }
  }
});

Deno.test("a message gives the server's limits, in the reader's digits and the unit that it names", async () => {
  await speak("fa", "cards");
  assert.match(plain(t("cards-table-full"))!, /۵۰۰ کارت و ۲۵۶ کیلوبایت/);
});
