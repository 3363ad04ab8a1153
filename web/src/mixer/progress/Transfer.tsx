import { useRef, useState } from "preact/hooks";
import { today } from "../../shared/days.ts";
import { saveFile } from "../../shared/download.ts";
import { addMessages, number, t } from "../../shared/i18n.ts";
import { NEW_GAME, storedGame } from "../classic/kept.ts";
import { dayToPlay, streak } from "../practice/calendar.ts";
import { LARGEST_FILE, merge, readExport } from "./merge.ts";
import { EMPTY } from "./progress.ts";
import { useStored } from "../../mixing/stored.ts";
import { storedProgress } from "./store.ts";
import "./transfer.css";

export const messages = addMessages(
  import.meta.glob<string>("./locales/*.ftl", { query: "?raw", import: "default" }),
);

export function Page() {
  const progress = useStored(storedProgress);
  const [notice, setNotice] = useState<{ text: () => string; problem?: boolean }>();
  const picker = useRef<HTMLInputElement>(null);
  const figures = [
    [t("best"), progress.best],
    [t("progress-streak"), streak(progress.daily, dayToPlay(progress.daily, today()))],
    [t("progress-days"), Object.keys(progress.daily).length],
    [t("progress-guesses"), progress.history.length],
  ] as const;

  async function take(input: HTMLInputElement): Promise<void> {
    const file = input.files?.[0];
    if (!file) return;
    // What is too large or cannot be read is reported as not being a progress file.
    const bytes = file.size > LARGEST_FILE ? undefined : await file.arrayBuffer().catch(() => undefined);
    const read = readExport(new Uint8Array(bytes ?? new ArrayBuffer(0)));
    input.value = "";
    if ("problem" in read) {
      return setNotice({ text: () => t(`import-${read.problem}`, { part: read.part ?? "" }), problem: true });
    }
    storedProgress.update((saved) => merge(saved, read.progress));
    setNotice({ text: () => t("imported") });
  }

  function erase(): void {
    storedProgress.update(() => EMPTY);
    storedGame.update(() => NEW_GAME);
    setNotice({ text: () => t("erased") });
  }

  return (
    <section class="panel stack narrow">
      <h2>{t("page-progress")}</h2>
      <dl class="figures">
        {figures.map(([label, value]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{number(value)}</dd>
          </div>
        ))}
      </dl>
      <p>{t("progress-about")}</p>
      {!storedProgress.isSaved() && <p class="problem">{t("progress-unsaved")}</p>}
      <div class="buttons">
        <button
          type="button"
          class="button primary"
          onClick={() => saveFile(`color-mixer-${today()}.json`, JSON.stringify(progress))}
        >
          {t("export")}
        </button>
        <button type="button" class="button" onClick={() => picker.current?.click()}>{t("import")}</button>
        <input
          ref={picker}
          type="file"
          hidden
          accept=".json,.txt,application/json"
          onChange={(event) => take(event.currentTarget)}
        />
      </div>
      <p id="notice" role="status" class={notice?.problem ? "problem" : undefined}>{notice?.text()}</p>
      <details>
        <summary>{t("erase")}</summary>
        <button type="button" class="button" onClick={erase}>{t("erase-confirm")}</button>
      </details>
    </section>
  );
}
