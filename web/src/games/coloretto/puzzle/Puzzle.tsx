// The daily puzzle, which is the same for everyone, and more on request.

import { useEffect, useState } from "preact/hooks";
import { api } from "../../../shared/api.ts";
import { today } from "../../../shared/days.ts";
import { needMessages, t } from "../../../shared/i18n.ts";
import type { Puzzle } from "../../../shared/protocol.ts";
import { Button } from "../../../site/parts/Button.tsx";
import { Dialog } from "../../../site/parts/Dialog.tsx";
import { explain } from "../../../site/parts/explain.ts";
import { Waiting } from "../../../site/parts/loading.tsx";
import { Exercise } from "../coach/Exercise.tsx";
import "../index.ts";
import { Rules } from "../Rules.tsx";
import "./puzzle.css";
import standing, { markSolved } from "./solved.ts";

needMessages(import.meta.glob<string>("./locales/*.ftl", { query: "?raw", import: "default" }));

const PUZZLES = 1e9;

function namesAt({ view, advice }: Puzzle): string[] {
  const { length } = view.players;
  return view.players.map((_, seat) => t(`co-puzzle-name-${(seat - advice.seat + length) % length}`));
}

function usePuzzle(query: string): [Puzzle | Error | null, () => void] {
  const [answer, setAnswer] = useState<Puzzle | Error | null>(null);
  function ask(): void {
    setAnswer(null);
    api<Puzzle>(`puzzle?${query}`).then(setAnswer, setAnswer);
  }
  useEffect(ask, []);
  return [answer, ask];
}

/** `numbered` is null for today's. */
function OnePuzzle({ numbered, another }: { numbered: number | null; another(): void }) {
  const [day] = useState(today);
  const [streak, setStreak] = useState(0);
  const [puzzle, retry] = usePuzzle(numbered === null ? `day=${day}` : `number=${numbered}`);
  const [reading, setReading] = useState(false);
  if (!puzzle) return <Waiting />;
  if (puzzle instanceof Error) {
    return (
      <div class="waiting" role="alert">
        <p>{explain(puzzle)}</p>
        <Button does="try-again" onClick={retry}>{t("co-try-again")}</Button>
      </div>
    );
  }
  function solvedToday(): void {
    markSolved(day);
    setStreak(standing(day).streak);
  }
  const { view, advice } = puzzle;
  const rules = t(`option-coloretto-rules-${view.options.rules}`);
  return (
    <>
      <h1 class="visually-hidden">{t("page-puzzle")}</h1>
      <Exercise
        view={view}
        advice={advice}
        names={namesAt(puzzle)}
        task={t(numbered === null ? "co-puzzle-today" : "co-puzzle-more", { rules })}
        onSolved={numbered === null ? solvedToday : undefined}
      >
        {streak > 0 && <b class="co-streak">{t("co-puzzle-streak", { days: streak })}</b>}
        <Button does="another-puzzle" look="primary" onClick={another}>{t("co-puzzle-another")}</Button>
        <a class="button" href="./">{t("to-games")}</a>
      </Exercise>
      <div class="co-puzzle-rules">
        <Button does="rules" icon="rules" look="quiet" onClick={() => setReading(true)}>{t("rules")}</Button>
      </div>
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

export default function PuzzlePage() {
  const [numbered, setNumbered] = useState<number | null>(null);
  const another = () => setNumbered(Math.floor(Math.random() * PUZZLES));
  return <OnePuzzle key={numbered} numbered={numbered} another={another} />;
}
