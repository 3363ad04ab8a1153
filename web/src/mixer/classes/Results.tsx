import { useMemo } from "preact/hooks";
import { AddToClass } from "../../mixing/classes/AddToClass.tsx";
import { type Class, withHandedIn } from "../../mixing/classes/book.ts";
import { Gradebook } from "../../mixing/Gradebook.tsx";
import { today } from "../../shared/days.ts";
import { t } from "../../shared/i18n.ts";
import { readResults } from "../lessons/handIn.ts";
import { storedForm, useForm } from "../practice/forms.tsx";
import { gradesOf, inNameOrder } from "./handedIn.ts";

export { messages } from "./messages.ts";

const storedPaste = storedForm("mixer-results", { text: "" });

/** A class's handed-in results as a table for each lesson. */
export function Page() {
  const [{ text }, change] = useForm(storedPaste);
  const { results, broken } = useMemo(() => readResults(text), [text]);
  const lessons = gradesOf(results);
  const add = (group: Class) =>
    lessons.reduce((sofar, grades) => withHandedIn(sofar, grades, today()), group);
  return (
    <div class="stack">
      <section class="panel stack">
        <div class="spread">
          <h2>{t("page-results")}</h2>
          <button type="button" class="button" disabled={!text} onClick={() => change({ text: "" })}>
            {t("results-clear")}
          </button>
        </div>
        <div class="field">
          <label for="results">{t("results-paste")}</label>
          <textarea
            id="results"
            dir="auto"
            rows={7}
            spellcheck={false}
            value={text}
            onInput={(event) => change({ text: event.currentTarget.value })}
          />
        </div>
        <div id="faults" role="status">
          {broken.map((line) => <p key={line} class="problem">{t("results-broken", { line })}</p>)}
          {text.trim() && !results.length && !broken.length && <p class="problem">{t("results-none")}</p>}
        </div>
        {results.length > 0 && <AddToClass has={(group) => add(group) === group} add={add} mixer="" />}
      </section>
      {lessons.map((grades) => (
        <section key={grades.id} class="panel stack">
          <div class="spread">
            <h2 dir="auto">{grades.title}</h2>
            <span class="note">{t("lesson-code", { code: grades.id })}</span>
          </div>
          <p>{t("results-count", { count: grades.people.length })}</p>
          <Gradebook grades={inNameOrder(grades)} file={`lesson-${grades.id}`} />
        </section>
      ))}
    </div>
  );
}
