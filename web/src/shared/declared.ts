// What the server declares of its games, and its limits.

const span = (from: number, to: number) => Array.from({ length: to - from + 1 }, (_, index) => from + index);
const WORDS = [
  { key: "referee", values: ["strict", "names", "off"], usual: "strict" },
  { key: "deck", values: ["standard", "anniversary", "none"], usual: "standard" },
  { key: "blanks", values: span(0, 2), usual: 0 },
];

export const GAMES = {
  coloretto: {
    seats: [2, 5],
    secrets: false,
    levels: true,
    fields: {
      columns: [
        { key: "rounds", values: [null, ...span(1, 5)], usual: null },
        { key: "scoring", values: ["final", "cumulative", "fresh"], usual: "final" },
        { key: "column_limit", values: [null, ...span(3, 6)], usual: null },
      ],
      classic: [
        { key: "side", values: ["brown", "gray"], usual: "brown" },
        { key: "golden_joker", values: [false, true], usual: false },
      ],
    },
  },
  match: {
    seats: [2, 7],
    secrets: true,
    levels: false,
    fields: {
      match: [
        { key: "edition", values: ["chinese", "international"], usual: "chinese" },
        { key: "level", values: [null, ...span(1, 5)], usual: null },
        { key: "hand", values: span(5, 15), usual: 10 },
        { key: "questions", values: span(1, 15), usual: 5 },
        { key: "redraw", values: [false, true], usual: false },
        ...WORDS,
      ],
    },
  },
  master: { seats: [4, 6], secrets: true, levels: false, fields: { master: WORDS } },
} as const;

export const LIMITS = { name: 40, chat: 300 } as const;
