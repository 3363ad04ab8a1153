// A learner's result as text, and a class's results read back from it, in any of the four languages.

import { deltaE, fromHex, hex, mix, type Values } from "../../mixing/color.ts";
import { bare, shownDelta } from "../../mixing/format.ts";
import type { Grades, Mark } from "../../mixing/grades.ts";
import { tidy } from "../../mixing/tidy.ts";
import { asciiDigits, t } from "../../shared/i18n.ts";
import { codesOf } from "../course/ready.ts";
import { closest, countMatched, matched, type Round } from "../practice/rounds.ts";
import type { Tries } from "../progress/progress.ts";
import type { Lesson } from "./link.ts";
import { namesOf, roundsOf, termsOf, titleOf } from "./rounds.ts";

const MODELS = { rgb: "RGB", cmy: "CMY", paint: "RYB" };

/** How a round went, and then the target and the first mix, from which a class book tells how a learner errs. */
function outcomeOf(round: Round, tries: Values[]): string {
  const delta = shownDelta(deltaE(round, closest(round, tries)), round.threshold);
  const words = t(matched(round, tries) ? "round-matched" : "round-missed", { checks: tries.length, delta });
  return `${words} [${hex(round.srgb)} ${hex(mix(round.mode, tries[0]))}]`;
}

/** No line starts with anyone's own text, which a teacher's spreadsheet could take for a formula. */
export function handIn(lesson: Lesson, tries: Tries, learner: string): string {
  const [rounds, names] = [roundsOf(lesson), namesOf(lesson)];
  return bare([
    t("result-title", { title: titleOf(lesson) }),
    t("lesson-code", { code: codesOf(lesson)[0] }),
    t("result-name", { name: tidy(learner) }),
    t("matched-of", { count: countMatched(rounds, tries), rounds: rounds.length }),
    termsOf(lesson),
    ...rounds.map((round, index) =>
      t("result-round", {
        number: index + 1,
        name: names[index],
        mode: MODELS[round.mode],
        outcome: outcomeOf(round, tries[index]),
      })
    ),
  ].join("\n"));
}

export interface Result {
  code: string;
  title: string;
  name: string;
  targets: Grades["targets"];
  marks: Mark[];
}

const CODE = /^(?:Lesson code|课程编号|課程編號|کد درس)[:：] ?(L[\dA-F]{8})\b/;
const TITLE = /(?:Color Mixer|调色游戏|調色遊戲|ترکیب رنگ)[:：] ?(.*)/;
const NAME = /^(?:Name|姓名|نام)[:：] ?(.*)/;
/** A chat may have made a list of the lines and dropped their numbers, or an emoji of the tick. */
const ROUND =
  /^(?:(?:دور )?\p{Nd}+[.،] )?(.*?) ?[(（](?:RGB|CMY|RYB)[)）][:：] ?([✓✔✗✘])([^✓✔✗✘\t]*?\p{Nd}[.٫]\p{Nd}+)(?:\W+([\dA-F]{6})\W+([\dA-F]{6}))?/u;
/** The end of a round's line, which mail has put on a line of its own. */
const WRAPPED = /^[^✓✔✗✘]*[\dA-F]{6}\]/;

function figures(text = ""): string[] {
  return asciiDigits(text).replaceAll("٫", ".").match(/\d+(?:\.\d+)?/g) ?? [];
}

/** One result, from the line after its code, if it is whole. */
function readResult([nameLine, score, ...rest]: string[]): Omit<Result, "code" | "title"> | undefined {
  const name = nameLine?.match(NAME)?.[1];
  const rounds = rest.map((line, at) => `${line} ${rest[at + 1]?.match(WRAPPED) ?? ""}`.match(ROUND))
    .filter((round) => round !== null);
  const marks = rounds.map(([, , sign, outcome, , first]): Mark => {
    const [delta, check] = figures(outcome).reverse();
    const passed = "✓✔".includes(sign);
    return {
      delta: Number(delta),
      digits: delta.split(".")[1].length,
      passed,
      figure: passed ? Number(check) : undefined,
      ...first && { first: fromHex(first) },
    };
  });
  // Chinese gives the two in the other order.
  const [passes, all] = figures(score).map(Number).sort((one, other) => one - other);
  const whole = name !== undefined && marks.length === all &&
    marks.filter(({ passed }) => passed).length === passes;
  const targets = rounds.map(([, name, , , color]) => ({ name, ...color && { srgb: fromHex(color) } }));
  return whole ? { name, targets, marks } : undefined;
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
