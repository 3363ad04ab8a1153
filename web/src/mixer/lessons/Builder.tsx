import { useMemo } from "preact/hooks";
import { hex, type Mode, passes } from "../../mixing/color.ts";
import { fixed } from "../../mixing/format.ts";
import { METRIC_IDS, type MetricId, METRICS } from "../../mixing/metrics.ts";
import { number, t } from "../../shared/i18n.ts";
import { Choice, Line, storedForm, useForm } from "../practice/forms.tsx";
import { namesOf } from "./handIn.ts";
import { LONGEST_LABEL, MOST_TARGETS } from "./link.ts";
import { readPaste } from "../paste/paste.ts";
import { type ChosenColors, closestInCmy, Questions, Targets } from "./Preview.tsx";
import { roundsOf } from "./rounds.ts";
import { Share } from "./Share.tsx";
import { tidy } from "../../mixing/tidy.ts";

const MOST_PROBLEMS_SHOWN = 20;
const CHOICES = {
  modes: ["rgb", "cmy", "both"] as const,
  metric: METRIC_IDS,
  threshold: [0.5, 1, 2, 3, 5, 8, 12],
  attempts: [1, 2, 3, 5, 10],
};
const DEFAULTS = {
  title: "",
  text: "",
  modes: "rgb" as Mode | "both",
  metric: "de76" as MetricId,
  threshold: 5,
  attempts: 3,
  secret: true,
  answers: {} as ChosenColors,
};
const storedDraft = storedForm("mixer-lesson", DEFAULTS, CHOICES);

function lineProblem(line: number, text: string, problem: string): string {
  return t("line-problem", { line, text: text.slice(0, 60), problem });
}

export function Builder() {
  const [form, change] = useForm(storedDraft);
  const { modes, metric, threshold, attempts, secret, answers } = form;
  const pasted = useMemo(
    () => readPaste(form.text, (index) => modes !== "both" ? modes : index % 2 ? "cmy" : "rgb"),
    [form.text, modes],
  );
  const lines = pasted.tooMany ? [] : pasted.lines;
  const questions = lines.filter((row) => "choices" in row);
  const answered = ({ text, choices }: typeof questions[0]) =>
    choices.filter(({ srgb }) => hex(srgb) === answers[text]);
  const targets = lines.flatMap((row) =>
    ("entries" in row ? row.entries : "choices" in row ? answered(row) : []).map((entry) => ({
      ...entry,
      line: row.line,
    }))
  );
  const lesson = { title: tidy(form.title), metric, threshold, attempts, secret, targets };
  const rounds = useMemo(() => roundsOf(lesson), [pasted, answers, metric, threshold]);
  const faults = pasted.tooMany ? [t("paste-too-many", { most: MOST_TARGETS })] : [
    ...lines.filter((row) => "fault" in row).map(({ line, text, fault }) =>
      lineProblem(line, text, t(`fault-${fault}`, { most: LONGEST_LABEL }))
    ),
    ...rounds.flatMap((round, index) =>
      passes(round, round.solution)
        ? []
        : lineProblem(targets[index].line, hex(round.srgb), `${closestInCmy(round)} ${t("unreachable")}`)
    ),
  ];
  const blocked = faults.length > 0 || questions.some((question) => !answered(question).length);

  return (
    <div class="columns">
      <section class="panel stack">
        <h2>{t("builder")}</h2>
        <p>{t("builder-about")}</p>
        <Line
          id="title"
          label={t("lesson-title")}
          longest={LONGEST_LABEL}
          value={form.title}
          onChange={(title) => change({ title })}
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
            onInput={({ currentTarget: { value: text } }) => change(text ? { text } : { text, answers: {} })}
          />
          <p id="paste-help" class="note">
            {t("paste-help")} <bdi dir="ltr">#FF8000, FF8000, #F80, rgb(255, 128, 0), teal</bdi>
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
            name={(one) => one === "both" ? t("both-modes") : one.toUpperCase()}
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
            <Targets rounds={rounds} names={namesOf(lesson)} />
          </section>
        )}
        <section class="panel stack">
          <h2>{t("share")}</h2>
          {targets.length && !blocked
            ? <Share lesson={lesson} />
            : <p class="muted">{t(blocked ? "share-blocked" : "share-empty")}</p>}
        </section>
      </div>
    </div>
  );
}
