// Runs the mixer's own TypeScript for the Python tests: one JSON call a line in, one answer a line out.

import * as rules from "../../web/src/mixer/classic/rules.ts";
import { cielab, deltaE, mix, type Triple } from "../../web/src/mixing/color.ts";
import { type MetricId, METRICS } from "../../web/src/mixing/metrics.ts";

const CALLS = {
  cielab,
  mix,
  targets: () => rules.TARGETS,
  deltas: (round: number, mixes: Triple[]) => mixes.map((sliders) => deltaE(rules.TARGETS[round], sliders)),
  distance: (metric: MetricId, one: Triple, other: Triple) => METRICS[metric].distance(one, other),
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
