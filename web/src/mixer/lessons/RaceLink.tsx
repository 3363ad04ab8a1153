import { t } from "../../shared/i18n.ts";
import { inSite, newTable } from "../site.ts";
import type { Lesson } from "./link.ts";

/** Opens a race on the lesson's targets, which the teacher leads. An exported mixer has no tables. */
export function RaceLink({ lesson }: { lesson: Lesson }) {
  if (!inSite()) return null;
  const targets = lesson.targets.map(({ srgb, mode, label }) => ({ color: srgb, mode, label }));
  const options = { targets, formula: lesson.metric, leader_mixes: false };
  return (
    <a class="button" href={newTable({ game: "race", name: t("race-teacher"), options })}>{t("race-this")}</a>
  );
}

export function RaceNote() {
  return inSite() ? <p class="note">{t("race-note")}</p> : null;
}
