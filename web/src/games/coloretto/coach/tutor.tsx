// The tutor looks over each move against bots, and asks before a blunder.

import { useEffect, useState } from "preact/hooks";
import type { BoardProps } from "../../../board/board.ts";
import { t } from "../../../shared/i18n.ts";
import type { Advice, AdvisedHint, Choice, Move } from "../../../shared/protocol.ts";
import { Button } from "../../../site/parts/Button.tsx";
import { Dialog } from "../../../site/parts/Dialog.tsx";
import { tutoring } from "../manifest/choice.ts";
import { spoilRating } from "../manifest/rating.ts";
import { choiceOf, figuresOf, whyInWords } from "./reasons.ts";

/** Less than a person takes to move, and more than the page takes to repeat a move for them. */
const GLANCE_MS = 200;

export function canTutor({ seats, seat, askHint }: BoardProps): boolean {
  return askHint !== null && seats.every(({ bot }, other) => bot || other === seat);
}

/** What to call in place of `move`, and the question while one is being asked. A late tutor holds up no move. */
export function useTutor(board: BoardProps) {
  const { count, legal, seats, gameId } = board;
  const [known, setKnown] = useState<{ count: number; advice: Advice }>();
  const [doubted, setDoubted] = useState<{ count: number; choice: Choice } | null>(null);
  const watching = tutoring.value && canTutor(board) && legal.length > 1;
  useEffect(() => {
    if (!watching) return;
    spoilRating(gameId!);
    const timer = setTimeout(() => {
      board.ask<AdvisedHint>({ type: "hint" }).then(({ advice }) => setKnown({ count, advice }), () => {});
    }, GLANCE_MS);
    return () => clearTimeout(timer);
  }, [watching, count]);

  function move(wanted: Move): void {
    const choice = watching && known?.count === count && choiceOf(known.advice, wanted);
    if (choice && choice.grade === "blunder") setDoubted({ count, choice });
    else board.move(wanted);
  }
  const choice = doubted?.count === count && doubted.choice;
  const close = () => setDoubted(null);
  const question = choice && (
    <Dialog title={t("co-tutor-sure")} onClose={close}>
      <p>
        {t("co-tutor-warning", figuresOf(known!.advice, choice))}{" "}
        {whyInWords(choice, seats.map(({ name }) => name))}
      </p>
      <div class="row fill">
        <Button does="think-again" look="primary" onClick={close}>{t("co-tutor-think")}</Button>
        <Button does="play-anyway" onClick={() => (close(), board.move(choice.move))}>
          {t("co-tutor-play")}
        </Button>
      </div>
    </Dialog>
  );
  return { move, question };
}
