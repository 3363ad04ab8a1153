import { useState } from "preact/hooks";
import { shifted } from "../../../shared/days.ts";
import { DIFFICULTIES } from "../../../shared/declared.ts";
import { language, number, t } from "../../../shared/i18n.ts";
import { Button } from "../../../site/parts/Button.tsx";
import { keptDays } from "./days.ts";
import { monthAround } from "./month.ts";

interface Props {
  today: string;
  chosen: string;
  choose(date: string): void;
}

export function dateInWords(date: string, parts: Intl.DateTimeFormatOptions): string {
  return new Date(date).toLocaleDateString(language(), { ...parts, timeZone: "UTC" });
}

export function scoreInWords(marks: boolean[]): string {
  return t("co-daily-score", { right: marks.filter(Boolean).length, of: DIFFICULTIES.length });
}

/** In the reader's own months, which for Persian are the solar ones. */
export function Calendar({ today, chosen, choose }: Props) {
  const [within, setWithin] = useState(chosen);
  const month = monthAround(within, (date) => dateInWords(date, { month: "numeric" }));
  const { solved, days } = keptDays();
  // A Persian week begins on Saturday, and the others on Monday.
  const weekday = (new Date(month[0]).getUTCDay() + (language() === "fa" ? 1 : 6)) % 7;

  function cell(date: string) {
    const marks = days[date]?.marks ?? [];
    const said = marks.length ? scoreInWords(marks) : solved.includes(date) && t("co-daily-solved");
    return (
      <button
        key={date}
        type="button"
        data-date={date}
        data-counted={solved.includes(date)}
        style={date === month[0] ? { gridColumnStart: weekday + 1 } : undefined}
        aria-label={`${dateInWords(date, { month: "long", day: "numeric" })} ${said || ""}`}
        aria-pressed={date === chosen}
        disabled={date > today}
        onClick={() => choose(date)}
      >
        {number(month.indexOf(date) + 1)}
        <small>{marks.map((right) => right ? "●" : "○").join("")}</small>
      </button>
    );
  }
  const [before, after] = [shifted(month[0], -1), shifted(month.at(-1)!, 1)];
  return (
    <section class="co-calendar panel">
      <div class="co-month">
        <Button does="earlier" look="quiet" label={t("co-daily-earlier")} onClick={() => setWithin(before)}>
          ‹
        </Button>
        <h2 aria-live="polite">{dateInWords(within, { month: "long", year: "numeric" })}</h2>
        <Button
          does="later"
          look="quiet"
          label={t("co-daily-later")}
          disabled={after > today}
          onClick={() => setWithin(after)}
        >
          ›
        </Button>
      </div>
      <div class="co-days">
        {Array.from({ length: 7 }, (_, place) => (
          <span key={place} aria-hidden>
            {dateInWords(shifted(month[0], place - weekday), { weekday: "narrow" })}
          </span>
        ))}
        {month.map(cell)}
      </div>
    </section>
  );
}
