// A teacher's own lessons, as they were typed: the one in the form, and those kept on the shelf.

import type { Mode } from "../../mixing/color.ts";
import { METRIC_IDS, type MetricId } from "../../mixing/metrics.ts";
import { alike, soundForm, Stored } from "../../mixing/stored.ts";
import { isListOf, isObject } from "../../shared/json.ts";

export const CHOICES = {
  modes: ["rgb", "cmy", "both", "paint"] as const,
  metric: METRIC_IDS,
  threshold: [0.5, 1, 2, 3, 5, 8, 12],
  attempts: [1, 2, 3, 5, 10],
};

/** The hex that the teacher chose, by the text of the row that was in doubt. */
export type ChosenColors = Record<string, string>;

export const BLANK = {
  title: "",
  text: "",
  modes: "rgb" as Mode | "both",
  metric: "de76" as MetricId,
  threshold: 5,
  attempts: 3,
  secret: true,
  answers: {} as ChosenColors,
};

export type Draft = typeof BLANK;
/** The latest of `kept` is first. */
export type Drafts = Draft & { kept: Draft[] };

export const storedDrafts = new Stored<Drafts>("mixer-lesson", (stored) => ({
  ...soundForm(stored, BLANK, CHOICES),
  kept: (Array.isArray(stored.kept) ? stored.kept : []).filter(isObject).map((one) =>
    soundForm(one, BLANK, CHOICES)
  ),
}));

export function areWholeDrafts({ kept = [], ...draft }: Partial<Drafts>): boolean {
  const isDraft = (one: Partial<Draft>) => typeof one?.text === "string";
  return isDraft(draft) && isListOf(kept, isDraft);
}

/** Each that has colors, once. */
export function allDrafts(...sources: Drafts[]): Draft[] {
  const all = sources.flatMap(({ kept, ...draft }) => [draft, ...kept]).filter(({ text }) => text.trim());
  return all.filter((draft, at) => all.findIndex((other) => alike(other, draft)) === at);
}

/** With this in the form, and what was there on the shelf. */
export const opening = (draft: Draft) => (drafts: Drafts): Drafts => ({ ...draft, kept: allDrafts(drafts) });
export const shelving = (drafts: Drafts): Drafts => ({ ...drafts, kept: allDrafts(drafts) });

export function mergeDrafts(ours: Drafts, theirs: Drafts): Drafts {
  if (!allDrafts(ours).length && !ours.title) return theirs;
  const known = allDrafts(ours);
  const added = allDrafts(theirs).filter((draft) => !known.some((other) => alike(other, draft)));
  return { ...ours, kept: [...ours.kept, ...added] };
}
