import { useMemo, useState } from "preact/hooks";
import { BookUnsaved, NewClass } from "../../mixing/classes/AddToClass.tsx";
import { changeClass, type Class, classNamed, storedBook } from "../../mixing/classes/book.ts";
import { useStored } from "../../mixing/stored.ts";
import { saveFile } from "../../shared/download.ts";
import { language, t } from "../../shared/i18n.ts";
import { unescaped } from "../../shared/links.ts";
import { Overview } from "./Overview.tsx";
import { classAsCsv, summaryOf } from "./summary.ts";
import { ClassItself, OneSheet, Spellings } from "./Tidying.tsx";

export { messages } from "./messages.ts";

function OneClass({ group, onRename }: { group: Class; onRename(name: string): void }) {
  const summary = useMemo(() => summaryOf(group), [group, language()]);
  const { sheets, pupils } = summary;
  return (
    <>
      {sheets.length > 0 && <Overview name={group.name} {...summary} />}
      <div class="buttons">
        {sheets.length > 0 && (
          <button
            type="button"
            class="button primary"
            onClick={() => saveFile(`${group.name}.csv`, classAsCsv(group), "text/csv")}
          >
            {t("class-save")}
          </button>
        )}
        <a class="button" href="#results">{t("page-results")}</a>
      </div>
      {pupils.length > 0 && <Spellings group={group} names={pupils.map(({ name }) => name)} />}
      {sheets.toReversed().map((sheet) => <OneSheet key={sheet.id} group={group} sheet={sheet} />)}
      <ClassItself group={group} onRename={onRename} />
    </>
  );
}

/** `detail` may name the class to show. */
export function Page({ detail }: { detail: string }) {
  const book = useStored(storedBook);
  const [chosen, setChosen] = useState(unescaped(detail));
  const group = classNamed(book, chosen) ?? book.classes.at(0);
  function show(name: string): void {
    setChosen(name);
    history.replaceState(null, "", `#classes=${encodeURIComponent(name)}`);
  }
  function make(name: string): void {
    changeClass(name, (made) => made);
    show(name);
  }
  return (
    <div class="stack">
      <section class="panel stack">
        <h2>{t("page-classes")}</h2>
        {!group?.sheets.length && <p>{t("classes-about")}</p>}
        <div class="class-choice">
          <div class="class-list">
            {book.classes.map(({ name }) => (
              <button
                key={name}
                type="button"
                class={name === group?.name ? "button primary" : "button"}
                aria-pressed={name === group?.name}
                onClick={() => show(name)}
              >
                <bdi>{name}</bdi>
              </button>
            ))}
          </div>
          <NewClass action={t("class-make")} onName={make} />
        </div>
        <BookUnsaved />
      </section>
      {group && <OneClass key={group.name} group={group} onRename={show} />}
      <p class="note">
        <a href="#progress">{t("classes-kept")}</a>
      </p>
    </div>
  );
}
