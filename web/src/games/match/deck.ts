import { useEffect, useState } from "preact/hooks";
import { api } from "../../shared/api.ts";
import type { Language } from "../../shared/i18n.ts";

const RETRY_MS = 2000;
const decks = new Map<Language, string[][]>();

async function fetchDeck(code: Language): Promise<string[][]> {
  const deck = await api<string[][]>(`prompts/${code}`);
  decks.set(code, deck);
  return deck;
}

/** The prompt cards in a language. It asks until they come, and meanwhile gives the last language's. */
export function useDeck(code: Language): string[][] | null {
  const [last, setLast] = useState(decks.get(code) ?? null);
  const [failures, setFailures] = useState(0);
  useEffect(() => {
    if (decks.has(code)) return;
    let retry: ReturnType<typeof setTimeout>;
    fetchDeck(code).then(setLast, () => retry = setTimeout(setFailures, RETRY_MS, failures + 1));
    return () => clearTimeout(retry);
  }, [code, failures]);
  return decks.get(code) ?? last;
}
