import { useEffect, useMemo, useState } from "preact/hooks";
import { t } from "../../shared/i18n.ts";
import { Copyable, Line } from "../practice/forms.tsx";
import { furthest, possible } from "../practice/rounds.ts";
import { Series } from "../practice/Series.tsx";
import { runsOf, type Tries, withLesson } from "../progress/progress.ts";
import { alike, useStored } from "../../mixing/stored.ts";
import { storedProgress } from "../progress/store.ts";
import { handIn, namesOf, termsOf, titleOf } from "./handIn.ts";
import { type Lesson, lessonCode } from "./link.ts";
import { Opened } from "./Opened.tsx";
import { roundsOf } from "./rounds.ts";

export { messages } from "./messages.ts";

export function Page({ detail }: { detail: string }) {
  return <Opened detail={detail}>{(lesson) => <Play lesson={lesson} link={detail} />}</Opened>;
}

function Play({ lesson, link }: { lesson: Lesson; link: string }) {
  const [code, rounds] = useMemo(() => [lessonCode(lesson), roundsOf(lesson)] as const, [lesson]);
  const progress = useStored(storedProgress);
  const [learner, setLearner] = useState("");
  const [starts, setStarts] = useState(0);
  const tries = possible(rounds, furthest(rounds, runsOf(progress, code)));
  const begun = tries[0].length > 0;
  const keep = (tries: Tries) =>
    storedProgress.update((saved) =>
      alike(runsOf(saved, code), runsOf(progress, code)) ? withLesson(saved, code, link, tries) : saved
    );

  // Progress can be stored without its link, which is the way back to it.
  useEffect(() => {
    if (begun && !progress.links?.[code]) keep(tries);
  }, []);

  function startOver(): void {
    keep([]);
    setLearner("");
    setStarts(starts + 1);
    document.querySelector("main")?.focus();
  }

  const again = begun && (
    <details>
      <summary>{t("start-over")}</summary>
      <button type="button" class="button" onClick={startOver}>{t("start-over-confirm")}</button>
    </details>
  );

  return (
    <Series
      key={starts}
      heading={titleOf(lesson)}
      about={
        <>
          <p>{termsOf(lesson)} {t("lesson-about")}</p>
          {again}
        </>
      }
      rounds={rounds}
      names={namesOf(lesson)}
      secret={lesson.secret}
      tries={tries}
      onTries={keep}
      result={() => (
        <>
          <Line id="learner" label={t("your-name")} longest={60} value={learner} onChange={setLearner} />
          <Copyable
            id="result"
            label={t("hand-in")}
            action={t("copy-result")}
            text={handIn(lesson, tries, learner)}
          />
          {again}
        </>
      )}
    />
  );
}
