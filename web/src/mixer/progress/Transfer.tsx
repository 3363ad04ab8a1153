import { useState } from "preact/hooks";
import { useStored } from "../../mixing/stored.ts";
import { CATALOG, SaveScreen } from "../../save/SaveScreen.tsx";
import { today } from "../../shared/days.ts";
import { addMessages, number, t } from "../../shared/i18n.ts";
import { NEW_GAME, storedGame } from "../classic/kept.ts";
import { dayToPlay, streak } from "../practice/calendar.ts";
import { Erase } from "../practice/forms.tsx";
import { EMPTY } from "./progress.ts";
import { storedProgress } from "./store.ts";
import "./transfer.css";

export const messages = addMessages(
  CATALOG,
  import.meta.glob<string>("./locales/*.ftl", { query: "?raw", import: "default" }),
);

export function Page() {
  const progress = useStored(storedProgress);
  const [erasures, setErasures] = useState(0);
  const figures = [
    [t("best"), progress.best],
    [t("progress-streak"), streak(progress.daily, dayToPlay(progress.daily, today()))],
    [t("progress-days"), Object.keys(progress.daily).length],
    [t("progress-guesses"), progress.history.length],
  ] as const;

  function erase(): void {
    storedProgress.update(() => EMPTY);
    storedGame.update(() => NEW_GAME);
    setErasures(erasures + 1);
  }

  return (
    <div class="stack narrow">
      <section class="panel cloth stack">
        <h2>{t("page-progress")}</h2>
        <dl class="figures">
          {figures.map(([label, value]) => (
            <div key={label}>
              <dt>{label}</dt>
              <dd>{number(value)}</dd>
            </div>
          ))}
        </dl>
        {!storedProgress.isSaved() && <p class="problem">{t("progress-unsaved")}</p>}
      </section>
      <section class="panel stack">
        <h2>{t("progress-save")}</h2>
        <SaveScreen key={erasures} onOpened={() => storedProgress.refresh()} />
        <Erase label={t("erase")} confirm={t("erase-confirm")} onErase={erase} />
        <p id="notice" role="status">{erasures > 0 && t("erased")}</p>
      </section>
    </div>
  );
}
