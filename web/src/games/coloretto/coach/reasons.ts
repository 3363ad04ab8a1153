// The coach's findings in words. The server sends the facts, and "you" is whoever has the move.

import { number, t } from "../../../shared/i18n.ts";
import type { Advice, Choice, Move, MoveReason } from "../../../shared/protocol.ts";
import { cardName } from "../cards.ts";
import { columnOf } from "../scene.ts";
import { signed } from "../words.ts";

export function percent(share: number, signDisplay: "auto" | "exceptZero" = "auto"): string {
  return number(share, { style: "percent", signDisplay });
}

export function reasonInWords(reason: MoveReason | null, names: string[]): string {
  if (!reason) return "";
  const points = reason.points ?? 0;
  return t(`co-why-${reason.kind}`, {
    name: names[reason.seat ?? 0],
    column: (reason.column ?? 0) + 1,
    card: reason.card ? cardName(reason.card) : "",
    count: reason.count ?? 0,
    of: reason.of ?? 0,
    others: (reason.of ?? 0) - (reason.count ?? 0),
    points,
    signed: signed(points),
  });
}

export function choiceOf({ choices }: Advice, wanted: Move): Choice | undefined {
  return choices.find(({ move }) => move.type === wanted.type && columnOf(move) === columnOf(wanted));
}

export function isSound({ grade }: Pick<Choice, "grade">): boolean {
  return grade === "best" || grade === "good";
}

/** What speaks for a sound move, or against another. Empty where the facts say nothing. */
export function whyInWords(choice: Choice, names: string[]): string {
  return reasonInWords(isSound(choice) ? choice.pro : choice.con, names);
}
