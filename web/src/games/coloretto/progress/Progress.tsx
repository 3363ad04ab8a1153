// A player's own page: mistakes to try again, habits, and rating and accuracy over time.

import { useState } from "preact/hooks";
import { useToday } from "../../../shared/days.ts";
import { needMessages, number, t } from "../../../shared/i18n.ts";
import { Button } from "../../../site/parts/Button.tsx";
import type { PageProps } from "../../manifest.ts";
import "../coach/page.css";
import { percent } from "../coach/reasons.ts";
import "../index.ts";
import { hasUnfinished, ratingHistory } from "../manifest/rating.ts";
import { habitsOf, LATEST_GAMES } from "./habits.ts";
import { drillsOn, keptProgress, type Studied } from "./kept.ts";
import { type Lesson, Practice } from "./Practice.tsx";
import "./progress.css";
import { useStudy } from "./study.ts";
import { Trend } from "./Trend.tsx";

needMessages(import.meta.glob<string>("./locales/*.ftl", { query: "?raw", import: "default" }));

const EXAMPLES = 3;
const DRILLS_A_SITTING = 5;

interface Props {
  games: Studied[];
  open(lesson: Lesson): void;
}

function Drills({ open }: Pick<Props, "open">) {
  const { due, waiting, learned } = drillsOn(useToday());
  return (
    <section class="co-drills panel cloth" data-cloth="coloretto">
      <h2>{t("co-drills")}</h2>
      <p>{t("co-drills-due", { due: due.length })}</p>
      {due.length > 0 && (
        <Button
          does="drill"
          look="primary"
          onClick={() => open({ faults: due.slice(0, DRILLS_A_SITTING), drill: true })}
        >
          {t("co-drills-start")}
        </Button>
      )}
      {waiting + learned > 0 && <p class="muted">{t("co-drills-rest", { waiting, learned })}</p>}
    </section>
  );
}

function Habits({ games, open }: Props) {
  const habits = habitsOf(games);
  const counted = Math.min(games.length, LATEST_GAMES);
  return (
    <section class="co-habits panel">
      <h2>{t("co-habits")}</h2>
      <p class="muted">{t(habits.length ? "co-habits-from" : "co-habits-none", { games: counted })}</p>
      {habits.map(({ habit, faults, occasions }) => (
        <article key={habit} data-habit={habit}>
          <h3>{t(`co-habit-${habit}`)}</h3>
          <p>{t("co-habits-count", { faults: faults.length, occasions })} {t(`co-cure-${habit}`)}</p>
          <Button does="examples" onClick={() => open({ faults: faults.slice(0, EXAMPLES), drill: false })}>
            {t("co-habits-examples")}
          </Button>
        </article>
      ))}
    </section>
  );
}

export default function ProgressPage(page: PageProps) {
  const [standing, tryAgain] = useStudy(page);
  const [lesson, setLesson] = useState<Lesson | null>(null);
  const { games } = keptProgress();
  function open(next: Lesson | null): void {
    setLesson(next);
    scrollTo(0, 0);
  }
  const title = <h1 class={lesson ? "visually-hidden" : undefined}>{t("page-progress")}</h1>;
  if (lesson) {
    return (
      <>
        {title}
        <Practice {...lesson} {...page} close={() => open(null)} />
      </>
    );
  }
  const failed = typeof standing === "string";
  return (
    <div class="co-page">
      {title}
      <p class="co-studying" role="status">
        {failed
          ? t(`co-review-is-${standing}`)
          : standing
          ? t("co-progress-studying", { games: standing })
          : standing === 0 && !games.length && t("co-progress-empty")}
      </p>
      {failed && <Button does="try-again" onClick={tryAgain}>{t("co-try-again")}</Button>}
      {games.length > 0 && <Drills open={open} />}
      {games.length > 0 && <Habits games={games} open={open} />}
      <Trend
        name="rating"
        values={ratingHistory()}
        inWords={(rating) => number(rating, { useGrouping: false })}
      />
      {hasUnfinished() && <p class="muted">{t("co-rating-unfinished")}</p>}
      <Trend
        name="accuracy"
        values={games.flatMap(({ accuracy }) => accuracy ?? [])}
        inWords={(accuracy) => percent(accuracy / 100)}
      />
      <div class="row fill">
        <a class="button" href="./?page=puzzle">{t("page-puzzle")}</a>
        <a class="button" href="./">{t("to-games")}</a>
      </div>
    </div>
  );
}
