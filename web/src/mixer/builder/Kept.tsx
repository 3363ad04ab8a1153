import { useMemo } from "preact/hooks";
import { alike } from "../../mixing/stored.ts";
import { Strip } from "../../mixing/Swatch.tsx";
import { t } from "../../shared/i18n.ts";
import { Erase } from "../practice/forms.tsx";
import { type Draft, opening, storedDrafts } from "./drafts.ts";
import { readDraft } from "./lessonOf.ts";

function KeptLesson({ draft }: { draft: Draft }) {
  const colors = useMemo(() => readDraft(draft).entries.map(({ srgb }) => srgb), [draft.text]);
  function open(): void {
    storedDrafts.update(opening(draft));
    document.getElementById("title")?.focus();
  }
  const remove = () =>
    storedDrafts.update((drafts) => ({
      ...drafts,
      kept: drafts.kept.filter((other) => !alike(other, draft)),
    }));
  return (
    <li class="panel">
      <Strip colors={colors} />
      <h3 dir="auto">{draft.title || t("page-lesson")}</h3>
      <div class="spread">
        <button type="button" class="button" onClick={open}>{t("kept-open")}</button>
        <Erase label={t("kept-remove")} confirm={t("remove-confirm")} onErase={remove} />
      </div>
    </li>
  );
}

export function Kept({ drafts }: { drafts: Draft[] }) {
  if (!drafts.length) return null;
  return (
    <section id="kept" class="stack">
      <h2>{t("kept")}</h2>
      <ul class="shelf">{drafts.map((draft) => <KeptLesson key={JSON.stringify(draft)} draft={draft} />)}</ul>
    </section>
  );
}
