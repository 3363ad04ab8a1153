import { deltaE, hex, mix, type Mode, passes, same } from "../../mixing/color.ts";
import { shownDelta } from "../../mixing/format.ts";
import { Chip } from "../../mixing/Swatch.tsx";
import { number, separator, t } from "../../shared/i18n.ts";
import type { Round } from "../practice/rounds.ts";
import type { Doubt, Entry } from "../paste/paste.ts";
import type { ChosenColors } from "./drafts.ts";

export interface Question {
  line: number;
  text: string;
  choices: Entry[];
  doubt?: Doubt;
}

export const modeName = (mode: Mode) => mode === "paint" ? t("page-paint") : mode.toUpperCase();

export function closestInCmy(round: Round): string {
  const delta = shownDelta(deltaE(round, round.solution), round.threshold);
  return t("inexact", { hex: hex(mix(round.mode, round.solution)), delta });
}

export function Targets({ rounds, names, entries }: { rounds: Round[]; names: string[]; entries: Entry[] }) {
  return (
    <ol class="rows">
      {rounds.map((round, index) => (
        <li key={index}>
          <Chip srgb={round.srgb} />
          <span>
            <bdi>{names[index]}</bdi>
            <small>
              <bdi dir="ltr">{hex(round.srgb)}</bdi>
              {separator()}
              {modeName(round.mode)}
            </small>
            {entries[index].as === "cmyk" && <small>{t("from-cmyk")}</small>}
            {!same(entries[index].srgb, round.srgb) && (
              <small>
                {t("nearest-paint")} <Chip srgb={entries[index].srgb} />
              </small>
            )}
            {deltaE(round, round.solution) > 0 && (
              <small class={passes(round, round.solution) ? undefined : "problem"}>
                {closestInCmy(round)}
              </small>
            )}
          </span>
        </li>
      ))}
    </ol>
  );
}

const kindOf = ({ choices }: Question) => choices.map(({ as }) => as).join();

interface Props {
  questions: Question[];
  answers: ChosenColors;
  onAnswer(answers: ChosenColors): void;
}

/** The rows that could mean two colors, each with its readings to choose from. */
export function Questions({ questions, answers, onAnswer }: Props) {
  const chosen = ({ text, choices }: Question) =>
    choices.findIndex(({ srgb }) => hex(srgb) === answers[text]);
  const answer = (some: Question[], index: number) =>
    onAnswer(Object.fromEntries(some.map(({ text, choices }) => [text, hex(choices[index].srgb)])));
  return (
    <>
      {questions.map((question) => {
        const { line, text, choices, doubt } = question;
        const alike = questions.filter((other) => chosen(other) < 0 && kindOf(other) === kindOf(question));
        return (
          <fieldset key={line} class="question">
            <legend class={chosen(question) < 0 ? "problem" : undefined}>
              {t("line-problem", {
                line,
                text: text.slice(0, 60),
                problem: doubt ? t(`ask-${doubt.why}`, { what: doubt.what }) : t("ask"),
              })}
            </legend>
            {choices.map(({ srgb, as }, index) => (
              <label key={index} class="tick">
                <input
                  type="radio"
                  name={`line-${line}`}
                  checked={chosen(question) === index}
                  onChange={() => answer([question], index)}
                />
                <Chip srgb={srgb} />
                <span>
                  <bdi dir="ltr">{hex(srgb)}</bdi> <span class="note">{t(`as-${as}`)}</span>
                </span>
              </label>
            ))}
            {chosen(question) >= 0 && alike.length > 0 && (
              <button
                type="button"
                class="button"
                onClick={() => answer(alike, chosen(question))}
              >
                {t("ask-alike", { count: number(alike.length) })}
              </button>
            )}
          </fieldset>
        );
      })}
    </>
  );
}
