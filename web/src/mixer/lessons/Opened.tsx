import type { ComponentChild } from "preact";
import { useMemo } from "preact/hooks";
import { t } from "../../shared/i18n.ts";
import { decodeLesson, type Lesson } from "./link.ts";

/** Shows the lesson in a link, or why it cannot be opened. */
export function Opened({ detail, children }: { detail: string; children(lesson: Lesson): ComponentChild }) {
  const lesson = useMemo(() => decodeLesson(detail), [detail]);
  if (typeof lesson !== "string") return <>{children(lesson)}</>;
  return (
    <section class="panel stack narrow">
      <h2>{t("page-lesson")}</h2>
      <p role="alert" class="problem">{t(`link-${lesson}`)}</p>
      <a class="button" href="#classic">{t("play-classic")}</a>
    </section>
  );
}
