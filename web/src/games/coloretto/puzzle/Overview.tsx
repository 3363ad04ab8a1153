// A day's result, to share, above the calendar.

import { copy } from "../../../shared/clipboard.ts";
import { DIFFICULTIES } from "../../../shared/declared.ts";
import { t } from "../../../shared/i18n.ts";
import { Button } from "../../../site/parts/Button.tsx";
import { notify } from "../../../site/parts/Notices.tsx";
import { playedRules, RULE_SETS, setPlayedRules } from "../manifest/choice.ts";
import { Calendar, dateInWords, scoreInWords } from "./Calendar.tsx";
import standing, { type Day, isFinished } from "./days.ts";

interface Props {
  today: string;
  date: string;
  day: Day;
  choose(date: string): void;
  play(): void;
  another(): void;
}

/** It says nothing of the positions or their answers. */
async function share(date: string, day: Day): Promise<void> {
  const text = [
    t("co-daily-shared", {
      date: dateInWords(date, { dateStyle: "medium" }),
      rules: t(`option-coloretto-rules-${day.rules}`),
    }),
    `${day.marks.map((right) => right ? "✅" : "❌").join("")} ${scoreInWords(day.marks)}`,
    new URL("?page=puzzle", document.baseURI),
  ].join("\n").replace(/[\u2066-\u2069]/g, "");
  if (navigator.share) await navigator.share({ text }).catch(() => {});
  else notify(await copy(text) ? t("co-daily-copied") : text);
}

export function Overview({ today, date, day, choose, play, another }: Props) {
  const { streak } = standing(today);
  return (
    <div class="co-page">
      <section class="co-day panel cloth" data-cloth="coloretto">
        <h2>{dateInWords(date, { month: "long", day: "numeric" })}</h2>
        <ol class="co-marks">
          {DIFFICULTIES.map((difficulty, place) => (
            <li key={difficulty} data-right={day.marks[place]}>
              <b aria-hidden>{place < day.marks.length ? day.marks[place] ? "✓" : "✗" : "?"}</b>
              {t(`co-puzzle-${difficulty}`)}
              {place < day.marks.length && (
                <span class="visually-hidden">
                  {t(day.marks[place] ? "co-daily-right" : "co-daily-missed")}
                </span>
              )}
            </li>
          ))}
        </ol>
        <p>
          {isFinished(day) && <b>{scoreInWords(day.marks)}</b>}{" "}
          {streak > 0 && t("co-daily-streak", { days: streak })}
        </p>
        <div class="row fill">
          {isFinished(day)
            ? (
              <Button does="share" icon="share" look="primary" onClick={() => share(date, day)}>
                {t("co-daily-share")}
              </Button>
            )
            : <Button does="play-day" look="primary" onClick={play}>{t("co-daily-play")}</Button>}
          <Button does="another-puzzle" onClick={another}>{t("co-puzzle-another")}</Button>
        </div>
        <label class="co-which-rules">
          {t("co-daily-rules")}
          <select
            name="rules"
            value={playedRules.value}
            onChange={(event) => setPlayedRules(event.currentTarget.value)}
          >
            {Object.keys(RULE_SETS).map((rules) => (
              <option key={rules} value={rules}>{t(`option-coloretto-rules-${rules}`)}</option>
            ))}
          </select>
        </label>
      </section>
      <Calendar today={today} chosen={date} choose={choose} />
      <div class="row fill">
        <a class="button" href="./?page=progress">{t("page-progress")}</a>
        <a class="button" href="./">{t("to-games")}</a>
      </div>
    </div>
  );
}
