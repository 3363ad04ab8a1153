import { useEffect, useMemo, useState } from "preact/hooks";
import { useToday } from "../../shared/days.ts";
import { language, number, separator, t } from "../../shared/i18n.ts";
import { fixed } from "../../mixing/format.ts";
import { alike, useStored } from "../../mixing/stored.ts";
import { storedProgress } from "../progress/store.ts";
import { toTop } from "../toTop.ts";
import { DAILY, dailyRounds, dayToPlay, streak, unfinished } from "./calendar.ts";
import { DailyResult } from "./DailyResult.tsx";
import { possible } from "./rounds.ts";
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
  // Both days' games stay on offer, so that beginning one loses nothing of the other.
  const other = date === now ? unfinished(progress.daily, now) : now;
  const toOther = other && (
    <button
      type="button"
      id={other === now ? "today" : "yesterday"}
      class="button"
      onClick={() => (setDate(other), toTop())}
    >
      {t(other === now ? "daily-today" : "daily-finish")}
    </button>
  );
  const reminder = other && (
    <p>
      <strong>{t(other === now ? "daily-yesterday" : "daily-unfinished")}</strong>
    </p>
  );

  return (
    <Series
      key={date}
      heading={t("daily-for", { day })}
      about={
        <>
          <p>{t("daily-about", { attempts: DAILY.attempts })}</p>
          <p id="streak" class="muted">{t("streak", { days })}</p>
          {reminder}
          {toOther}
        </>
      }
      rounds={rounds}
      names={rounds.map((_, index) => t("target-number", { number: number(index + 1) }))}
      secret
      hsb="offered"
      terms={t("lesson-terms", {
        metric: DAILY.metric.name,
        limit: fixed(DAILY.threshold, 1),
        attempts: DAILY.attempts,
      })}
      tries={tries}
      onTries={(tries) =>
        storedProgress.update((saved) =>
          alike(saved.daily[date], progress.daily[date])
            ? { ...saved, daily: { ...saved.daily, [date]: tries } }
            : saved
        )}
      result={() => (
        <section class="panel stack narrow">
          <DailyResult
            title={`${t("mixer")}${separator()}${day}`}
            streak={t("streak", { days })}
            rounds={rounds}
            tries={tries}
          />
          {date === now && (reminder || <p>{t("daily-tomorrow")}</p>)}
          {toOther}
        </section>
      )}
    />
  );
}
