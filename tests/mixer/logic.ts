// Runs the mixer's own TypeScript for the Python tests: one JSON call a line in, one answer a line out.

import * as rules from "../../web/src/mixer/classic/rules.ts";
import { cielab, decimals, deltaE, mix, type Triple } from "../../web/src/mixer/color.ts";
import { decodeLesson, encodeLesson, lessonCode } from "../../web/src/mixer/lessons/link.ts";
import { readPaste } from "../../web/src/mixer/lessons/paste.ts";
import { roundsOf } from "../../web/src/mixer/lessons/reach.ts";
import { dailyRounds, streak } from "../../web/src/mixer/practice/calendar.ts";
import { type MetricId, METRICS } from "../../web/src/mixer/practice/metrics.ts";
import { randomRound } from "../../web/src/mixer/practice/rounds.ts";
import { tendency } from "../../web/src/mixer/practice/tendency.ts";
import { merge, readExport } from "../../web/src/mixer/progress/merge.ts";
import { salvage } from "../../web/src/mixer/progress/progress.ts";

const CALLS = {
  ...{ cielab, dailyRounds, decimals, decodeLesson, encodeLesson, lessonCode, merge, mix, readPaste },
  ...{ roundsOf, salvage, streak, tendency },
  targets: () => rules.TARGETS,
  deltas: (round: number, mixes: Triple[]) => mixes.map((sliders) => deltaE(rules.TARGETS[round], sliders)),
  distance: (metric: MetricId, one: Triple, other: Triple) => METRICS[metric].distance(one, other),
  readExport: (bytes: number[]) => readExport(Uint8Array.from(bytes)),
  randomRound: (mode: "rgb" | "cmy", metric: MetricId, threshold: number) =>
    randomRound(Math.random, mode, { metric: METRICS[metric], threshold, attempts: 1 }),
  play(moves: unknown[]) {
    const game = moves.reduce(
      (game: rules.Game, move) => move === "restart" ? rules.START : rules.check(game, move),
      rules.START,
    );
    return [rules.round, rules.score, rules.attemptsLeft, rules.locked, rules.finished].map((of) => of(game));
  },
};

let pending = "";
for await (const text of Deno.stdin.readable.pipeThrough(new TextDecoderStream())) {
  const lines = (pending + text).split("\n");
  pending = lines.pop()!;
  for (const line of lines) {
    const [name, args] = JSON.parse(line, (_, value) => value === "NaN" ? NaN : value);
    const call = CALLS[name as keyof typeof CALLS] as (...args: unknown[]) => unknown;
    console.log(JSON.stringify(await call(...args)));
  }
}
