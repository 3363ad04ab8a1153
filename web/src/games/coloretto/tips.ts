// The guided game: each tip is given once, at the first moment that it is of use.

import { useRef } from "preact/hooks";
import { listed, number, t } from "../../shared/i18n.ts";
import { canSort } from "./repeat.ts";
import { isMyTurn, type Scene, scoredRounds } from "./scene.ts";
import { scaleOf } from "./ScoringCard.tsx";

function goalOf({ view }: Scene): string {
  return view.options.rules === "columns" ? "co-tip-goal-columns" : "co-tip-goal-classic";
}

/** The tips that fit this moment, the most pressing first. */
function fitting(scene: Scene): string[] {
  const { view, me, legal, picked } = scene;
  const can = (type: string) => legal.some((move) => move.type === type);
  const wild = view.columns.some(({ cards }) => cards.includes("joker") || cards.includes("golden"));
  const fits: [string, boolean][] = can("place")
    ? [["co-tip-place", true], ["co-tip-sort", canSort(view, me!)], ["co-tip-spoil", true]]
    : [
      ["co-tip-take", can("take") && picked !== null],
      [view.last_round ? "co-tip-pass-last" : "co-tip-pass", can("pass")],
      [goalOf(scene), can("draw")],
      ["co-tip-sheet", scoredRounds(view) > 0 && isMyTurn(scene)],
      ["co-tip-full", can("take") && view.columns.some(({ cards, limit }) => cards.length === limit)],
      ["co-tip-gain", can("take")],
      ["co-tip-joker", can("joker")],
      ["co-tip-wild", wild && isMyTurn(scene)],
      ["co-tip-out", view.players[me!].taken],
      ["co-tip-watch", !isMyTurn(scene)],
      ["co-tip-last", view.options.rules === "classic" && view.sheet.length > 0 && isMyTurn(scene)],
      ["co-tip-done", view.sheet.length > 0 && isMyTurn(scene)],
    ];
  return fits.filter(([, fit]) => fit).map(([tip]) => tip);
}

/** A tip stays for as long as the player has the same choice before them, or waits for others. */
export function useTip(scene: Scene, guided: boolean, count: number): string | null {
  const given = useRef(new Set<string>()).current;
  const current = useRef<{ moment: string; tip?: string }>({ moment: "" });
  if (!guided || scene.me === null || scene.view.phase === "over") return null;
  const mine = isMyTurn(scene);
  // Whoever starts, the goal comes first.
  const words = { scale: listed(scaleOf(scene.view.options).map((points) => number(points))) };
  if (!mine && !given.size) return t(goalOf(scene), words);
  const moment = mine ? `${count} ${scene.picked !== null}` : `waiting ${scene.view.round}`;
  if (moment !== current.current.moment && (!mine || scene.legal.length)) {
    const tip = given.has("co-tip-done") ? undefined : fitting(scene).find((tip) => !given.has(tip));
    if (tip) given.add(tip);
    current.current = { moment, tip };
  }
  return current.current.tip ? t(current.current.tip, words) : null;
}
