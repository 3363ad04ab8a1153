import type { Grades } from "../../mixing/grades.ts";
import { language, t } from "../../shared/i18n.ts";
import { readyByCode } from "../course/ready.ts";
import type { Result } from "../lessons/handIn.ts";
import { namesOf, titleOf } from "../lessons/rounds.ts";

/** One for each lesson. A lesson of the course is in the reader's language, whichever it was handed in in. */
export function gradesOf(results: Result[]): Grades[] {
  const byLesson = Map.groupBy(results, ({ code }) => readyByCode(code)?.codes[0] ?? code);
  return [...byLesson].map(([id, some]) => {
    const ready = readyByCode(id)?.lesson;
    return {
      id,
      title: ready ? titleOf(ready) : some.find(({ title }) => title)?.title ?? t("page-lesson"),
      total: t("matched"),
      figure: t("results-check"),
      targets: ready
        ? namesOf(ready).map((name, at) => ({ name, srgb: ready.targets[at].srgb }))
        : (some.find(({ targets }) => targets[0].srgb) ?? some[0]).targets,
      people: some.map(({ name, marks }) => ({
        name,
        total: marks.filter(({ passed }) => passed).length,
        marks,
      })),
    };
  });
}

export function inNameOrder<One extends Grades>(grades: One): One {
  const people = grades.people.toSorted((one, other) =>
    one.name.localeCompare(other.name, language(), { numeric: true })
  );
  return { ...grades, people };
}
