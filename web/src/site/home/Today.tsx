import { useEffect, useState } from "preact/hooks";
import type { Daily } from "../../games/manifest.ts";
import { useToday } from "../../shared/days.ts";
import { t } from "../../shared/i18n.ts";
import { MANIFESTS } from "../games.ts";
import { Icon } from "../parts/Icon.tsx";
import { useModule } from "../parts/loading.tsx";
import { Entry } from "./Entry.tsx";

function OneDaily({ game, daily, date }: { game: string; daily: Daily; date: string }) {
  const [standing] = useModule(daily.standing);
  const { done, streak } = standing?.(date) ?? { done: false, streak: 0 };
  return (
    <Entry
      class="daily"
      game={game}
      href={daily.href}
      title={t(`daily-${game}`)}
      aside={streak > 0 && (
        <span class={done ? "streak tag strong" : "streak tag"}>
          <Icon name="flame" />
          {t("streak-of", { days: streak })}
        </span>
      )}
    >
      <span class="muted">{t(`daily-about-${game}`)}</span>
      <span class="entry-line standing" data-done={done}>
        {done && <Icon name="check" />}
        {standing && t(done ? "today-done" : streak ? "today-keep-streak" : "today-start-streak")}
      </span>
    </Entry>
  );
}

export function Today() {
  const date = useToday();
  const [, setVisits] = useState(0);
  useEffect(() => {
    // One may have been played in another tab, or before the Back button brought this page out of the cache.
    const returned = () => setVisits((visits) => visits + 1);
    addEventListener("visibilitychange", returned);
    return () => removeEventListener("visibilitychange", returned);
  }, []);
  return (
    <section class="today">
      <div class="heading">
        <h2>{t("today")}</h2>
      </div>
      <ul class="entries plain">
        {MANIFESTS.map(({ name, daily }) =>
          daily && <OneDaily key={name} game={name} daily={daily} date={date} />
        )}
      </ul>
    </section>
  );
}
