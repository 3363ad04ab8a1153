// The cards on this device, as `{"version": 1, "cards": [["topic", …], …]}`.

import { useEffect, useState } from "preact/hooks";
import { load, save } from "../shared/storage.ts";
import { type Card, distinct, MAX_TOPIC_LENGTH, MAX_TOPICS } from "./cards.ts";

export const KEY = "cards";
const VERSION = 1;

function isTopic(topic: unknown): boolean {
  return typeof topic === "string" && topic.trim() !== "" && [...topic].length <= MAX_TOPIC_LENGTH;
}

export function isCard(card: unknown): card is Card {
  return Array.isArray(card) && card.length > 0 && card.length <= MAX_TOPICS && card.every(isTopic);
}

function stored(): { version?: unknown; cards?: unknown } {
  return load(KEY) ?? {};
}

export function read(): Card[] {
  const { version, cards } = stored();
  return version === VERSION && Array.isArray(cards) ? distinct(cards.filter(isCard)) : [];
}

/** What a later release stored is left as it is. */
function write(cards: Card[]): boolean {
  return !(Number(stored().version) > VERSION) && save(KEY, { version: VERSION, cards });
}

/** The kept cards, which other tabs may change. If they cannot be stored, they last as long as the page. */
export function useKept(): { kept: Card[]; unsaved: boolean; keep(cards: Card[]): void } {
  const [state, setState] = useState(() => ({ kept: read(), unsaved: false }));
  useEffect(() => {
    const refresh = () => setState((old) => old.unsaved ? old : { kept: read(), unsaved: false });
    addEventListener("storage", refresh);
    return () => removeEventListener("storage", refresh);
  }, []);
  return { ...state, keep: (kept) => setState({ kept, unsaved: !write(kept) }) };
}
