import { useStored } from "../../mixing/stored.ts";
import { Strip } from "../../mixing/Swatch.tsx";
import { number, separator, t } from "../../shared/i18n.ts";
import { encodeLesson } from "../lessons/link.ts";
import { roundsOf, triesOf } from "../lessons/rounds.ts";
import { TableLinks, TableNote } from "../lessons/TableLinks.tsx";
import { complete } from "../practice/rounds.ts";
import { storedProgress } from "../progress/store.ts";
import { COURSE } from "./ready.ts";

/** The lessons in order, with how far the learner has come in each. */
export function Course() {
  const progress = useStored(storedProgress);
  const lessons = COURSE.map(({ id, lesson }) => {
    const rounds = roundsOf(lesson);
    const tries = triesOf(progress, lesson, rounds);
    const done = progress.understood?.includes(id);
    const place = complete(rounds, tries)
      ? t("course-question")
      : tries[0].length > 0 && t("round", { round: tries.length, rounds: rounds.length });
    return { id, lesson, detail: encodeLesson(lesson), done, place: done ? t("course-done") : place };
  });
  const next = lessons.find(({ done }) => !done);
  const count = lessons.filter(({ done }) => done).length;

  return (
    <section id="ready" class="stack">
      <div class="course-head panel cloth">
        <div class="stack">
          <h2>{t("course")}</h2>
          <p id="course-count">
            {t(next ? "course-count" : "course-finished", { count, all: lessons.length })}
          </p>
          <div class="course-steps" aria-hidden="true">
            {lessons.map(({ id, done }) => <span key={id} data-done={done} />)}
          </div>
        </div>
        {next && (
          <a class="button primary big" href={`#lesson=${next.detail}`}>
            {t(count || next.place ? "begun-continue" : "course-start")}
          </a>
        )}
      </div>
      <ol class="shelf">
        {lessons.map(({ id, lesson, detail, done, place }, at) => (
          <li key={id} class="panel">
            <a class="shelf-lesson" href={`#lesson=${detail}`}>
              <Strip colors={lesson.targets.map(({ srgb }) => srgb)} />
              <h3>
                <span class="badge" data-done={done}>{done ? "✓" : number(at + 1)}</span> {t(`ready-${id}`)}
              </h3>
              <p class="note">{place && <b>{place}{separator()}</b>}{t(`ready-${id}-about`)}</p>
            </a>
            <div class="shelf-links">
              <a class="button" href={`#show=${detail}`}>{t("ready-share")}</a>
              <TableLinks lesson={lesson} />
            </div>
          </li>
        ))}
      </ol>
      <TableNote />
    </section>
  );
}
