import { saveFile } from "../shared/download.ts";
import { number, t } from "../shared/i18n.ts";
import { fixed } from "./format.ts";
import { type Grades, gradesAsCsv } from "./grades.ts";
import { median } from "./median.ts";
import { Chip } from "./Swatch.tsx";
import "./gradebook.css";

/** A table of everyone by target, and the same as a file for a spreadsheet. */
export function Gradebook({ grades, file }: { grades: Grades; file: string }) {
  const { targets, people } = grades;
  const typical = (index: number) => {
    const deltas = people.flatMap(({ marks }) => marks[index]?.delta ?? []);
    return deltas.length ? fixed(median(deltas)) : "–";
  };
  return (
    <>
      <button
        type="button"
        class="button primary"
        onClick={() => saveFile(`${file}.csv`, gradesAsCsv(grades), "text/csv")}
      >
        {t("gradebook-save")}
      </button>
      <div class="gradebook" role="group" tabIndex={0} aria-label={t("gradebook")}>
        <table>
          <caption>{t("gradebook")}</caption>
          <thead>
            <tr>
              <th scope="col">{t("gradebook-name")}</th>
              <th scope="col">{grades.total}</th>
              {targets.map(({ name, srgb }, index) => (
                <th key={index} scope="col">
                  {srgb && <Chip srgb={srgb} />} <bdi>{name}</bdi>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {people.map(({ name, total, marks }, row) => (
              <tr key={row}>
                <th scope="row">
                  <bdi>{name}</bdi>
                </th>
                <td>{number(total)}</td>
                {targets.map((_, index) => {
                  const mark = marks[index];
                  return (
                    <td key={index} class={mark?.passed ? "passed" : undefined}>
                      {mark?.passed && "✓ "}
                      {mark ? fixed(mark.delta, mark.digits) : "–"}
                    </td>
                  );
                })}
              </tr>
            ))}
          </tbody>
          <tfoot>
            <tr>
              <th scope="row">{t("gradebook-median")}</th>
              <td>{people.length > 0 && number(median(people.map(({ total }) => total)))}</td>
              {targets.map((_, index) => <td key={index}>{typical(index)}</td>)}
            </tr>
          </tfoot>
        </table>
      </div>
    </>
  );
}
