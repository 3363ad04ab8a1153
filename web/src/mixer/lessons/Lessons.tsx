import { useStored } from "../../mixing/stored.ts";
import { t } from "../../shared/i18n.ts";
import { Builder } from "../builder/Builder.tsx";
import { Course } from "../course/Course.tsx";
import { readyByCode } from "../course/ready.ts";
import { complete, countMatched } from "../practice/rounds.ts";
import { runsOf } from "../progress/progress.ts";
import { storedProgress } from "../progress/store.ts";
import { decodeLesson } from "./link.ts";
import { roundsOf, titleOf, triesOf } from "./rounds.ts";

export { messages } from "./messages.ts";

const MOST_BEGUN_SHOWN = 20;

/** The way back to the teachers' lessons begun on this device, the latest first. */
function Begun() {
  const progress = useStored(storedProgress);
  const codes = Object.keys(progress.lessons).filter((code) =>
    progress.links?.[code] && !readyByCode(code) && runsOf(progress, code).flat(2).length
  );
  const begun = codes.slice(-MOST_BEGUN_SHOWN).reverse().flatMap((code) => {
    const link = progress.links![code];
    const lesson = decodeLesson(link);
    return typeof lesson === "string" ? [] : { code, link, lesson };
  });
  if (!begun.length) return null;

  return (
    <section id="begun" class="panel stack">
      <h2>{t("begun")}</h2>
      <ul class="rows">
        {begun.map(({ code, link, lesson }) => {
          const rounds = roundsOf(lesson);
          const tries = triesOf(progress, lesson, rounds);
          const done = complete(rounds, tries);
          return (
            <li key={code}>
              <span class="grow">
                <bdi>{titleOf(lesson)}</bdi>
                <small>
                  {done
                    ? t("matched-of", { count: countMatched(rounds, tries), rounds: rounds.length })
                    : t("round", { round: tries.length, rounds: rounds.length })}
                </small>
              </span>
              <a class={done ? "button" : "button primary"} href={`#lesson=${link}`}>
                {t(done ? "see-result" : "begun-continue")}
              </a>
            </li>
          );
        })}
      </ul>
    </section>
  );
}

export function Page() {
  return (
    <div class="stack">
      <nav class="teacher-links" aria-label={t("for-teachers")}>
        <button type="button" class="button" onClick={() => document.getElementById("title")?.focus()}>
          {t("builder")}
        </button>
        <a class="button" href="#results">{t("page-results")}</a>
        <a class="button" href="#classes">{t("page-classes")}</a>
      </nav>
      <Begun />
      <Course />
      <Builder />
    </div>
  );
}
