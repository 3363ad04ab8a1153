// For this game's `*.test.ts`: positions that can be read.

import "../../shared/testing.ts";
import type { Card, CollectorView, ColorettoView } from "../../shared/protocol.ts";
import type { Scene } from "./scene.ts";

export const NAMES = ["Ann", "Sam", "Kim"];

/** A column is its cards, and is worth a point a card to everyone; null is a closed one. */
export function position(
  columns: (string | null)[],
  more: Partial<ColorettoView> = {},
  taken: number[] = [],
) {
  return {
    options: { rules: "columns" },
    phase: "turn",
    round: 1,
    turn: 0,
    drawn: null,
    deck: { red: 9 },
    sheet: [],
    winners: [],
    players: NAMES.map((_, seat) => ({ taken: taken.includes(seat), score: 0 } as CollectorView)),
    columns: columns.map((words) => {
      const cards = (words ? words.split(" ") : []) as Card[];
      return { cards, open: words !== null, limit: null, gains: NAMES.map(() => cards.length) };
    }),
    ...more,
  } as ColorettoView;
}

/** The table as Ann has it. */
export function scene(view: ColorettoView, more: Partial<Scene> = {}): Scene {
  const rest = { legal: [], story: [], hint: null, advice: null, picked: null, hurried: false, move() {} };
  return { view, names: NAMES, marks: [0, 1, 2], me: 0, ...rest, ...more };
}
