import "../../shared/testing.ts";
import assert from "node:assert/strict";
import { speak } from "../../shared/testing.ts";
import { type Language, LANGUAGES, t } from "../../shared/i18n.ts";
import { isNameless, lookAlike, shownNames } from "./names.ts";

Deno.test("names look alike in any case, spacing, digits or keyboard", () => {
  assert(lookAlike("Ann Lee", "annlee"));
  assert(lookAlike("علي ۲", "علی 2"));
  assert(lookAlike("علی\u200cاکبر", "علي اكبر"));
  assert(lookAlike("\uff33am\u200b", "Sam"));
  assert(!lookAlike("Ann", "Anna"));
});

Deno.test("bots have names in the reader's script, and never one that a person has", async () => {
  const players = [
    { name: "پیکسل" },
    { name: "Easel" },
    ...["Pixel", "Prism", "Pixel 2"].map((name) => ({ name, bot: "easy" })),
  ];
  await speak("fa", "site");
  assert.deepEqual(shownNames(players), ["پیکسل", "Easel", "پیکسل ۲", "منشور", "پیکسل ۳"]);
  await speak("en", "site");
  assert.deepEqual(shownNames(players), players.map(({ name }) => name));
});

Deno.test("someone who gave no name is known as such in every language", async () => {
  for (const code of Object.keys(LANGUAGES) as Language[]) {
    await speak(code, "site");
    assert(isNameless(t("nameless")), code);
  }
});
