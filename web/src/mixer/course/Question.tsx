import { useState } from "preact/hooks";
import { hex } from "../../mixing/color.ts";
import { useStored } from "../../mixing/stored.ts";
import { t } from "../../shared/i18n.ts";
import { encodeLesson } from "../lessons/link.ts";
import { storedProgress } from "../progress/store.ts";
import { COURSE, type Ready } from "./ready.ts";

/** The end of a lesson of the course: one question on its idea, and then the way on. */
export function Question({ ready }: { ready: Ready }) {
  const { id, choices } = ready;
  const understood = useStored(storedProgress).understood?.includes(id);
  const [wrong, setWrong] = useState<number[]>([]);
  const names = t(`ready-${id}-choices`).split(" | ");
  const next = COURSE[COURSE.indexOf(ready) + 1];

  function choose(at: number): void {
    if (understood) return;
    if (!choices[at].right) return setWrong([...wrong, at]);
    storedProgress.update((saved) => ({ ...saved, understood: [...new Set(saved.understood).add(id)] }));
  }

  return (
    <section id="question" class="panel cloth stack">
      <h2>{t(`ready-${id}-question`)}</h2>
      <div class="choices">
        {choices.map(({ srgb, right }, at) => (
          <button
            key={at}
            type="button"
            aria-pressed={right && understood}
            onClick={() => choose(at)}
          >
            <span style={{ background: hex(srgb) }} />
            {right && understood ? "✓ " : wrong.includes(at) && "✗ "}
            {names[at]}
          </button>
        ))}
      </div>
      <p role="status">{understood ? t(`ready-${id}-because`) : wrong.length > 0 && t("question-wrong")}</p>
      {understood && (
        <a class="button primary big" href={next ? `#lesson=${encodeLesson(next.lesson)}` : "#lessons"}>
          {next ? t("course-next", { title: t(`ready-${next.id}`) }) : t("show-back")}
        </a>
      )}
    </section>
  );
}
