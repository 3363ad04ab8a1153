// The coach's findings in words. The server sends the facts, and "you" is whoever has the move.

import { number, t } from "../../../shared/i18n.ts";
import type { Advice, Choice, Move, MoveReason } from "../../../shared/protocol.ts";
import { cardName } from "../cards.ts";
import { columnOf } from "../scene.ts";
import { moveInWords, signed } from "../words.ts";

export function percent(share: number): string {
  return number(share, { style: "percent" });
}

function leadInWords(points: number): string {
  return t(points > 0 ? "co-lead-ahead" : points < 0 ? "co-lead-behind" : "co-lead-level", {
    points: Math.abs(points),
  });
}

export function reasonInWords(reason: MoveReason | null, names: string[]): string {
  if (!reason) return "";
  const points = reason.points ?? 0;
  const follows = reason.kind === "trails" ? leadInWords : percent;
  return t(`co-why-${reason.kind}`, {
    name: names[reason.seat ?? 0],
    column: (reason.column ?? 0) + 1,
    card: reason.card ? cardName(reason.card) : "",
    count: reason.count ?? 0,
    of: reason.of ?? 0,
    others: (reason.of ?? 0) - (reason.count ?? 0),
    points,
    signed: signed(points),
    bonus: reason.bonus ?? 0,
    after: follows(reason.after ?? 0),
    instead: follows(reason.instead ?? 0),
  });
}

export function choiceOf({ choices }: Advice, wanted: Move): Choice | undefined {
  return choices.find(({ move }) => move.type === wanted.type && columnOf(move) === columnOf(wanted));
}

/** A move with the chances after it and after the best, as every message about it gives them. */
export function figuresOf({ choices: [best] }: Advice, { move, chance }: Choice) {
  return { move: moveInWords(move), chance: percent(chance), best: percent(best.chance) };
}

export function isSound({ grade }: Pick<Choice, "grade">): boolean {
  return grade === "best" || grade === "good";
}

/** What speaks for a sound move, or against another. */
export function whyInWords(choice: Choice, names: string[]): string {
  return reasonInWords(isSound(choice) ? choice.pro ?? choice.con : choice.con, names);
}
