import { useEffect, useMemo, useState } from "preact/hooks";
import { alike, useStored } from "../../mixing/stored.ts";
import { tidy } from "../../mixing/tidy.ts";
import { t } from "../../shared/i18n.ts";
import { Idea } from "../course/Idea.tsx";
import { Question } from "../course/Question.tsx";
import { codesOf, COURSE, readyOf } from "../course/ready.ts";
import { Copyable, Erase, Line, storedForm, useForm } from "../practice/forms.tsx";
import { countMatched } from "../practice/rounds.ts";
import { Outcomes, Series } from "../practice/Series.tsx";
import { runsOf, type Tries, withLesson } from "../progress/progress.ts";
import { storedProgress } from "../progress/store.ts";
import { toTop } from "../toTop.ts";
import { handIn } from "./handIn.ts";
import type { Lesson } from "./link.ts";
import { Opened } from "./Opened.tsx";
import { namesOf, roundsOf, termsOf, titleOf, triesOf } from "./rounds.ts";

export { messages } from "./messages.ts";

const storedLearner = storedForm("mixer-learner", { name: "" });

export function Page({ detail }: { detail: string }) {
  return <Opened detail={detail}>{(lesson) => <Play lesson={lesson} link={detail} />}</Opened>;
}

function HandIn({ lesson, tries }: { lesson: Lesson; tries: Tries }) {
  const [{ name }, change] = useForm(storedLearner);
  return (
    <>
      <Line
        id="learner"
        label={t("your-name")}
        longest={60}
        value={name}
        onChange={(name) => change({ name })}
      />
      {tidy(name)
        ? (
          <Copyable
            id="result"
            label={t("hand-in")}
            action={t("copy-result")}
            text={handIn(lesson, tries, name)}
          />
        )
        : <p class="note">{t("hand-in-name")}</p>}
    </>
  );
}

function Play({ lesson, link }: { lesson: Lesson; link: string }) {
  const [codes, rounds, ready] = useMemo(
    () => [codesOf(lesson), roundsOf(lesson), readyOf(lesson)] as const,
    [lesson],
  );
  const progress = useStored(storedProgress);
  const [starts, setStarts] = useState(0);
  const [hasRead, setHasRead] = useState(false);
  const tries = triesOf(progress, lesson, rounds);
  const begun = tries[0].length > 0;
  const [title, names] = [titleOf(lesson), namesOf(lesson)];
  const keep = (tries: Tries) =>
    storedProgress.update((saved) =>
      alike(runsOf(saved, ...codes), runsOf(progress, ...codes))
        ? withLesson(saved, codes, link, tries)
        : saved
    );

  // Progress can be stored without its link, which is the way back to it.
  useEffect(() => {
    if (begun && !progress.links?.[codes[0]]) keep(tries);
  }, []);

  function startOver(): void {
    keep([]);
    setStarts(starts + 1);
    toTop();
  }

  if (ready && !begun && !hasRead) {
    return (
      <section class="panel cloth stack narrow">
        <p class="muted">{t("course-place", { number: COURSE.indexOf(ready) + 1, all: COURSE.length })}</p>
        <h2>{title}</h2>
        <Idea id={ready.id} />
        <button type="button" id="try" class="button primary big" onClick={() => (setHasRead(true), toTop())}>
          {t("course-try")}
        </button>
      </section>
    );
  }

  const again = begun && (
    <Erase label={t("start-over")} confirm={t("start-over-confirm")} onErase={startOver} />
  );

  return (
    <Series
      key={starts}
      heading={title}
      about={
        <>
          {ready ? <Idea id={ready.id} /> : <p>{t("lesson-about")}</p>}
          {again}
        </>
      }
      terms={termsOf(lesson)}
      rounds={rounds}
      names={names}
      secret={lesson.secret}
      hsb={ready?.hsb}
      tries={tries}
      onTries={keep}
      result={() => (
        <div class="stack narrow">
          {ready && <Question ready={ready} />}
          <section class="panel stack">
            <h2 dir="auto">{title}</h2>
            <p class="headline">
              {t("matched-of", { count: countMatched(rounds, tries), rounds: rounds.length })}
            </p>
            <Outcomes rounds={rounds} names={names} tries={tries} />
            <HandIn lesson={lesson} tries={tries} />
            {again}
          </section>
        </div>
      )}
    />
  );
}
