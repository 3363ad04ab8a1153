import "../../shared/testing.ts";
import assert from "node:assert/strict";
import { lookAlike } from "./names.ts";

Deno.test("names look alike in any case, spacing, digits or keyboard", () => {
  assert(lookAlike("Ann Lee", "annlee"));
  assert(lookAlike("علي ۲", "علی 2"));
  assert(lookAlike("علی\u200cاکبر", "علي اكبر"));
  assert(lookAlike("\uff33am\u200b", "Sam"));
  assert(!lookAlike("Ann", "Anna"));
});
