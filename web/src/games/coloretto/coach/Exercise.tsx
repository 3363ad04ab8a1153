// A position to find the best move in: a puzzle, or a mistake to try again.

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Refusal } from "../../../shared/api.ts";
import { t } from "../../../shared/i18n.ts";
import type { Advice, Choice, ColorettoView } from "../../../shared/protocol.ts";
import { Button } from "../../../site/parts/Button.tsx";
import { Dialog } from "../../../site/parts/Dialog.tsx";
import { Board } from "../Board.tsx";
import { Rules } from "../Rules.tsx";
import { choiceOf, figuresOf, isSound, whyInWords } from "./reasons.ts";

interface Props {
  view: ColorettoView;
  advice: Advice;
  names: string[];
  /** The seat that is called "you". */
  nameless?: number;
  task: string;
  onFirstTry?(right: boolean): void;
  /** The buttons that lead on, once the answer is out. */
  children: ComponentChildren;
}

function Verdict(
  { advice, choice, names, children }: Pick<Props, "advice" | "names" | "children"> & { choice: Choice },
) {
  const words = useRef<HTMLParagraphElement>(null);
  // The button that had the focus has gone.
  useLayoutEffect(() => words.current!.focus({ preventScroll: true }), [choice]);
  return (
    <div class="co-verdict" data-sound={isSound(choice)}>
      <p ref={words} tabIndex={-1}>
        <b>{t(`co-grade-${choice.grade}`)}</b>{" "}
        {t(choice.grade === "best" ? "co-verdict-best" : "co-verdict-less", figuresOf(advice, choice))}{" "}
        {whyInWords(choice, names)}
      </p>
      <div class="row fill">{children}</div>
    </div>
  );
}

function RulesButton({ view }: { view: ColorettoView }) {
  const [reading, setReading] = useState(false);
  return (
    <>
      <Button does="rules" icon="rules" look="quiet" label={t("rules")} onClick={() => setReading(true)} />
      {reading && (
        <Dialog
          title={t("rules-of", { game: t("game-coloretto") })}
          onClose={() => setReading(false)}
        >
          <Rules options={{ ...view.options }} seats={view.players.length} />
        </Dialog>
      )}
    </>
  );
}

export function Exercise({ view, advice, names, nameless, task, onFirstTry, children }: Props) {
  const [tried, setTried] = useState<Choice | null>(null);
  const tries = useRef(0);
  const [best] = advice.choices;
  const answered = tried !== null && isSound(tried);
  function attempt(choice: Choice): void {
    if (tries.current++ === 0) onFirstTry?.(isSound(choice));
    setTried(choice);
  }
  const verdict = tried && (
    <Verdict advice={advice} choice={tried} names={names}>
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
      seats={names.map((name, mark) => ({
        name,
        mark,
        bot: false,
        online: true,
        nameless: mark === nameless,
      }))}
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
      exercise={{ task, verdict, tools: <RulesButton view={view} /> }}
    />
  );
}
