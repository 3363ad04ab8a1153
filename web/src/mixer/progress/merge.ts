import { same } from "../../mixing/color.ts";
import { dailyRounds } from "../practice/calendar.ts";
import { furthest } from "../practice/rounds.ts";
import { type Progress, runsOf, type Tries } from "./progress.ts";

/** Whether `later` has every check of `earlier`, each in its place. */
function continues(later: Tries, earlier: Tries): boolean {
  return earlier.every((round, index) =>
    later[index] && round.every((sliders, at) => later[index][at] && same(sliders, later[index][at]))
  );
}

/** A run that another continues gives it its place. The rest are all kept, in order. */
function distinctRuns(runs: Tries[]): Tries[] {
  const kept: Tries[] = [];
  for (const run of runs) {
    if (kept.some((other) => continues(other, run))) continue;
    const earlier = kept.findIndex((other) => continues(run, other));
    kept[earlier < 0 ? kept.length : earlier] = run;
  }
  return kept;
}

/** Both devices' progress. It only ever adds, and merging the same file again changes nothing. */
export function merge(ours: Progress, theirs: Progress): Progress {
  const guesses = [...ours.history, ...theirs.history];
  const distinct = new Map(
    guesses.map((guess) => [`${guess.at} ${guess.mode} ${guess.target} ${guess.sliders}`, guess]),
  );
  const days = Object.entries({ ...theirs.daily, ...ours.daily }).map((
    [date, tries],
  ) => [date, date in theirs.daily ? furthest(dailyRounds(date), [tries, theirs.daily[date]]) : tries]);
  const lessons = Object.keys({ ...theirs.lessons, ...ours.lessons })
    .map((code) => [code, distinctRuns([...runsOf(ours, code), ...runsOf(theirs, code)])] as const);
  const otherRuns = lessons.filter(([, runs]) => runs.length > 1).map((
    [code, runs],
  ) => [code, runs.slice(1)]);
  const understood = [...new Set([...ours.understood ?? [], ...theirs.understood ?? []])];
  return {
    version: ours.version,
    best: Math.max(ours.best, theirs.best),
    history: [...distinct.values()].sort((one, other) => one.at - other.at),
    daily: Object.fromEntries(days),
    lessons: Object.fromEntries(lessons.map(([code, [first]]) => [code, first])),
    ...otherRuns.length > 0 && { otherRuns: Object.fromEntries(otherRuns) },
    ...(ours.links || theirs.links) && { links: { ...theirs.links, ...ours.links } },
    ...understood.length > 0 && { understood },
  };
}
