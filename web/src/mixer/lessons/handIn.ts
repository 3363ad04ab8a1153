// A learner's result as text, and a class's results read back from it, in any of the four languages.

import type { Mark } from "../../mixing/grades.ts";
import { bare, fixed } from "../../mixing/format.ts";
import { METRICS } from "../../mixing/metrics.ts";
import { asciiDigits, number, t } from "../../shared/i18n.ts";
import { countMatched, roundInWords } from "../practice/rounds.ts";
import type { Tries } from "../progress/progress.ts";
import { type Lesson, lessonCode } from "./link.ts";
import { roundsOf } from "./rounds.ts";
import { tidy } from "../../mixing/tidy.ts";

export const titleOf = (lesson: Lesson) => lesson.title || t("page-lesson");

export function namesOf({ targets }: Lesson): string[] {
  return targets.map(({ label }, index) => label || t("target-number", { number: number(index + 1) }));
}

export function termsOf({ metric, threshold, attempts }: Lesson): string {
  return t("lesson-terms", { metric: METRICS[metric].name, limit: fixed(threshold, 1), attempts });
}

/** No line starts with anyone's own text, which a teacher's spreadsheet could take for a formula. */
export function handIn(lesson: Lesson, tries: Tries, learner: string): string {
  const [rounds, names] = [roundsOf(lesson), namesOf(lesson)];
  return bare([
    t("result-title", { title: titleOf(lesson) }),
    t("lesson-code", { code: lessonCode(lesson) }),
    t("result-name", { name: tidy(learner) || "—" }),
    t("matched-of", { count: countMatched(rounds, tries), rounds: rounds.length }),
    termsOf(lesson),
    ...rounds.map((round, index) =>
      t("result-round", {
        number: index + 1,
        name: names[index],
        mode: round.mode.toUpperCase(),
        outcome: roundInWords(round, tries[index]),
      })
    ),
  ].join("\n"));
}

export interface Result {
  code: string;
  title: string;
  name: string;
  targets: string[];
  marks: Mark[];
}

const CODE = /^(?:Lesson code|课程编号|課程編號|کد درس)[:：] ?(L[\dA-F]{8})\b/;
const TITLE = /(?:Color Mixer|调色游戏|調色遊戲|ترکیب رنگ)[:：] ?(.*)/;
const NAME = /^(?:Name|姓名|نام)[:：] ?(.*)/;
/** A chat may have made a list of the lines and dropped their numbers, or an emoji of the tick. */
const ROUND =
  /^(?:(?:دور )?\p{Nd}+[.،] )?(.*?) ?[(（](?:RGB|CMY)[)）][:：] ?([✓✔✗✘])([^✓✔✗✘\t]*?\p{Nd}[.٫]\p{Nd}+)/u;

function figures(text = ""): string[] {
  return asciiDigits(text).replaceAll("٫", ".").match(/\d+(?:\.\d+)?/g) ?? [];
}

/** One result, from the line after its code, if it is whole. */
function readResult([nameLine, score, ...rest]: string[]): Omit<Result, "code" | "title"> | undefined {
  const name = nameLine?.match(NAME)?.[1];
  const rounds = rest.map((line) => line.match(ROUND)).filter((round) => round !== null);
  const marks = rounds.map(([, , sign, outcome]) => {
    const [delta, check] = figures(outcome).reverse();
    const passed = "✓✔".includes(sign);
    return {
      delta: Number(delta),
      digits: delta.split(".")[1].length,
      passed,
      figure: passed ? Number(check) : undefined,
    };
  });
  // Chinese gives the two in the other order.
  const [matched, all] = figures(score).map(Number).sort((one, other) => one - other);
  const whole = name !== undefined && marks.length === all &&
    marks.filter(({ passed }) => passed).length === matched;
  return whole ? { name, targets: rounds.map(([, target]) => target), marks } : undefined;
}

/**
 * The results among whatever else was pasted with them. One that was pasted twice counts once.
 * `broken` has the first line of each that is cut short or does not add up.
 */
export function readResults(pasted: string): { results: Result[]; broken: number[] } {
  const lines = pasted.split(/\r\n|[\n\r\u2028]/)
    .map((text, index) => ({ line: index + 1, text: tidy(text).replace(/^[> ]+/, "") })).filter(({ text }) =>
      text
    );
  const [results, broken] = [new Map<string, Result>(), [] as number[]];
  // A result starts at its code. A name or a title with no code next to it is what is left of one.
  const isCode = (at: number) => CODE.test(lines[at]?.text ?? "");
  const starts = [...lines.keys()].filter((at) =>
    isCode(at) || NAME.test(lines[at].text) && !isCode(at - 1) && lines.slice(at, at + 4).some(({ text }) =>
        ROUND.test(text)
      ) ||
    /\bL[\dA-F]{8}\b/.test(lines[at].text) && TITLE.test(lines[at].text)
  );
  for (const [index, at] of starts.entries()) {
    const read = isCode(at) && readResult(lines.slice(at + 1, starts[index + 1]).map(({ text }) => text));
    if (read) {
      const result = {
        code: lines[at].text.match(CODE)![1],
        title: lines[at - 1]?.text.match(TITLE)?.[1] ?? "",
        ...read,
      };
      // Two learners who gave no name may well have the same result.
      results.set(JSON.stringify([result.code, read, read.name === "—" && at]), result);
    } else broken.push(lines[at].line);
  }
  return { results: [...results.values()], broken };
}
