import assert from "node:assert/strict";
import { withRoom } from "./marks.ts";

Deno.test("a mistake gives way to a costlier one beside it, but not to one that is left out itself", () => {
  assert.deepEqual(withRoom([0.5, 0.55, 0.1, 0.6, 0.47]), [0, 2, 3]);
});
