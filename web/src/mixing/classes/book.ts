// A teacher's classes and their results, which stay on the device.

import { isDate } from "../../shared/days.ts";
import { asciiDigits } from "../../shared/i18n.ts";
import { isListOf, isObject } from "../../shared/json.ts";
import { isInteger, isSrgb } from "../color.ts";
import type { Grades, Mark, Person } from "../grades.ts";
import { alike, Stored } from "../stored.ts";
import { tidy } from "../tidy.ts";

export interface Sheet extends Grades {
  /** When it was first added, unless the teacher has changed that. */
  date: string;
}

export interface Class {
  name: string;
  sheets: Sheet[];
  /** Spellings that the teacher has merged, each with the name that it stands for. */
  spellings: [string, string][];
}

export interface Book {
  classes: Class[];
}

/** Results of one lesson that are pasted within this time are one sheet. Later ones are a second try. */
const HANDING_IN_MS = 14 * 86_400_000;

const isText = (value: unknown) => typeof value === "string";
const isMark = (mark: Mark | null) =>
  mark === null || isObject(mark) && Number.isFinite(mark.delta) && isInteger(mark.digits, 0, 20) &&
    Number.isFinite(mark.figure ?? 0) && (!mark.first || isSrgb(mark.first));
const isPerson = (one: Person) =>
  isText(one?.name) && Number.isFinite(one.total) && isListOf(one.marks, isMark);
const isTarget = (one: Grades["targets"][0]) => isText(one?.name) && (!one.srgb || isSrgb(one.srgb));
const isSheet = (one: Sheet) =>
  isDate(one?.date) && [one.id, one.title, one.total, one.figure].every(isText) &&
  isListOf(one.targets, isTarget) &&
  isListOf(one.people, isPerson);
const isSpelling = (pair: unknown) => isListOf(pair, isText) && pair.length === 2;
const sound = <Item>(list: unknown, isItem: (item: Item) => boolean): Item[] =>
  Array.isArray(list) ? list.filter(isItem) : [];

export const storedBook = new Stored<Book>("classes", ({ classes }) => ({
  classes: sound<Class>(classes, (one) => isText(one?.name)).map(({ name, sheets, spellings }) => ({
    name,
    sheets: sound(sheets, isSheet),
    spellings: sound<[string, string]>(spellings, isSpelling),
  })),
}));

export function isWholeBook({ classes }: Book): boolean {
  return isListOf(
    classes,
    (one: Class) => isText(one?.name) && isListOf(one.sheets, isSheet) && isListOf(one.spellings, isSpelling),
  );
}

/** The same for spellings that differ only in case, spaces, digits, or an Arabic keyboard's letters. */
export function keyOf(name: string): string {
  return tidy(asciiDigits(name).replaceAll("\u200c", " ")).toLowerCase().replaceAll("ي", "ی").replaceAll(
    "ك",
    "ک",
  );
}

export const classNamed = ({ classes }: Book, name: string) =>
  classes.find((one) => keyOf(one.name) === keyOf(name));

/** The class is made if there is none of that name. */
export function withClass(book: Book, name: string, change: (before: Class) => Class): Book {
  const known = classNamed(book, name);
  const changed = change(known ?? { name: tidy(name), sheets: [], spellings: [] });
  return {
    classes: known ? book.classes.map((one) => one === known ? changed : one) : [...book.classes, changed],
  };
}

export function changeClass(name: string, change: (before: Class) => Class): void {
  storedBook.update((book) => withClass(book, name, change));
}

export function withSheet(group: Class, sheet: Sheet): Class {
  const at = group.sheets.findIndex(({ id }) => id === sheet.id);
  return { ...group, sheets: at < 0 ? [...group.sheets, sheet] : group.sheets.with(at, sheet) };
}

/** Whether this is the other's row, perhaps with more marks. */
const holds = (row: Person, other: Person) =>
  keyOf(row.name) === keyOf(other.name) &&
  other.marks.every((mark, at) => !mark || alike(mark, row.marks[at]));
