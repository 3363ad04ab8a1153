import { useMemo, useState } from "preact/hooks";
import { Gradebook } from "../../mixing/Gradebook.tsx";
import type { Grades } from "../../mixing/grades.ts";
import { language, t } from "../../shared/i18n.ts";
import { readResults, type Result } from "./handIn.ts";

export { messages } from "./messages.ts";

/** Outlasts a look at another mode, but is never stored: a class's names do not belong on a shared computer. */
let draft = "";

function gradesOf(results: Result[]): Grades {
  const people = results.map(({ name, marks }) => ({
    name,
    total: marks.filter(({ passed }) => passed).length,
    marks,
  }));
  return {
    total: t("matched"),
    figure: t("results-check"),
    targets: results[0].targets.map((name) => ({ name })),
    people: people.sort((one, other) => one.name.localeCompare(other.name, language(), { numeric: true })),
  };
}

/** A class's handed-in results as a table for each lesson. */
export function Page() {
  const [text, setText] = useState(draft);
  const { results, broken } = useMemo(() => readResults(text), [text]);
  const codes = [...new Set(results.map(({ code }) => code))];
  return (
    <div class="stack">
      <section class="panel stack">
        <h2>{t("page-results")}</h2>
        <div class="field">
          <label for="results">{t("results-paste")}</label>
          <textarea
            id="results"
            dir="auto"
            rows={7}
            spellcheck={false}
            value={text}
            onInput={(event) => setText(draft = event.currentTarget.value)}
          />
        </div>
        <div id="faults" role="status">
          {broken.map((line) => <p key={line} class="problem">{t("results-broken", { line })}</p>)}
          {text.trim() && !results.length && !broken.length && <p class="problem">{t("results-none")}</p>}
        </div>
      </section>
      {codes.map((code) => {
        const ofLesson = results.filter((result) => result.code === code);
        return (
          <section key={code} class="panel stack">
            <div class="spread">
              <h2 dir="auto">{ofLesson.find(({ title }) => title)?.title ?? t("page-lesson")}</h2>
              <span class="note">{t("lesson-code", { code })}</span>
            </div>
            <p>{t("results-count", { count: ofLesson.length })}</p>
            <Gradebook grades={gradesOf(ofLesson)} file={`lesson-${code}`} />
          </section>
        );
      })}
    </div>
  );
}
