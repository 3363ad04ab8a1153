// For `*.test.ts`, which import it first: as much of a browser as the pages' logic needs.

import type { Language } from "./i18n.ts";

const stored = new Map<string, string>();
const standIns = {
  document: { baseURI: "https://example.org/games/", hidden: false, documentElement: {} },
  history: { state: null, replaceState() {} },
  localStorage: {
    getItem: (key: string) => stored.get(key) ?? null,
    setItem: (key: string, value: string) => stored.set(key, value),
    key: (at: number) => [...stored.keys()][at],
    get length() {
      return stored.size;
    },
    clear: () => stored.clear(),
  },
};
for (const [name, value] of Object.entries(standIns)) Object.defineProperty(globalThis, name, { value });

/** Loads the messages of these folders of `web/src`. From then on, one that is missing fails the test. */
export async function speak(code: Language, ...folders: string[]): Promise<void> {
  const { addMessages, chooseLanguage } = await import("./i18n.ts");
  const files = folders.map((folder) => new URL(`../${folder}/locales/${code}.ftl`, import.meta.url));
  console.error = (complaint) => {
    throw new Error(complaint);
  };
  await chooseLanguage(code);
  await addMessages(Object.fromEntries(files.map((file) => [file.pathname, () => Deno.readTextFile(file)])));
}

/** Text as it is read: without the marks that isolate names and numbers. */
export function plain(text: string | null | undefined): string | undefined {
  return text?.replace(/[\u2066-\u2069]/g, "");
}
