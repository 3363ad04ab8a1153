import { useEffect, useMemo, useState } from "preact/hooks";
import { number, t } from "../../shared/i18n.ts";
import { bare, fixed } from "../format.ts";
import { Copyable, Line } from "../practice/forms.tsx";
import { METRICS } from "../practice/metrics.ts";
import { countMatched, possible } from "../practice/rounds.ts";
import { roundInWords, Series } from "../practice/Series.tsx";
import { LESSONS_LIMIT, type Tries } from "../progress/progress.ts";
import { useProgress } from "../progress/store.ts";
import { tidy } from "./cells.ts";
import { decodeLesson, type Lesson, lessonCode } from "./link.ts";
import { roundsOf } from "./reach.ts";

export { messages } from "./messages.ts";

export function Page({ detail }: { detail: string }) {
  const [lesson, setLesson] = useState<Lesson | "damaged" | "newer">();
  useEffect(() => void decodeLesson(detail).then(setLesson), [detail]);
  if (typeof lesson !== "string") return lesson ? <Play lesson={lesson} /> : null;
  return (
    <section class="panel stack narrow">
      <h2>{t("page-lesson")}</h2>
      <p role="alert" class="problem">{t(`link-${lesson}`)}</p>
      <a class="button" href="#classic">{t("play-classic")}</a>
    </section>
  );
}

function Play({ lesson }: { lesson: Lesson }) {
  const [code, rounds] = useMemo(() => [lessonCode(lesson), roundsOf(lesson)] as const, [lesson]);
  const [progress, update] = useProgress();
  const [learner, setLearner] = useState("");
  const tries = possible(rounds, progress.lessons[code]);
  const title = lesson.title || t("page-lesson");
  const names = lesson.targets.map(({ label }, index) =>
    label || t("target-number", { number: number(index + 1) })
  );
  const terms = t("lesson-terms", {
    metric: METRICS[lesson.metric].name,
    limit: fixed(lesson.threshold, 1),
    attempts: lesson.attempts,
  });

  function keep(tries: Tries): void {
    update((saved) => {
      const others = Object.entries(saved.lessons).filter(([key]) => key !== code);
      return { ...saved, lessons: Object.fromEntries([...others, [code, tries]].slice(-LESSONS_LIMIT)) };
    });
  }

  function startOver(): void {
    keep([]);
    setLearner("");
    document.querySelector("main")?.focus();
  }

  // No line starts with anyone's own text, which a teacher's spreadsheet could take for a formula.
  const handIn = () =>
    bare([
      t("result-title", { title }),
      t("lesson-code", { code }),
      t("result-name", { name: tidy(learner) || "—" }),
      t("matched-of", { count: countMatched(rounds, tries), rounds: rounds.length }),
      terms,
      ...rounds.map((round, index) =>
        t("result-round", {
          number: index + 1,
          name: names[index],
          mode: round.mode.toUpperCase(),
          outcome: roundInWords(round, tries[index]),
        })
      ),
    ].join("\n"));

  return (
    <Series
      heading={title}
      about={
        <>
          <p>{terms}</p>
          <p class="muted">{t("lesson-about")}</p>
        </>
      }
      rounds={rounds}
      names={names}
      secret={lesson.secret}
      tries={tries}
      onTries={keep}
      result={() => (
        <>
          <Line id="learner" label={t("your-name")} longest={60} value={learner} onChange={setLearner} />
          <Copyable id="result" label={t("hand-in")} action={t("copy-result")} text={handIn()} />
          <details>
            <summary>{t("start-over")}</summary>
            <button type="button" class="button" onClick={startOver}>{t("start-over-confirm")}</button>
          </details>
        </>
      )}
    />
  );
}
