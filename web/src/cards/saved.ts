// The player's own cards, as a part of the save file.

import { isListOf } from "../shared/json.ts";
import type { SavedPart } from "../shared/storage.ts";
import { type Card, distinct } from "./cards.ts";
import { isCard, KEY, read } from "./kept.ts";

const withCards = (more: Card[]) => ({ version: 1, cards: distinct([...read(), ...more]) });

const savedCards: SavedPart<{ cards: Card[] }> = {
  key: KEY,
  name: "cards",
  read: () => withCards([]),
  isWhole: ({ cards }) => isListOf(cards, isCard),
  merged: ({ cards }) => withCards(cards),
  count: () => read().length,
};

export default [savedCards];
