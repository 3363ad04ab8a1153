import assert from "node:assert/strict";
import { api } from "./api.ts";

function answering(answer: Response | Error): RequestInit[] {
  const asked: RequestInit[] = [];
  globalThis.fetch = (_, request) => {
    asked.push(request as RequestInit);
    return answer instanceof Error ? Promise.reject(answer) : Promise.resolve(answer);
  };
  return asked;
}

Deno.test("a body is posted as JSON, with the token", async () => {
  const asked = answering(Response.json({ code: "CODE" }));
  assert.deepEqual(await api("tables", { body: { name: "Ann" }, token: "secret" }), { code: "CODE" });
  const headers = { Authorization: "Bearer secret" };
  assert.partialDeepStrictEqual(asked, [{ method: "POST", body: '{"name":"Ann"}', headers }]);
});

Deno.test("a refusal keeps all that the server said", async () => {
  const answer = { code: "illegal_move", message: "Not now.", event: 3 };
  answering(Response.json(answer, { status: 400 }));
  await assert.rejects(api("replay"), { code: "illegal_move", answer });
});

Deno.test("a proxy's own page, or no answer, is a refusal too", async () => {
  for (const [status, code] of [[502, "offline"], [200, "offline"], [413, "too_large"]] as const) {
    answering(new Response("<html>", { status }));
    await assert.rejects(api("site"), { code });
  }
  answering(new TypeError("Failed to fetch"));
  await assert.rejects(api("site"), { code: "offline" });
});
