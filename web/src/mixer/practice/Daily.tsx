import { useEffect, useMemo, useState } from "preact/hooks";
import { useToday } from "../../shared/days.ts";
import { language, number, separator, t } from "../../shared/i18n.ts";
import { passes } from "../../mixing/color.ts";
import { bare, fixed } from "../../mixing/format.ts";
import { alike, useStored } from "../../mixing/stored.ts";
import { storedProgress } from "../progress/store.ts";
import { DAILY, dailyRounds, dayToPlay, streak } from "./calendar.ts";
import { Copyable } from "./forms.tsx";
import { countMatched, possible } from "./rounds.ts";
import { Series } from "./Series.tsx";

export { messages } from "./messages.ts";

export function Page() {
  const now = useToday();
  const progress = useStored(storedProgress);
  const [date, setDate] = useState(() => dayToPlay(progress.daily, now));
  useEffect(() => setDate(dayToPlay(progress.daily, now)), [now]);
  const rounds = useMemo(() => dailyRounds(date), [date]);
  const tries = possible(rounds, progress.daily[date]);
  const days = streak(progress.daily, date);
  const day = new Date(date).toLocaleDateString(language(), { dateStyle: "long", timeZone: "UTC" });
  const toToday = date !== now && (
    <button
      type="button"
      id="today"
      class="button"
      onClick={() => setDate(now)}
    >
      {t("daily-today")}
    </button>
  );

  // Only hits and misses: no color and no distance, which would help whoever plays next.
  const spoilerFree = () =>
    bare([
      `${t("mixer")}${separator()}${day}`,
      t("matched-of", { count: countMatched(rounds, tries), rounds: rounds.length }),
      ...rounds.map((round, index) =>
        tries[index].map((sliders) => passes(round, sliders) ? "✅" : "❌").join("")
      ),
      t("streak", { days }),
      new URL("#daily", location.href).href,
    ].join("\n"));

  return (
    <Series
      key={date}
      heading={t("daily-for", { day })}
      about={
        <>
          <p>{t("daily-about", { attempts: DAILY.attempts, limit: fixed(DAILY.threshold, 1) })}</p>
          <p id="streak" class="muted">{t("streak", { days })}</p>
          {toToday && (
            <p>
              <strong>{t("daily-yesterday")}</strong>
            </p>
          )}
          {toToday}
        </>
      }
      rounds={rounds}
      names={rounds.map((_, index) => t("target-number", { number: number(index + 1) }))}
      secret
      offersHsb
      tries={tries}
      onTries={(tries) =>
        storedProgress.update((saved) =>
          alike(saved.daily[date], progress.daily[date])
            ? { ...saved, daily: { ...saved.daily, [date]: tries } }
            : saved
        )}
      result={() => (
        <>
          <p id="streak">{t("streak", { days })}{!toToday && separator() + t("daily-tomorrow")}</p>
          {toToday}
          <Copyable id="result" label={t("daily-result")} action={t("copy-result")} text={spoilerFree()} />
        </>
      )}
    />
  );
}
