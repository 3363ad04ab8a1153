import { useEffect, useMemo, useState } from "preact/hooks";
import { language, number, separator, t } from "../../shared/i18n.ts";
import { passes } from "../color.ts";
import { bare, fixed } from "../format.ts";
import { useProgress } from "../progress/store.ts";
import { DAILY, dailyRounds, streak, today } from "./calendar.ts";
import { Copyable } from "./forms.tsx";
import { complete, countMatched, possible } from "./rounds.ts";
import { Series } from "./Series.tsx";

export { messages } from "./messages.ts";

export function Page() {
  const [date, setDate] = useState(today);
  const [progress, update] = useProgress();
  const rounds = useMemo(() => dailyRounds(date), [date]);
  const tries = possible(rounds, progress.daily[date]);
  const days = streak(progress.daily, date);
  const underWay = tries[0].length > 0 && !complete(rounds, tries);
  const day = new Date(date).toLocaleDateString(language(), { dateStyle: "long", timeZone: "UTC" });

  // A tab left open overnight moves on when it is seen again, but not in the middle of a game.
  useEffect(() => {
    const refresh = () => underWay || setDate(today());
    document.addEventListener("visibilitychange", refresh);
    return () => document.removeEventListener("visibilitychange", refresh);
  }, [underWay]);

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
        </>
      }
      rounds={rounds}
      names={rounds.map((_, index) => t("target-number", { number: number(index + 1) }))}
      secret
      tries={tries}
      onTries={(tries) => update((saved) => ({ ...saved, daily: { ...saved.daily, [date]: tries } }))}
      result={() => (
        <>
          <p id="streak">{t("streak", { days })}{separator()}{t("daily-tomorrow")}</p>
          <Copyable id="result" label={t("daily-result")} action={t("copy-result")} text={spoilerFree()} />
        </>
      )}
    />
  );
}
