import { useEffect, useId, useState } from "preact/hooks";
import { today } from "../../shared/days.ts";
import { t } from "../../shared/i18n.ts";
import type { Grades } from "../grades.ts";
import { alike, useStored } from "../stored.ts";
import { tidy } from "../tidy.ts";
import { changeClass, type Class, copyOf, storedBook, withRace } from "./book.ts";
import "./classes.css";

export const LONGEST_CLASS_NAME = 60;

export function NewClass({ action, onName }: { action: string; onName(name: string): void }) {
  const id = useId();
  const [name, setName] = useState("");
  function submit(event: Event): void {
    event.preventDefault();
    if (tidy(name)) onName(tidy(name));
    setName("");
  }
  return (
    <form class="class-new" onSubmit={submit}>
      <label for={id}>{t("class-new")}</label>
      <input
        id={id}
        dir="auto"
        maxLength={LONGEST_CLASS_NAME}
        value={name}
        onInput={(event) => setName(event.currentTarget.value)}
      />
      <button type="submit" class="button" disabled={!tidy(name)}>{action}</button>
    </form>
  );
}

export function BookUnsaved() {
  return storedBook.isSaved() ? null : <p role="alert" class="problem">{t("classes-unsaved")}</p>;
}

interface Props {
  has(group: Class): boolean;
  add(group: Class): Class;
  /** The address of the mixer. */
  mixer: string;
}

export function AddToClass({ has, add, mixer }: Props) {
  const { classes } = useStored(storedBook);
  const holders = classes.filter(has);
  return (
    <div class="class-add" role="group" aria-label={t("class-add")}>
      <b>{t("class-add")}</b>
      <div class="class-list">
        {classes.map((group) => (
          <button
            key={group.name}
            type="button"
            class={holders.includes(group) ? "button primary" : "button"}
            aria-pressed={holders.includes(group)}
            onClick={() => changeClass(group.name, add)}
          >
            {holders.includes(group) && "✓"} <bdi>{group.name}</bdi>
          </button>
        ))}
      </div>
      <NewClass action={t("class-make-and-add")} onName={(name) => changeClass(name, add)} />
      <p role="status">
        {holders.map(({ name }) => (
          <a key={name} href={`${mixer}#classes=${encodeURIComponent(name)}`}>{t("class-added", { name })}</a>
        ))}
      </p>
      {holders.length > 0 && <BookUnsaved />}
    </div>
  );
}

/** Once a class has a race's results, its copy follows them whenever they are on the screen. */
export function AddRaceToClass({ grades }: { grades: Grades }) {
  const has = (group: Class) => copyOf(group, grades) !== undefined;
  const add = (group: Class) => withRace(group, grades, today());
  useEffect(() => {
    for (const group of storedBook.read().classes) {
      if (has(group) && !alike(add(group), group)) changeClass(group.name, add);
    }
  }, [JSON.stringify(grades)]);
  return <AddToClass has={has} add={add} mixer="mixer/" />;
}
