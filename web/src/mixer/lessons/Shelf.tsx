import { hex } from "../../mixing/color.ts";
import { t } from "../../shared/i18n.ts";
import { complete, countMatched, furthest, possible } from "../practice/rounds.ts";
import { runsOf } from "../progress/progress.ts";
import { useStored } from "../../mixing/stored.ts";
import { storedProgress } from "../progress/store.ts";
import { titleOf } from "./handIn.ts";
import { decodeLesson, encodeLesson, type Lesson } from "./link.ts";
import { RaceLink, RaceNote } from "./RaceLink.tsx";
import { readyLessons } from "./ready.ts";
import { roundsOf } from "./rounds.ts";

const MOST_BEGUN_SHOWN = 20;

/** The way back to the lessons begun on this device, the latest first. */
export function Begun() {
  const progress = useStored(storedProgress);
  const codes = Object.keys(progress.lessons).filter((code) =>
    progress.links?.[code] && runsOf(progress, code).flat(2).length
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
          const tries = possible(rounds, furthest(rounds, runsOf(progress, code)));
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

function ReadyLesson({ id, lesson }: { id: string; lesson: Lesson }) {
  const detail = encodeLesson(lesson);
  return (
    <li>
      <span class="strip">
        {lesson.targets.map(({ srgb }) => <span key={hex(srgb)} style={{ background: hex(srgb) }} />)}
      </span>
      <h3>{lesson.title}</h3>
      <p class="note">{t(`ready-${id}-about`)}</p>
      <div class="buttons">
        <a class="button primary" href={`#lesson=${detail}`}>{t("ready-play")}</a>
        <a class="button" href={`#show=${detail}`}>{t("ready-share")}</a>
        <RaceLink lesson={lesson} />
      </div>
    </li>
  );
}

export function Ready() {
  return (
    <section id="ready" class="panel stack">
      <h2>{t("ready")}</h2>
      <ul class="shelf">{readyLessons().map((ready) => <ReadyLesson key={ready.id} {...ready} />)}</ul>
      <RaceNote />
    </section>
  );
}
