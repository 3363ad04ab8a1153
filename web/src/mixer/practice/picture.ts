// A finished Daily as a picture: each target over the closest mix, and its checks below.

import { hex, mix, passes } from "../../mixing/color.ts";
import { Sketch } from "../../shared/sketch.ts";
import type { Tries } from "../progress/progress.ts";
import { closest, type Round } from "./rounds.ts";

export const SIDE = 1080;
const MARGIN = 60;
const [CLOTH, NEUTRAL, INK, MUTED] = ["#303030", "#9a9a9a", "#faf8f3", "#cfcfcf"];
const TICK = "M9.5 15.2 5.3 11 3 13.3l6.5 6.5L21.5 7.8 19.2 5.5z";
const CROSS =
  "M12 9.7 6.8 4.5 4.5 6.8 9.7 12l-5.2 5.2 2.3 2.3 5.2-5.2 5.2 5.2 2.3-2.3-5.2-5.2 5.2-5.2-2.3-2.3z";

export function drawDaily(
  rounds: Round[],
  tries: Tries,
  words: Record<"title" | "score" | "streak", string>,
): Promise<Blob> {
  const sketch = new Sketch(SIDE, SIDE, CLOTH);
  const width = SIDE - 2 * MARGIN;
  sketch.text(words.title, SIDE / 2, 85, { size: 46, width, ink: MUTED });
  sketch.text(words.score, SIDE / 2, 185, { size: 96, width, ink: INK });
  sketch.box(MARGIN, 275, width, 650, NEUTRAL);
  const column = (width - 24) / rounds.length;
  for (const [at, round] of rounds.entries()) {
    const [left, inner] = [MARGIN + 24 + at * column, column - 24];
    sketch.box(left, 300, inner, 500, hex(round.srgb));
    sketch.box(left + 24, 520, inner - 48, 256, hex(mix(round.mode, closest(round, tries[at]))));
    for (const [check, sliders] of tries[at].entries()) {
      const x = left + inner / 2 + 54 * (check - (tries[at].length - 1) / 2);
      const passed = passes(round, sliders);
      if (passed) sketch.box(x - 27, 835, 54, 54, INK);
      sketch.glyph(passed ? TICK : CROSS, x, 862, 46, "#000");
    }
  }
  sketch.text(words.streak, SIDE / 2, 1000, { size: 52, width, ink: INK });
  return sketch.toPng();
}
