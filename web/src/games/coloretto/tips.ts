// The guided game: each tip is given once, at the first moment that it is of use.

import { useRef } from "preact/hooks";
import { t } from "../../shared/i18n.ts";
import { canSort } from "./repeat.ts";
import { isMyTurn, scoredRounds, type Table } from "./table.ts";

function goalOf({ view }: Table): string {
  return view.options.rules === "columns" ? "co-tip-goal-columns" : "co-tip-goal-classic";
}

/** The tips that fit this moment, the most pressing first. */
function fitting(table: Table): string[] {
  const { view, me, legal, picked } = table;
  const can = (type: string) => legal.some((move) => move.type === type);
  const wild = view.columns.some(({ cards }) => cards.includes("joker") || cards.includes("golden"));
  const fits: [string, boolean][] = can("place")
    ? [["co-tip-place", true], ["co-tip-sort", canSort(view, me!)], ["co-tip-spoil", true]]
    : [
      ["co-tip-take", can("take") && picked !== null],
      ["co-tip-pass", can("pass")],
      [goalOf(table), can("draw")],
      ["co-tip-sheet", scoredRounds(view) > 0 && isMyTurn(table)],
      ["co-tip-full", can("take") && view.columns.some(({ cards, limit }) => cards.length === limit)],
      ["co-tip-gain", can("take")],
      ["co-tip-joker", can("joker")],
      ["co-tip-wild", wild && isMyTurn(table)],
      ["co-tip-out", view.players[me!].taken],
      ["co-tip-watch", !isMyTurn(table)],
      ["co-tip-last", view.options.rules === "classic" && view.sheet.length > 0 && isMyTurn(table)],
      ["co-tip-done", view.sheet.length > 0 && isMyTurn(table)],
    ];
  return fits.filter(([, fit]) => fit).map(([tip]) => tip);
}

/** A tip stays for as long as the player has the same choice before them, or waits for others. */
export function useTip(table: Table, guided: boolean, count: number): string | null {
  const given = useRef(new Set<string>()).current;
  const current = useRef<{ moment: string; tip?: string }>({ moment: "" });
  if (!guided || table.me === null || table.view.phase === "over") return null;
  const mine = isMyTurn(table);
  // Whoever starts, the goal comes first.
  if (!mine && !given.size) return t(goalOf(table));
  const moment = mine ? `${count} ${table.picked !== null}` : `waiting ${table.view.round}`;
  if (moment !== current.current.moment && (!mine || table.legal.length)) {
    const tip = given.has("co-tip-done") ? undefined : fitting(table).find((tip) => !given.has(tip));
    if (tip) given.add(tip);
    current.current = { moment, tip };
  }
  return current.current.tip ? t(current.current.tip) : null;
}
