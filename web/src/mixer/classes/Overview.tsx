// How a class is getting on: as a whole, at its hardest targets, and pupil by pupil.

import type { Sheet } from "../../mixing/classes/book.ts";
import { faultInWords } from "../../mixing/faults.ts";
import { fixed } from "../../mixing/format.ts";
import "../../mixing/gradebook.css";
import { Beside, Chip, Strip } from "../../mixing/Swatch.tsx";
import { language, t } from "../../shared/i18n.ts";
import type { Standing, Summary } from "./summary.ts";

export const dayOf = (date: string) =>
  new Date(date).toLocaleDateString(language(), { month: "short", day: "numeric", timeZone: "UTC" });

export const colorsOf = (targets: Sheet["targets"]) => targets.flatMap(({ srgb }) => srgb ? [srgb] : []);

/** It rises as the misses shrink. The table has its figures. */
function Line({ misses }: Standing) {
  const worst = Math.max(1, ...misses.map((miss) => miss ?? 0));
  const points = misses.flatMap((miss, at) =>
    miss === undefined ? [] : { x: 100 * (at + 0.5) / misses.length, y: 3 + 24 * miss / worst }
  );
  return (
    <svg class="trend-line" viewBox="0 0 100 30" aria-hidden="true">
      <polyline points={points.map(({ x, y }) => `${x},${y}`).join(" ")} />
      {points.map(({ x, y }) => <circle key={x} cx={x} cy={y} r="1.6" />)}
    </svg>
  );
}

function Row({ name, ...standing }: Standing & { name: string }) {
  return (
    <tr>
      <th scope="row">
        <bdi>{name}</bdi>
      </th>
      <td class="words">
        <Line {...standing} /> {t(`trend-${standing.trend}`)}
      </td>
      <td class="words">{standing.habit || "–"}</td>
      {standing.misses.map((miss, at) => <td key={at}>{miss === undefined ? "–" : fixed(miss, 1)}</td>)}
    </tr>
  );
}

export function Overview({ name, sheets, pupils, whole, hardest }: Summary & { name: string }) {
  return (
    <>
      <section class="class-head panel cloth">
        <div>
          <h2>
            <bdi>{name}</bdi>
          </h2>
          <p class="headline">{t(`trend-${whole.trend}`)}</p>
          <p>{t("class-size", { pupils: pupils.length, sheets: sheets.length })}</p>
          {whole.habit && <p>{t("class-leans", { error: whole.habit })}</p>}
        </div>
        <figure>
          <Line {...whole} />
          <figcaption class="note">{t("class-line")}</figcaption>
        </figure>
      </section>
      {hardest.length > 0 && (
        <section id="hardest" class="panel stack">
          <h2>{t("class-hardest")}</h2>
          <p class="note">{t("class-hardest-about")}</p>
          <ol class="outcomes">
            {hardest.map(({ name, srgb, pair, fault, of }, at) => (
              <li key={at}>
                {pair ? <Beside {...pair} /> : srgb && (
                  <span class="pair">
                    <Chip srgb={srgb} />
                  </span>
                )}
                <bdi>{name}</bdi>
                <small>
                  {fault && t("class-fault", { error: faultInWords(fault), count: fault.count, all: of })}
                </small>
              </li>
            ))}
          </ol>
        </section>
      )}
      <section class="panel stack">
        <h2 id="pupils">{t("class-pupils")}</h2>
        <p class="note">{t("class-pupils-about")}</p>
        <div class="gradebook" role="group" tabIndex={0} aria-labelledby="pupils">
          <table>
            <thead>
              <tr>
                <th scope="col">{t("gradebook-name")}</th>
                <th scope="col" class="words">{t("class-trend")}</th>
                <th scope="col" class="words">{t("class-habit")}</th>
                {sheets.map(({ id, title, date, targets }) => (
                  <th key={id} scope="col" class="sheet-name">
                    <Strip colors={colorsOf(targets)} />
                    <bdi>{title}</bdi> <small>{dayOf(date)}</small>
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>{pupils.map((pupil) => <Row key={pupil.name} {...pupil} />)}</tbody>
            <tfoot>
              <Row {...whole} name={t("class-whole")} />
            </tfoot>
          </table>
        </div>
      </section>
    </>
  );
}
