// From a draft to its lesson, with whatever stands in the way.

import { hex, mix, type Values } from "../../mixing/color.ts";
import { METRICS } from "../../mixing/metrics.ts";
import { nearest } from "../../mixing/reach.ts";
import { tidy } from "../../mixing/tidy.ts";
import type { Lesson } from "../lessons/link.ts";
import { type Entry, readPaste } from "../paste/paste.ts";
import type { Draft } from "./drafts.ts";

/** The search is too slow to repeat at every key. */
const recipes = new Map<string, Values>();

/** Paint reaches few colors exactly, so a target in paint is the nearest that it does. */
function targetOf({ srgb, mode, label }: Entry): Lesson["targets"][0] {
  if (mode !== "paint") return { srgb, mode, label };
  const parts = recipes.get(hex(srgb)) ?? nearest({ srgb, mode, metric: METRICS.de2000, threshold: 0 });
  recipes.set(hex(srgb), parts);
  return { srgb: mix(mode, parts), mode, label, parts };
}

export function readDraft({ text, modes, answers }: Draft) {
  const pasted = readPaste(text, (index) => modes !== "both" ? modes : index % 2 ? "cmy" : "rgb");
  const lines = pasted.tooMany ? [] : pasted.lines;
  const entries = lines.flatMap((row) => {
    const chosen = "choices" in row
      ? row.choices.filter(({ srgb }) => hex(srgb) === answers[row.text]).slice(0, 1)
      : [];
    return ("entries" in row ? row.entries : chosen).map((entry) => ({ ...entry, line: row.line }));
  });
  return { ...pasted, lines, entries };
}

export function lessonOf({ title, metric, threshold, attempts, secret }: Draft, entries: Entry[]): Lesson {
  return { title: tidy(title), metric, threshold, attempts, secret, targets: entries.map(targetOf) };
}
