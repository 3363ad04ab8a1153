import assert from "node:assert/strict";
import { isSecondTap, type Press } from "./secondTap.ts";

const FIRST: Press = { time: 0, place: [100, 100], control: "button", words: "Close", once: false };

function dropped(next: Partial<Press>, first: Partial<Press> = {}): boolean {
  return isSecondTap({ ...FIRST, ...first }, { ...FIRST, time: 300, place: [110, 95], ...next });
}

Deno.test("a quick second tap is dropped if the control under it is another, or says something else", () => {
  assert(dropped({ control: "dialog" }));
  assert(dropped({ words: "Next" }));
});

Deno.test("a tap that is later or elsewhere is meant, as is a key", () => {
  for (const meant of [{ time: 600 }, { place: [100, 130] }, { place: null }] as Partial<Press>[]) {
    assert(!dropped({ control: "dialog", ...meant }));
  }
});

Deno.test("a control that stays as it was can be pressed again at once, unless it is marked", () => {
  assert(!dropped({}));
  assert(dropped({}, { once: true }));
  assert(dropped({ place: null }, { once: true, place: null }));
});
