import "../shared/testing.ts";
import assert from "node:assert/strict";
import { readCode } from "./routes.ts";

Deno.test("a code is read in any case, spacing or digits, or from its link", () => {
  for (const typed of [" ab۲-c۳d ", "ＡＢ２Ｃ３Ｄ", "Come and play: https://example.org/t/AB2C3D?x=1"]) {
    assert.equal(readCode(typed), "AB2C3D");
  }
});