const notAmong = (rows: Person[]) => (person: Person) => !rows.some((row) => holds(row, person));
const isReplay = ({ id }: Grades) => id.startsWith("replay/");
const countMarks = ({ people }: Grades) => people.flatMap(({ marks }) => marks).filter(Boolean).length;

/** The class's copy of a race. A replay has another id than the race had at its table, but the same marks. */
export function copyOf({ sheets }: Class, grades: Grades): Sheet | undefined {
  const isIn = ({ name, marks }: Person) =>
    grades.people.some((row) =>
      row.name === name && marks.every((mark, at) => !mark || mark.delta === row.marks[at]?.delta)
    );
  const colors = ({ targets }: Grades) => String(targets.map(({ srgb }) => srgb));
  return sheets.find(({ id }) => id === grades.id) ??
    sheets.find((sheet) =>
      [sheet, grades].some(isReplay) && colors(sheet) === colors(grades) && countMarks(sheet) > 0 &&
      sheet.people.every(isIn)
    );
}

/** With a race's sheet as it now stands, unless the class has a fuller copy. */
export function withRace(group: Class, grades: Grades, today: string): Class {
  const known = copyOf(group, grades);
  if (!known) return withSheet(group, { ...grades, date: today });
  const gained = countMarks(grades) - countMarks(known);
  // A replay's marks have no colors.
  if (gained < 0 || !gained && isReplay(grades)) return group;
  return withSheet(group, { ...known, targets: grades.targets, people: grades.people });
}

/** With pasted results, whose `id` is their lesson's code. Those that the class has already count once. */
export function withHandedIn(group: Class, grades: Grades, today: string): Class {
  const earlier = group.sheets.filter(({ id }) => id.startsWith(`${grades.id} `));
  const people = grades.people.filter(notAmong(earlier.flatMap((sheet) => sheet.people)));
  if (!people.length) return group;
  const open = earlier.findLast(({ date }) => Date.parse(today) - Date.parse(date) < HANDING_IN_MS);
  const next = 1 + Math.max(-1, ...earlier.map(({ id }) => Number(id.split(" ")[2])));
  if (!open) {
    return withSheet(group, {
      ...grades,
      id: `${grades.id} ${today} ${next}`,
      date: today,
      people,
    });
  }
  const targets = grades.targets.map((target, at) => ({ ...target, ...open.targets[at] }));
  return withSheet(group, { ...open, targets, people: [...open.people, ...people] });
}

/** The name under which the book lists whoever wrote this one. */
export function listedAs({ spellings }: Class, name: string): string {
  return spellings.find(([spelling]) => keyOf(spelling) === keyOf(name))?.[1] ?? name;
}

export function withSpelling(group: Class, spelling: string, meant: string): Class {
  const [from, name] = [listedAs(group, spelling), listedAs(group, meant)];
  if (keyOf(from) === keyOf(name)) return group;
  const moved = group.spellings.map((
    [one, to],
  ): [string, string] => [one, keyOf(to) === keyOf(from) ? name : to]);
  return { ...group, spellings: [...moved, [from, name]] };
}

function withCopy(group: Class, theirs: Sheet): Class {
  const ours = group.sheets.find(({ id }) => id === theirs.id);
  if (!ours) return withSheet(group, theirs);
  const added = theirs.people.filter(notAmong(ours.people));
  const targets = theirs.targets.length > ours.targets.length ? theirs.targets : ours.targets;
  return withSheet(group, { ...ours, targets, people: [...ours.people.filter(notAmong(added)), ...added] });
}

/** Both devices' classes. It only ever adds. */
export function mergeBooks(ours: Book, theirs: Book): Book {
  return theirs.classes.reduce(
    (book, { name, sheets, spellings }) =>
      withClass(
        book,
        name,
        (group) =>
          spellings.reduce((merged, pair) => withSpelling(merged, ...pair), sheets.reduce(withCopy, group)),
      ),
    ours,
  );
}
