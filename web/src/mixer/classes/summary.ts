// What a class's sheets say about each pupil, and about the class.

import { type Class, keyOf, listedAs, type Sheet } from "../../mixing/classes/book.ts";
import { cielab, DELTA_E_76, hex } from "../../mixing/color.ts";
import { commonFault, type Fault, faultInWords, faultsOf, habitOf, type Pair } from "../../mixing/faults.ts";
import { asCsv, cellOf } from "../../mixing/grades.ts";
import { median } from "../../mixing/median.ts";
import { language, t } from "../../shared/i18n.ts";
import { type Trend, trendOf } from "./trend.ts";

const HARDEST = 6;
/** The Delta E of a match. */
const CLOSE = 3;

/** One pupil at one target. */
interface Attempt {
  sheet: Sheet;
  pupil: string;
  target: Sheet["targets"][0];
  /** The same for targets that are, on any sheet. */
  color: string;
  /** Of the first mix, which had no advice, so that races and lessons compare. Old results have only their mark. */
  miss: number;
  pair?: Pair;
}

export interface Standing {
  /** The median miss on each sheet. */
  misses: (number | undefined)[];
  trend: Trend;
  habit: string;
}

function attemptsOn(group: Class, sheet: Sheet): Attempt[] {
  return sheet.people.flatMap(({ name, marks }) => {
    const pupil = keyOf(listedAs(group, name));
    return sheet.targets.flatMap((target, at) => {
      const mark = marks[at];
      if (!mark) return [];
      const pair = target.srgb && mark.first && { target: target.srgb, mixed: mark.first };
      const miss = pair ? DELTA_E_76.distance(cielab(pair.target), cielab(pair.mixed)) : mark.delta;
      return { sheet, pupil, target, color: target.srgb ? hex(target.srgb) : sheet.id + at, miss, pair };
    });
  });
}

const missOf = (attempts: Attempt[]) =>
  attempts.length ? median(attempts.map(({ miss }) => miss)) : undefined;
const pairsOf = (attempts: Attempt[]) => attempts.flatMap(({ pair }) => pair ?? []);

function standingOf(sheets: Sheet[], attempts: Attempt[]): Standing {
  const bySheet = sheets.map((sheet) => attempts.filter((attempt) => attempt.sheet === sheet));
  const habit = habitOf(pairsOf(attempts));
  const trend = trendOf(bySheet.filter(({ length }) => length));
  return { misses: bySheet.map(missOf), trend, habit: habit ? faultInWords(habit) : "" };
}

/** A mix that a pupil really made: of those with the common fault, the one in the middle. */
function typical(attempts: Attempt[], fault?: Fault): Pair | undefined {
  const alike = attempts.filter(({ pair }) =>
    pair && (!fault || faultsOf(pair).some(({ way, size }) => way === fault.way && size > CLOSE))
  );
  return alike.sort((one, other) => one.miss - other.miss)[alike.length >> 1]?.pair;
}

function hardestOf(attempts: Attempt[]) {
  const byTarget = Map.groupBy(attempts, ({ color }) => color);
  return [...byTarget.values()].map((some) => ({ some, miss: missOf(some)! }))
    .filter(({ miss }) => miss > CLOSE).sort((one, other) => other.miss - one.miss).slice(0, HARDEST)
    .map(({ some }) => {
      const pairs = pairsOf(some);
      const fault = commonFault(pairs, CLOSE);
      return { ...some[0].target, pair: typical(some, fault), fault, of: pairs.length };
    });
}

export function summaryOf(group: Class) {
  const sheets = group.sheets.toSorted((one, other) => one.date.localeCompare(other.date));
  const attempts = sheets.flatMap((sheet) => attemptsOn(group, sheet));
  const byPupil = Map.groupBy(attempts, ({ pupil }) => pupil);
  const names = Map.groupBy(
    sheets.flatMap(({ people }) => people.map(({ name }) => listedAs(group, name))),
    keyOf,
  );
  const pupils = [...names].map(([key, [name]]) => ({ name, ...standingOf(sheets, byPupil.get(key) ?? []) }))
    .sort((one, other) => one.name.localeCompare(other.name, language(), { numeric: true }));
  return { sheets, pupils, whole: standingOf(sheets, attempts), hardest: hardestOf(attempts) };
}

export type Summary = ReturnType<typeof summaryOf>;

/** A row for each pupil: the book's table, and then every mark as the pupil saw it. */
export function classAsCsv(group: Class): string {
  const { sheets, pupils } = summaryOf(group);
  const named = ({ date, title }: Sheet) => `${date} ${title}`;
  const headings = [
    ...[t("gradebook-name"), t("class-trend"), t("class-habit")],
    ...sheets.map((sheet) => `${named(sheet)}: ${t("class-miss")}`),
    ...sheets.flatMap((sheet) => sheet.targets.map(({ name }, at) => `${named(sheet)}: ${at + 1}. ${name}`)),
  ];
  const rows = pupils.map(({ name, trend, habit, misses }) => [
    ...[name, t(`trend-${trend}`), habit],
    ...misses.map((miss) => miss && Number(miss.toFixed(1))),
    ...sheets.flatMap(({ targets, people }) => {
      // Of a lesson handed in twice, the later.
      const own = people.filter((one) => keyOf(listedAs(group, one.name)) === keyOf(name));
      return targets.map((_, at) => cellOf(own.findLast(({ marks }) => marks[at])?.marks[at]));
    }),
  ]);
  return asCsv([headings, ...rows]);
}
