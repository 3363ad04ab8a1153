import assert from "node:assert/strict";
import { lookAlike } from "./names.ts";

Deno.test("names look alike in any case, spacing, digits or keyboard", () => {
  assert(lookAlike("Ann Lee", "annlee"));
  assert(lookAlike("علي ۲", "علی 2"));
  assert(!lookAlike("Ann", "Anna"));
});
