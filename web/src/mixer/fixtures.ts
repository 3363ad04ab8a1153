// For tests: what version 1 stored and linked, which every release must open.

const folder = new URL("../../../tests/mixer/fixtures/", import.meta.url);

export const PROGRESS = JSON.parse(Deno.readTextFileSync(new URL("progress-1.json", folder)));
export const LESSON = JSON.parse(Deno.readTextFileSync(new URL("lesson-1.json", folder)));
