// A lesson as a race or as homework. Both are played at a table, and an exported mixer has none.

import { t } from "../../shared/i18n.ts";
import { hasServer, newTable } from "../site.ts";
import type { Lesson } from "./link.ts";
import { labelsOf } from "./rounds.ts";

const inPaint = ({ targets }: Lesson) => targets.some(({ mode }) => mode === "paint");

export function TableLinks({ lesson }: { lesson: Lesson }) {
  if (!hasServer() || inPaint(lesson)) return null;
  const labels = labelsOf(lesson);
  const targets = lesson.targets.map(({ srgb, mode }, at) => ({ color: srgb, mode, label: labels[at] }));
  const options = { targets, formula: lesson.metric, leader_mixes: false };
  const race = { game: "race", name: t("race-teacher"), options };
  const homework = { ...race, options: { ...options, pace: "own" } };
  return (
    <>
      <a class="button" href={newTable(race)}>{t("race-this")}</a>
      <a class="button" href={newTable(homework)}>{t("set-homework")}</a>
    </>
  );
}

export function TableNote({ lesson }: { lesson?: Lesson }) {
  return hasServer()
    ? <p class="note">{t(lesson && inPaint(lesson) ? "race-no-paint" : "race-note")}</p>
    : null;
}
