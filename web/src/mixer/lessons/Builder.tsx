import { useEffect, useMemo, useState } from "preact/hooks";
import { number, t } from "../../shared/i18n.ts";
import { QrCode } from "../../shared/QrCode.tsx";
import { Chip } from "../bench/Swatch.tsx";
import { deltaE, hex, mix, type Mode, passes } from "../color.ts";
import { fixed, shownDelta } from "../format.ts";
import { Choice, Copyable, Line, useForm } from "../practice/forms.tsx";
import { METRIC_IDS, type MetricId, METRICS } from "../practice/metrics.ts";
import type { Round } from "../practice/rounds.ts";
import { tidy } from "./cells.ts";
import { encodeLesson, type Lesson, lessonCode, LONGEST_LABEL, MOST_TARGETS } from "./link.ts";
import { type Entry, readPaste } from "./paste.ts";
import { roundsOf } from "./reach.ts";

export { messages } from "./messages.ts";

const QR_BYTES = 2953;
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
};

export function Page() {
  const [form, change] = useForm("mixer-lesson", DEFAULTS, CHOICES);
  const { modes, metric, threshold, attempts, secret } = form;
  const { entries, problems, skipped, tooMany } = useMemo(() => readPaste(form.text), [form.text]);
  const targets = (tooMany ? [] : entries).map(({ srgb, label, mode }, index) => (
    { srgb, label, mode: mode ?? (modes === "both" ? CHOICES.modes[index % 2] as Mode : modes) }
  ));
  const lesson = { title: tidy(form.title), metric, threshold, attempts, secret, targets };
  const rounds = useMemo(() => roundsOf(lesson), [entries, modes, metric, threshold]);
  const faults = tooMany ? [t("paste-too-many", { most: MOST_TARGETS })] : [
    ...problems.map(({ line, text, fault }) =>
      t("line-problem", {
        line,
        text: text.slice(0, 60),
        problem: t(`fault-${fault}`, { most: LONGEST_LABEL }),
      })
    ),
    ...rounds.flatMap((round, index) =>
      passes(round, round.solution) ? [] : [unreachable(round, entries[index])]
    ),
  ];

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
            onInput={(event) => change({ text: event.currentTarget.value })}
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
        <section class="panel stack">
          <h2>{t("share")}</h2>
          {targets.length && !faults.length
            ? <Share lesson={lesson} />
            : <p class="muted">{t(faults.length ? "share-blocked" : "share-empty")}</p>}
        </section>
        {targets.length > 0 && (
          <section id="preview" class="panel stack">
            <h2>{t("preview", { count: targets.length })}</h2>
            {skipped.length > 0 && (
              <p class="note">
                {t("skipped", { lines: skipped.map((line) => number(line)).join(t("separator") + " ") })}
              </p>
            )}
            <ol class="rows">
              {rounds.map((round, index) => (
                <li key={index}>
                  <Chip srgb={round.srgb} />
                  <span>
                    <bdi>{targets[index].label || t("target-number", { number: number(index + 1) })}</bdi>
                    <small>
                      <bdi dir="ltr">{hex(round.srgb)} · {round.mode.toUpperCase()}</bdi>
                    </small>
                    {deltaE(round, round.solution) > 0 && (
                      <small class={passes(round, round.solution) ? undefined : "problem"}>
                        {closestInCmy(round)}
                      </small>
                    )}
                  </span>
                </li>
              ))}
            </ol>
          </section>
        )}
      </div>
    </div>
  );
}

function closestInCmy(round: Round): string {
  const delta = shownDelta(deltaE(round, round.solution), round.threshold);
  return t("inexact", { hex: hex(mix(round.mode, round.solution)), delta });
}

function unreachable(round: Round, { line }: Entry): string {
  return t("line-problem", {
    line,
    text: hex(round.srgb),
    problem: `${closestInCmy(round)} ${t("unreachable")}`,
  });
}

function Share({ lesson }: { lesson: Lesson }) {
  const code = lessonCode(lesson);
  const [link, setLink] = useState("");
  useEffect(() => {
    let current = true;
    encodeLesson(lesson).then((detail) =>
      current && setLink(new URL(`#lesson=${detail}`, location.href).href)
    );
    return () => void (current = false);
  }, [code]);
  if (!link) return null;

  return (
    <>
      <Copyable id="link" label={t("link")} action={t("copy-link")} text={link} />
      {/^(localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname) && (
        <p class="problem">
          {t("link-local")} <code class="command" dir="ltr">huetable serve --lan</code>
        </p>
      )}
      {link.length <= QR_BYTES
        ? <QrCode text={link} label={t("link-qr")} />
        : <p class="muted">{t("link-no-qr")}</p>}
      <div class="spread">
        <a class="button" href={link}>{t("try-lesson")}</a>
        <span class="note">{t("lesson-code", { code })}</span>
      </div>
    </>
  );
}
