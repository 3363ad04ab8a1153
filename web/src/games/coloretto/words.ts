// The table in sentences, for the status line and for screen readers.

import { listed, number, t } from "../../shared/i18n.ts";
import type { Move } from "../../shared/protocol.ts";
import { cardName } from "./cards.ts";
import { columnOf, isMyTurn, type Scene } from "./scene.ts";

export function signed(points: number): string {
  return number(points, { signDisplay: "exceptZero" });
}

/** A move as advice: "take column 2". */
export function moveInWords(move: Move): string {
  return t(`co-move-${move.type}`, { column: (columnOf(move) ?? 0) + 1 });
}

export function outcomeInWords({ view, names, nameless = -1 }: Scene): string {
  return t(view.winners.includes(nameless) ? "co-you-won" : "co-winners", {
    count: view.winners.length,
    names: listed(view.winners.map((seat) => names[seat])),
    points: number(view.players[view.winners[0]].score),
  });
}

export function turnInWords(scene: Scene): string {
  const { view, names } = scene;
  if (view.phase === "over") return outcomeInWords(scene);
  if (view.turn === scene.nameless) return t("your-turn");
  return t(isMyTurn(scene) ? "co-your-turn" : "co-their-turn", { name: names[view.turn] });
}

/** What the player can do now, or null when it is not for them to do anything. */
export function promptInWords(scene: Scene): string | null {
  const { view, legal, hint, picked, hurried } = scene;
  if (hurried && !legal.length) return t("co-prompt-hurried");
  if (scene.me === null && view.columns.some(({ cards }) => cards.length)) return t("co-prompt-watch");
  if (!legal.length) return null;
  const can = (type: string) => legal.some((move) => move.type === type);
  if (view.drawn) return t("co-prompt-place", { card: cardName(view.drawn) });
  if (can("pass")) return t("co-prompt-joker");
  if (picked !== null) {
    const withJoker = hint?.type === "joker" && hint.column === picked;
    return t(withJoker ? "co-prompt-confirm-joker" : "co-prompt-confirm", { column: picked + 1 });
  }
  if (!can("draw")) return t("co-prompt-take");
  return t(can("take") ? "co-prompt-choose" : "co-prompt-draw");
}
