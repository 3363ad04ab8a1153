import { useMemo } from "preact/hooks";
import { hex, passes } from "../../mixing/color.ts";
import { fixed } from "../../mixing/format.ts";
import { METRIC_IDS, METRICS } from "../../mixing/metrics.ts";
import { tidy } from "../../mixing/tidy.ts";
import { number, t } from "../../shared/i18n.ts";
import { LONGEST_LABEL, MOST_TARGETS } from "../lessons/link.ts";
import { namesOf, roundsOf } from "../lessons/rounds.ts";
import { Share } from "../lessons/Share.tsx";
import { Choice, Line, useForm } from "../practice/forms.tsx";
import { BLANK, CHOICES, opening, shelving, storedDrafts } from "./drafts.ts";
import { Kept } from "./Kept.tsx";
import { lessonOf, readDraft } from "./lessonOf.ts";
import { Picker } from "./Picker.tsx";
import { closestInCmy, modeName, Questions, Targets } from "./Preview.tsx";

const MOST_PROBLEMS_SHOWN = 20;

function lineProblem(line: number, text: string, problem: string): string {
  return t("line-problem", { line, text: text.slice(0, 60), problem });
}

export function Builder() {
  const [form, change] = useForm(storedDrafts);
  const { modes, metric, threshold, attempts, secret, answers } = form;
  const read = JSON.stringify([form.text, modes, answers]);
  const pasted = useMemo(() => readDraft(form), [read]);
  const { lines, entries: targets } = pasted;
  const questions = lines.filter((row) => "choices" in row);
  const lesson = lessonOf(form, targets);
  const rounds = useMemo(() => roundsOf(lesson), [read, metric, threshold]);
  const faults = pasted.tooMany ? [t("paste-too-many", { most: MOST_TARGETS })] : [
    ...lines.filter((row) => "fault" in row).map(({ line, text, fault, what }) =>
      lineProblem(line, text, t(`fault-${fault}`, { most: LONGEST_LABEL, what: tidy(what).slice(0, 60) }))
    ),
    ...rounds.flatMap((round, index) =>
      passes(round, round.solution)
        ? []
        : lineProblem(targets[index].line, hex(round.srgb), `${closestInCmy(round)} ${t("unreachable")}`)
    ),
  ];
  const blocked = faults.length > 0 ||
    questions.some(({ line }) => !targets.some((one) => one.line === line));

  return (
    <>
      <div class="columns">
        <section class="panel stack">
          <div class="spread">
            <h2>{t("builder")}</h2>
            <button
              type="button"
              class="button"
              disabled={!form.text}
              onClick={() => storedDrafts.update(opening(BLANK))}
            >
              {t("builder-new")}
            </button>
          </div>
          <p>{t("builder-about")}</p>
          <Line
            id="title"
            label={t("lesson-title")}
            longest={LONGEST_LABEL}
            value={form.title}
            onChange={(title) => change({ title })}
          />
          <Picker
            text={form.text}
            onPick={(color) => change({ text: `${form.text.trimEnd()}\n${color}`.trimStart() })}
          />
          <div class="field">
            <label for="colors">{t("paste")}</label>
            <textarea
              id="colors"
              dir="auto"
              rows={7}
              spellcheck={false}
              autocapitalize="off"
              aria-describedby="paste-help"
              aria-invalid={faults.length > 0}
              value={form.text}
              onInput={({ currentTarget: { value: text } }) =>
                change(text ? { text } : { text, answers: {} })}
            />
            <p id="paste-help" class="note">
              {t("paste-help")}{" "}
              <bdi dir="ltr">
                #FF8000, FF8000, #F80, rgb(255, 128, 0), hsb(30, 100, 100), C0 M50 Y100 K0, teal
              </bdi>
            </p>
          </div>
          <div id="faults" role="status">
            {faults.slice(0, MOST_PROBLEMS_SHOWN).map((fault) => <p key={fault} class="problem">{fault}</p>)}
            {faults.length > MOST_PROBLEMS_SHOWN && (
              <p>{t("more-problems", { count: faults.length - MOST_PROBLEMS_SHOWN })}</p>
            )}
          </div>
          {!form.text && (
            <button
              type="button"
              class="button"
              onClick={() => {
                change({ text: t("paste-example") });
                document.getElementById("colors")?.focus();
              }}
            >
              {t("use-example")}
            </button>
          )}
          <div class="fields two">
            <Choice
              label={t("choose-mode")}
              value={modes}
              values={CHOICES.modes}
              name={(one) => one === "both" ? t("both-modes") : modeName(one)}
              onChange={(modes) => change({ modes })}
            />
            <Choice
              label={t("choose-attempts")}
              value={attempts}
              values={CHOICES.attempts}
              name={number}
              onChange={(attempts) => change({ attempts })}
            />
            <Choice
              label={t("choose-tolerance")}
              value={threshold}
              values={CHOICES.threshold}
              name={(one) => fixed(one, 1)}
              onChange={(threshold) => change({ threshold })}
            />
            <Choice
              label={t("choose-metric")}
              value={metric}
              values={METRIC_IDS}
              name={(one) => METRICS[one].name}
              onChange={(metric) => change({ metric })}
            />
          </div>
          <label class="tick">
            <input
              type="checkbox"
              checked={secret}
              onChange={(event) => change({ secret: event.currentTarget.checked })}
            />
            {t("hide-numbers")}
          </label>
        </section>
        <div class="stack">
          {targets.length + questions.length > 0 && (
            <section id="preview" class="panel stack">
              <h2>{t("preview", { count: targets.length })}</h2>
              {pasted.skipped.length > 0 && (
                <p class="note">
                  {t("skipped", {
                    lines: pasted.skipped.map((line) => number(line)).join(t("separator") + " "),
                  })}
                </p>
              )}
              <Questions
                questions={questions}
                answers={answers}
                onAnswer={(more) => change({ answers: { ...answers, ...more } })}
              />
              <Targets rounds={rounds} names={namesOf(lesson)} entries={targets} />
            </section>
          )}
          <section class="panel stack">
            <h2>{t("share")}</h2>
            {/* A lesson that has been handed out is kept, whatever is typed over it. */}
            {targets.length && !blocked
              ? (
                <div class="stack" onClick={() => storedDrafts.update(shelving)}>
                  <Share lesson={lesson} />
                </div>
              )
              : <p class="muted">{t(blocked ? "share-blocked" : "share-empty")}</p>}
          </section>
        </div>
      </div>
      <Kept drafts={form.kept} />
    </>
  );
}
