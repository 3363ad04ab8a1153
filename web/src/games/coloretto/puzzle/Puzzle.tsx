// Three puzzles a day, which are the same for everyone who plays a rule set, and more on request.

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { api } from "../../../shared/api.ts";
import { useToday } from "../../../shared/days.ts";
import { DIFFICULTIES } from "../../../shared/declared.ts";
import { needMessages, t } from "../../../shared/i18n.ts";
import type { Puzzle } from "../../../shared/protocol.ts";
import { Button } from "../../../site/parts/Button.tsx";
import { Exercise } from "../coach/Exercise.tsx";
import { Fetched } from "../coach/Fetched.tsx";
import "../coach/page.css";
import "../index.ts";
import { playedRules } from "../manifest/choice.ts";
import { type Day, isFinished, keepDay, keptDays } from "./days.ts";
import { Overview } from "./Overview.tsx";
import "./puzzle.css";

needMessages(import.meta.glob<string>("./locales/*.ftl", { query: "?raw", import: "default" }));

const PUZZLES = 1e9;

/** A day's puzzle by its place among the three, or a numbered one. */
type Which = { place: number; number?: number };

interface Props {
  query: string;
  task: string;
  onFirstTry?(right: boolean): void;
  children: ComponentChildren;
}

function OnePuzzle({ query, ...rest }: Props) {
  return (
    <Fetched key={query} fetch={() => api<Puzzle>(`puzzle?${query}`)}>
      {({ view, advice }) => {
        const { length } = view.players;
        const names = view.players.map((_, seat) =>
          seat === advice.seat ? t("co-you") : t(`co-puzzle-name-${(seat - advice.seat + length) % length}`)
        );
        return <Exercise view={view} advice={advice} names={names} nameless={advice.seat} {...rest} />;
      }}
    </Fetched>
  );
}

function Puzzles() {
  const today = useToday();
  const [{ date, onTime }, setDate] = useState({ date: today, onTime: true });
  // Also held here, for a device that stores nothing.
  const [tried, setTried] = useState<Record<string, Day>>({});
  const day = keptDays().days[date] ?? tried[date] ?? { rules: playedRules.value, marks: [] };
  const next = isFinished(day) ? null : { place: day.marks.length };
  const [which, setWhich] = useState<Which | null>(next);
  const any = (count: number) => Math.floor(Math.random() * count);
  const another = () => setWhich({ place: any(DIFFICULTIES.length), number: any(PUZZLES) });
  if (!which) {
    const choose = (date: string) => setDate({ date, onTime: date === today });
    return (
      <Overview
        today={today}
        date={date}
        day={day}
        choose={choose}
        play={() => setWhich(next)}
        another={another}
      />
    );
  }

  const { place, number } = which;
  const daily = number === undefined;
  const [rules, difficulty] = [daily ? day.rules : playedRules.value, DIFFICULTIES[place]];
  function mark(right: boolean): void {
    const marked = { rules, marks: [...day.marks.slice(0, place), right] };
    keepDay(date, marked, onTime);
    setTried({ ...tried, [date]: marked });
  }
  const words = { rules: t(`option-coloretto-rules-${rules}`), difficulty: t(`co-puzzle-${difficulty}`) };
  return (
    <>
      <OnePuzzle
        query={`${daily ? `day=${date}` : `number=${number}`}&rules=${rules}&difficulty=${difficulty}`}
        task={daily
          ? t("co-puzzle-daily", { ...words, place: place + 1, of: DIFFICULTIES.length })
          : t("co-puzzle-more", words)}
        onFirstTry={daily ? mark : undefined}
      >
        {daily
          ? (
            <Button does="next-puzzle" look="primary" onClick={() => setWhich(next)}>
              {t(next ? "co-puzzle-next" : "co-puzzle-result")}
            </Button>
          )
          : <Button does="another-puzzle" look="primary" onClick={another}>{t("co-puzzle-another")}</Button>}
      </OnePuzzle>
      <div class="co-below">
        <Button does="calendar" look="quiet" onClick={() => setWhich(null)}>{t("co-daily-calendar")}</Button>
      </div>
    </>
  );
}

export default function PuzzlePage() {
  return (
    <>
      <h1 class="visually-hidden">{t("page-puzzle")}</h1>
      <Puzzles />
    </>
  );
}
