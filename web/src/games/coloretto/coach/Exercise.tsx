// A position to find the best move in: a puzzle, or a mistake to try again.

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Refusal } from "../../../shared/api.ts";
import { t } from "../../../shared/i18n.ts";
import type { Advice, Choice, ColorettoView } from "../../../shared/protocol.ts";
import { Button } from "../../../site/parts/Button.tsx";
import { Board } from "../Board.tsx";
import { moveInWords } from "../words.ts";
import { choiceOf, isSound, percent, whyInWords } from "./reasons.ts";

interface Props {
  view: ColorettoView;
  advice: Advice;
  names: string[];
  task: string;
  /** The player has found a sound move, rather than been shown one. */
  onSolved?(): void;
  /** The buttons that lead on, once the answer is out. */
  children: ComponentChildren;
}

function Verdict({ choice, names, children }: Pick<Props, "names" | "children"> & { choice: Choice }) {
  const words = useRef<HTMLParagraphElement>(null);
  // The button that had the focus has gone.
  useLayoutEffect(() => words.current!.focus({ preventScroll: true }), [choice]);
  const details = {
    move: moveInWords(choice.move),
    chance: percent(choice.chance),
    best: percent(choice.chance + choice.cost),
  };
  return (
    <div class="co-verdict" data-sound={isSound(choice)}>
      <p ref={words} tabIndex={-1}>
        <b>{t(`co-grade-${choice.grade}`)}</b>{" "}
        {t(choice.grade === "best" ? "co-verdict-best" : "co-verdict-less", details)}{" "}
        {whyInWords(choice, names)}
      </p>
      <div class="row fill">{children}</div>
    </div>
  );
}

export function Exercise({ view, advice, names, task, onSolved, children }: Props) {
  const [tried, setTried] = useState<Choice | null>(null);
  const [best] = advice.choices;
  const answered = tried !== null && isSound(tried);
  function attempt(choice: Choice): void {
    if (isSound(choice)) onSolved?.();
    setTried(choice);
  }
  const verdict = tried && (
    <Verdict choice={tried} names={names}>
      {answered ? children : (
        <>
          <Button does="try-again" look="primary" onClick={() => setTried(null)}>{t("co-try-again")}</Button>
          <Button does="show-best" onClick={() => setTried(best)}>{t("co-show-best")}</Button>
        </>
      )}
    </Verdict>
  );
  return (
    <Board
      mode="play"
      view={view}
      options={{}}
      seat={advice.seat}
      seats={names.map((name, mark) => ({ name, mark, bot: false, online: true }))}
      waiting={[advice.seat]}
      legal={tried ? [] : advice.choices.map(({ move }) => move)}
      move={(move) => attempt(choiceOf(advice, move)!)}
      count={0}
      recent={[]}
      translations={{}}
      guessed={[]}
      guided={false}
      hint={answered ? { move: best.move, advice } : null}
      askHint={null}
      ask={() => Promise.reject(new Refusal("no_game"))}
      exercise={{ task, verdict }}
    />
  );
}
