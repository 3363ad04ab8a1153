// What a teacher can put right in a class: names, sheets, and the class itself.

import { useState } from "preact/hooks";
import { LONGEST_CLASS_NAME } from "../../mixing/classes/AddToClass.tsx";
import {
  changeClass,
  type Class,
  classNamed,
  type Sheet,
  storedBook,
  withSpelling,
} from "../../mixing/classes/book.ts";
import { Gradebook } from "../../mixing/Gradebook.tsx";
import { Strip } from "../../mixing/Swatch.tsx";
import { tidy } from "../../mixing/tidy.ts";
import { isDate } from "../../shared/days.ts";
import { t } from "../../shared/i18n.ts";
import { LONGEST_LABEL } from "../lessons/link.ts";
import { Choice, Erase, Line } from "../practice/forms.tsx";
import { inNameOrder } from "./handedIn.ts";
import { colorsOf, dayOf } from "./Overview.tsx";

export function Spellings({ group, names }: { group: Class; names: string[] }) {
  const [[spelling, meant], setPair] = useState(["", ""]);
  const choice = { values: ["", ...names], name: (name: string) => name || "…" };
  function merge(): void {
    changeClass(group.name, (before) => withSpelling(before, spelling, meant));
    setPair(["", ""]);
  }
  const separate = (from: string) =>
    changeClass(
      group.name,
      (before) => ({ ...before, spellings: before.spellings.filter(([one]) => one !== from) }),
    );
  return (
    <details class="panel">
      <summary>{t("spellings")}</summary>
      <div class="stack">
        <div class="fields">
          <Choice
            {...choice}
            label={t("spelling-from")}
            value={spelling}
            onChange={(one) => setPair([one, meant])}
          />
          <Choice
            {...choice}
            label={t("spelling-to")}
            value={meant}
            onChange={(one) => setPair([spelling, one])}
          />
          <button
            type="button"
            class="button"
            disabled={!spelling || !meant || spelling === meant}
            onClick={merge}
          >
            {t("spelling-merge")}
          </button>
        </div>
        <ul class="rows">
          {group.spellings.map(([spelling, name]) => (
            <li key={spelling}>
              <span class="grow">{t("spelling-is", { spelling, name })}</span>
              <button type="button" class="button" onClick={() => separate(spelling)}>
                {t("spelling-separate")}
              </button>
            </li>
          ))}
        </ul>
      </div>
    </details>
  );
}

export function OneSheet({ group, sheet }: { group: Class; sheet: Sheet }) {
  const [open, setOpen] = useState(false);
  const replace = (by: (before: Sheet) => Sheet | []) =>
    changeClass(group.name, (before) => ({
      ...before,
      sheets: before.sheets.flatMap((one) => one.id === sheet.id ? by(one) : one),
    }));
  const dated = (date: string) => isDate(date) && replace((before) => ({ ...before, date }));
  return (
    <details class="sheet panel" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>
        <Strip colors={colorsOf(sheet.targets)} />
        <span class="grow">
          <bdi>{sheet.title}</bdi>
        </span>
        <small>{dayOf(sheet.date)}</small>
      </summary>
      {open && (
        <div class="stack">
          <div class="fields">
            <Line
              id={`title ${sheet.id}`.replaceAll(" ", "-")}
              label={t("sheet-title")}
              longest={LONGEST_LABEL}
              value={sheet.title}
              onChange={(title) => replace((before) => ({ ...before, title }))}
            />
            <label class="field">
              <b>{t("sheet-date")}</b>
              <input
                type="date"
                defaultValue={sheet.date}
                onBlur={(event) => dated(event.currentTarget.value)}
              />
            </label>
          </div>
          <Gradebook grades={inNameOrder(sheet)} file={`${group.name} ${sheet.date}`} />
          <Erase label={t("sheet-remove")} confirm={t("remove-confirm")} onErase={() => replace(() => [])} />
        </div>
      )}
    </details>
  );
}

export function ClassItself({ group, onRename }: { group: Class; onRename(name: string): void }) {
  const [name, setName] = useState(group.name);
  const other = classNamed(storedBook.read(), name);
  function rename(): void {
    changeClass(group.name, (before) => ({ ...before, name: tidy(name) }));
    onRename(tidy(name));
  }
  const remove = () =>
    storedBook.update(({ classes }) => ({ classes: classes.filter((one) => one.name !== group.name) }));
  return (
    <details class="panel">
      <summary>{t("class-change")}</summary>
      <div class="stack">
        <div class="fields">
          <Line
            id="class-name"
            label={t("class-name")}
            longest={LONGEST_CLASS_NAME}
            value={name}
            onChange={setName}
          />
          <button
            type="button"
            class="button"
            disabled={!tidy(name) || other && other.name !== group.name}
            onClick={rename}
          >
            {t("class-rename")}
          </button>
        </div>
        <Erase label={t("class-remove")} confirm={t("remove-confirm")} onErase={remove} />
      </div>
    </details>
  );
}
